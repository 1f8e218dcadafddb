import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHIPPED_MODEL } from "../../src/encoder/model-card.js";
import { temporaryFolder } from "./stores.js";

/** A folder with the English model's weights under another card. */
export function ownModel(changes: { id?: string; language?: unknown }): string {
  const folder = temporaryFolder();
  for (const file of ["encoder.onnx", "pairs.onnx", "tokenizer.json"]) {
    symlinkSync(join(SHIPPED_MODEL, file), join(folder, file));
  }
  const card = JSON.parse(readFileSync(join(SHIPPED_MODEL, "model.json"), "utf8"));
  writeFileSync(join(folder, "model.json"), JSON.stringify({ ...card, ...changes }));
  return folder;
}

// Writes a user's annotation as examples: prepare-own.ts ANNOTATION DATA. It prints how many pieces to train on.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { InputError, messageOf } from "../src/core/errors.js";
import { readModelCard, SHIPPED_MODEL } from "../src/encoder/model-card.js";
import type { AnnotatedDocument, Split } from "../src/eval/corpora/annotated.js";
import { toTempevalDocument } from "../src/eval/corpora/tempeval.js";
import { timemlLabels } from "../src/eval/corpora/timeml-labels.js";
import { filesAt } from "../src/feeds/files.js";
import { DataFolder } from "./data-folder.js";
import { readLabelledPassages } from "./labelled-passages.js";
import { readOwnJson } from "./own-json.js";

const DEV_EVERY = 8;
const EPOCHS = 10;
const FEWEST_PIECES = 100_000;
const SHARES = { own: [3, 3], rehearsal: [1, 1] };
const PASSAGES_PER_DOCUMENT = 6;

const [annotation = "", data = ""] = process.argv.slice(2);
const documents: AnnotatedDocument[] = [];
const faults: string[] = [];

function add(where: string, read: (split: Split) => AnnotatedDocument): void {
  try {
    documents.push(read(documents.length % DEV_EVERY === 1 ? "dev" : "train"));
  } catch (error) {
    faults.push(error instanceof InputError ? error.message : `${where}: ${messageOf(error)}`);
  }
}

function readOwnTimeml(xml: string, file: string, split: Split): AnnotatedDocument {
  const document = toTempevalDocument(xml, file, split);
  if (document.events.length === 0) throw new InputError(file, "it has no EVENT inside a TEXT, so it is not TimeML.");
  return timemlLabels(document);
}

for await (const file of filesAt(annotation, { onWarning: console.error })) {
  if (file instanceof InputError) {
    faults.push(file.message);
    continue;
  }
  const content = new TextDecoder().decode(await readFile(file));
  const extension = extname(file).toLowerCase();
  if (extension === ".json") add(file, (split) => readOwnJson(JSON.parse(content), file, split));
  else if (extension !== ".jsonl") add(file, (split) => readOwnTimeml(content, file, split));
  else {
    for (const [index, line] of content.split("\n").entries()) {
      const where = `${file}, line ${index + 1}`;
      if (line.trim() !== "") add(where, (split) => readOwnJson(JSON.parse(line), where, split));
    }
  }
}
// A model trained on part of the annotation would be mistaken for one trained on all of it.
if (documents.length < 2) faults.push(`${annotation}: at least two annotated documents are needed.`);
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}

const passages = readLabelledPassages("").map(({ text }) => text);
const rehearsal = Array.from({ length: Math.floor(passages.length / PASSAGES_PER_DOCUMENT) }, (_, index) => ({
  id: `rehearsal-${index}`,
  split: "train" as const,
  text: passages.slice(index * PASSAGES_PER_DOCUMENT, (index + 1) * PASSAGES_PER_DOCUMENT).join("\n"),
}));

const folder = new DataFolder(data);
const pieces = folder.writeCorpus("own", documents, { rewindowed: true });
folder.writeCorpus("rehearsal", rehearsal, { distilled: true });
folder.write("shares.json", SHARES);
folder.writeLayout(readModelCard(SHIPPED_MODEL));
console.log(Math.max(FEWEST_PIECES, Math.round(pieces * EPOCHS)));

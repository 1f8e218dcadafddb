import type { CorpusReader } from "../src/eval/corpora/annotated.js";
import { parsePassage, passageLines } from "./labelled-passages.js";

const DEV_EVERY = 10;

/** Passages in the style of checked claims, and with links between sentences. */
export const readClaimPassages: CorpusReader = () =>
  passageLines("claims").map(({ line, id }, index) =>
    parsePassage(line, id, index % DEV_EVERY === 0 ? "dev" : "train"),
  );

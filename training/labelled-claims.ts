import { PACKAGE_ROOT } from "../src/core/package-root.js";
import type { CorpusReader } from "../src/eval/corpora/annotated.js";
import { namesIn, textAt } from "../src/eval/corpora/corpus-files.js";
import { parsePassage } from "./labelled-passages.js";

const FOLDER = [PACKAGE_ROOT, "training/labelled/claims"];
const DEV_EVERY = 10;

/** Passages in the style of checked claims, and with links between sentences. */
export const readClaimPassages: CorpusReader = () =>
  namesIn(...FOLDER)
    .flatMap((name) =>
      textAt(...FOLDER, name)
        .trim()
        .split("\n")
        .map((line, index) => ({ line, id: `${name}:${index + 1}` })),
    )
    .map(({ line, id }, index) => parsePassage(line, id, index % DEV_EVERY === 0 ? "dev" : "train"));

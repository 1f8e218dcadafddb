// Writes the examples and the network's layout: prepare.ts CORPORA DATA BASE_MODEL. DATA must hold its tokenizer.json.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PAIR_HEAD_SIZES, WORD_HEAD_SIZES } from "../src/encoder/head-sizes.js";
import { distanceClass } from "../src/encoder/pair-features.js";
import { Vocabulary } from "../src/encoder/vocabulary.js";
import { SHAPE_COUNT, WINDOW_PIECES } from "../src/encoder/windows.js";
import type { AnnotatedDocument } from "../src/eval/corpora/annotated.js";
import { lettersOf } from "../src/eval/corpora/letters.js";
import { toDocument } from "../src/text/document.js";
import { TRAINING_CORPORA } from "./corpora.js";
import { toExamples } from "./examples.js";

const FARTHEST_WORDS = 64;
const FARTHEST_SENTENCES = 9;
const WINDOW_SCALES = [1, 0.85, 0.7];
const SHORTEST_LEAK = 40;

const [corpora = "", data = "", base = ""] = process.argv.slice(2);
const vocabulary = new Vocabulary(data);
const entries = Object.entries(TRAINING_CORPORA).map(([name, corpus]) => ({
  name,
  ...corpus,
  documents: corpus.read(corpora),
}));

function sentenceKeys({ text }: AnnotatedDocument): string[] {
  const keys = toDocument(text).sentences.map(({ start, end }) => lettersOf(text.slice(start, end)));
  return keys.filter((key) => key.length >= SHORTEST_LEAK);
}

// Corpora borrow each other's sentences, and a test sentence must be unseen under every name.
const tested = new Set(
  entries.flatMap(({ documents }) => documents.filter(({ split }) => split === "test").flatMap(sentenceKeys)),
);

function leaks(document: AnnotatedDocument): boolean {
  const keys = sentenceKeys(document);
  return keys.filter((key) => tested.has(key)).length > keys.length / 4;
}

function write(name: string, value: unknown): void {
  writeFileSync(join(data, name), JSON.stringify(value));
}

for (const { name, documents, rewindowed } of entries) {
  for (const split of ["train", "dev"]) {
    const inSplit = documents.filter((document) => document.split === split);
    const kept = inSplit.filter((document) => !leaks(document));
    const scales = rewindowed && split === "train" ? WINDOW_SCALES : [1];
    const examples = scales.flatMap((scale) =>
      kept.flatMap((document) =>
        toExamples(document, vocabulary, WINDOW_PIECES * scale, document.pairs?.distant?.length ? 6 : 2),
      ),
    );
    writeFileSync(
      join(data, `${name}.${split}.jsonl`),
      examples.map((example) => `${JSON.stringify(example)}\n`).join(""),
    );
    const pieces = examples
      .flatMap((example) => example.windows)
      .reduce((sum, window) => sum + window.pieces.length, 0);
    console.error(
      `${name} ${split}: ${kept.length} documents, ${Math.round(pieces / scales.length)} pieces, ${inSplit.length - kept.length} leaks dropped`,
    );
  }
}

write("shares.json", Object.fromEntries(entries.map(({ name, shares }) => [name, shares])));
write("taught.json", Object.fromEntries(entries.flatMap(({ name, taught }) => (taught ? [[name, taught]] : []))));
write("layout.json", {
  base,
  wordHeads: WORD_HEAD_SIZES,
  pairHeads: PAIR_HEAD_SIZES,
  shapes: SHAPE_COUNT,
  maskPiece: vocabulary.pieces("[MASK]")[0],
  distances: Array.from({ length: FARTHEST_SENTENCES + 1 }, (_, sentences) =>
    Array.from({ length: 2 * FARTHEST_WORDS + 1 }, (_, words) => distanceClass(words - FARTHEST_WORDS, sentences)),
  ),
});

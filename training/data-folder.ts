import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { countries } from "countries-list";
import { VECTOR_WIDTH } from "../src/core/vector.js";
import { PAIR_HEAD_SIZES, WORD_HEAD_SIZES } from "../src/encoder/head-sizes.js";
import { type ModelCard, SHIPPED_MODEL } from "../src/encoder/model-card.js";
import { distanceClass } from "../src/encoder/pair-features.js";
import { SHAPE_COUNT, Vocabulary } from "../src/encoder/vocabulary.js";
import { WINDOW_PIECES } from "../src/encoder/windows.js";
import type { AnnotatedDocument, Split } from "../src/eval/corpora/annotated.js";
import { toExamples } from "./examples.js";

const FARTHEST_WORDS = 64;
const FARTHEST_SENTENCES = 9;
const WINDOW_SCALES = [1, 0.85, 0.7];

export interface CorpusOptions {
  /** By default, English. */
  readonly language?: string;
  /** Read with several window sizes, so that the borders between windows move. */
  readonly rewindowed?: boolean;
  /** The teacher, an English model, reads it too. It must be English, or translated from English. */
  readonly distilled?: boolean;
}

/** What train.py reads. The folder must hold the model's tokenizer.json, and any stand-ins. */
export class DataFolder {
  readonly #vocabulary: Vocabulary;
  readonly #teacher: Vocabulary;

  constructor(
    private readonly path: string,
    teacher: string = SHIPPED_MODEL,
  ) {
    this.#vocabulary = new Vocabulary(path);
    this.#teacher = new Vocabulary(teacher);
  }

  /** Returns the number of pieces to train on. */
  writeCorpus(name: string, documents: readonly AnnotatedDocument[], options: CorpusOptions = {}): number {
    this.#writeSplit(name, "dev", documents, { language: options.language });
    return this.#writeSplit(name, "train", documents, options);
  }

  #writeSplit(name: string, split: Split, documents: readonly AnnotatedDocument[], options: CorpusOptions): number {
    const kept = documents.filter((document) => document.split === split);
    const scales = options.rewindowed ? WINDOW_SCALES : [1];
    const readers = {
      language: options.language,
      vocabulary: this.#vocabulary,
      teacher: options.distilled ? this.#teacher : undefined,
    };
    const examples = scales.flatMap((scale) =>
      kept.flatMap((one) =>
        toExamples(one, { ...readers, windowPieces: WINDOW_PIECES * scale, windowsEach: windowsEach(one) }),
      ),
    );
    const lines = examples.map((example) => `${JSON.stringify(example)}\n`);
    writeFileSync(join(this.path, `${name}.${split}.jsonl`), lines.join(""));
    const all = examples.flatMap(({ windows }) => windows).reduce((sum, window) => sum + window.pieces.length, 0);
    const pieces = Math.round(all / scales.length);
    if (kept.length > 0) console.error(`${name} ${split}: ${kept.length} documents, ${pieces} pieces`);
    return pieces;
  }

  writeLayout({ base, languages }: Pick<ModelCard, "base" | "languages">): void {
    this.write("layout.json", {
      base,
      languages,
      wordHeads: WORD_HEAD_SIZES,
      pairHeads: PAIR_HEAD_SIZES,
      vectorWidth: VECTOR_WIDTH,
      shapes: SHAPE_COUNT,
      countries: Object.values(countries).map(({ name }) => name),
      maskPiece: this.#vocabulary.encode("[MASK]").pieces[0],
      distances: Array.from({ length: FARTHEST_SENTENCES + 1 }, (_, sentences) =>
        Array.from({ length: 2 * FARTHEST_WORDS + 1 }, (_, words) => distanceClass(words - FARTHEST_WORDS, sentences)),
      ),
    });
  }

  write(name: string, value: unknown): void {
    writeFileSync(join(this.path, name), JSON.stringify(value));
  }
}

/** Pairs that lie far apart need their windows in one example. */
function windowsEach({ pairs }: AnnotatedDocument): number {
  return [pairs?.distant, pairs?.dated, pairs?.plot].some((labels) => labels?.length) ? 6 : 2;
}

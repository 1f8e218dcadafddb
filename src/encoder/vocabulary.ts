import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";

/** A word's first pieces say enough of it; a URL or a hash would otherwise fill a window. */
const MOST_PIECES = 8;
const MOST_CHARACTERS = 60;
const CACHED_WORDS = 100_000;
/** The encoder saw mostly ASCII punctuation, and the corpora spell quotation marks in several ways. */
const PLAIN_MARKS: readonly (readonly [RegExp, string])[] = [
  [/``|''|[“”„«»]/g, '"'],
  [/[‘’`]/g, "'"],
  [/--+|[–—_]/g, "—"],
];

/** Turns words into the encoder's word pieces. */
export class Vocabulary {
  readonly open: number;
  readonly close: number;
  readonly #unknown: number;
  readonly #tokenizer: Tokenizer;
  readonly #cache = new Map<string, readonly number[]>();

  constructor(directory: string) {
    this.#tokenizer = new Tokenizer(JSON.parse(readFileSync(join(directory, "tokenizer.json"), "utf8")), {});
    [this.open, this.#unknown, this.close] = this.#tokenizer.encode("[UNK]").ids as [number, number, number];
  }

  pieces(word: string): readonly number[] {
    const cached = this.#cache.get(word);
    if (cached) return cached;
    const plain = PLAIN_MARKS.reduce((text, [mark, to]) => text.replace(mark, to), word.slice(0, MOST_CHARACTERS));
    const { ids } = this.#tokenizer.encode(plain, { add_special_tokens: false });
    const pieces = ids.length > 0 ? ids.slice(0, MOST_PIECES) : [this.#unknown];
    if (this.#cache.size >= CACHED_WORDS) this.#cache.clear();
    // A word is a slice of its article, which it would keep alive as a key.
    this.#cache.set(structuredClone(word), pieces);
    return pieces;
  }
}

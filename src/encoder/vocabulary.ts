import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { remembering } from "../core/remembering.js";
import { standInsOf } from "./stand-ins.js";

/** A word's first pieces say enough of it; a URL or a hash would otherwise fill a window. */
const MOST_PIECES = 8;
const MOST_CHARACTERS = 60;
/** The encoder saw mostly ASCII punctuation, and the corpora spell quotation marks in several ways. */
const PLAIN_MARKS: readonly (readonly [RegExp, string])[] = [
  [/``|''|[“”„«»]/g, '"'],
  [/[‘’`]/g, "'"],
  [/--+|[–—_]/g, "—"],
];

const SHAPES = [/^\p{Ll}/u, /^\p{Lu}\P{Lu}*$/u, /^\p{Lu}\P{Ll}+$/u, /^\p{Lu}/u];
/** Shape 0 is all else, and a last shape marks the pieces that continue a word. */
export const SHAPE_COUNT: number = SHAPES.length + 2;

/** A word as the encoder is given it. */
export interface EncodedWord {
  /** Its own, or those of its stand-in. */
  readonly pieces: readonly number[];
  /** This gives an uncased encoder back the capitals. */
  readonly shape: number;
  /** Its own first, second and last piece. Only the entity head sees them, to tell a person from a town. */
  readonly spelling: readonly number[];
}

/** Turns words into the encoder's word pieces. */
export class Vocabulary {
  readonly open: number;
  readonly close: number;
  readonly #unknown: number;
  readonly #tokenizer: Tokenizer;
  readonly #standIn: (word: string) => string;

  constructor(directory: string) {
    this.#tokenizer = new Tokenizer(JSON.parse(readFileSync(join(directory, "tokenizer.json"), "utf8")), {});
    [this.open, this.#unknown, this.close] = this.#tokenizer.encode("[UNK]").ids as [number, number, number];
    this.#standIn = standInsOf(directory);
  }

  readonly encode: (word: string) => EncodedWord = remembering((word) => {
    const read = this.#standIn(word);
    const own = this.#pieces(word);
    return {
      pieces: read === word ? own : this.#pieces(read),
      shape: SHAPES.findIndex((shape) => shape.test(read)) + 1,
      spelling: [0, 1, -1].map((place) => own.at(place) ?? (own[0] as number)),
    };
  });

  #pieces(word: string): number[] {
    const plain = PLAIN_MARKS.reduce((text, [mark, to]) => text.replace(mark, to), word.slice(0, MOST_CHARACTERS));
    const { ids } = this.#tokenizer.encode(plain, { add_special_tokens: false });
    return ids.length > 0 ? ids.slice(0, MOST_PIECES) : [this.#unknown];
  }
}

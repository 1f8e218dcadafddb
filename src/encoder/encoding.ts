import { chunks } from "../core/chunks.js";
import {
  PAIR_HEADS,
  type PairHead,
  type PairLabel,
  SPAN_HEADS,
  type SpanHead,
  type SpanLabel,
  WORD_HEADS,
  type WordHead,
  type WordLabel,
} from "../core/heads.js";
import { decodeSpans } from "../core/span-tags.js";
import { Distribution } from "./distribution.js";
import { type HeadSizes, PAIR_HEAD_SIZES, WORD_HEAD_SIZES } from "./head-sizes.js";
import { distanceClass } from "./pair-features.js";
import type { Rows } from "./rows.js";

/** The encoder's output for a window or a text. */
export interface Passage {
  /** Every word head's probabilities. */
  readonly words: Rows;
  /** What a word brings to a pair of which it is an end. */
  readonly features: Rows;
  /** What a word brings to a pair that it stands between. */
  readonly between: Rows;
  readonly vectors: Rows;
}

/** Some pairs, whose ends are indices into the rows. */
export interface PairInput {
  readonly features: Rows;
  /** The sum of `between` up to each word. */
  readonly running: Rows;
  readonly first: readonly number[];
  readonly second: readonly number[];
  /** How many words after the first end the second stands. */
  readonly apart: readonly number[];
  readonly distances: readonly number[];
}

export interface AtWord {
  /** An index into the words that were encoded. */
  readonly word: number;
}

export interface ScoredPair<A, B> {
  readonly first: A;
  readonly second: B;
  head<H extends PairHead>(head: H): Distribution<PairLabel<H>>;
}

export interface FoundSpan<L> {
  readonly from: number;
  readonly to: number;
  readonly label: L;
}

interface HeadColumns {
  readonly start: number;
  readonly labels: readonly string[];
}

/** Where each head's probabilities stand in a row. */
class Columns<H extends string> {
  readonly width: number = 0;
  private readonly heads = new Map<string, HeadColumns>();

  constructor(sizes: HeadSizes, labels: Readonly<Record<H, readonly string[]>>) {
    for (const [head, size] of Object.entries(sizes)) {
      this.heads.set(head, { start: this.width, labels: labels[head as H] });
      this.width += size;
    }
  }

  of(head: H): HeadColumns {
    return this.heads.get(head) as HeadColumns;
  }

  distribution<L extends string>(head: H, values: Float32Array, row: number): Distribution<L> {
    const { start, labels } = this.of(head);
    return new Distribution(labels as readonly L[], values, row * this.width + start);
  }
}

const WORD_COLUMNS = new Columns(WORD_HEAD_SIZES, { ...WORD_HEADS, ...SPAN_HEADS });
const PAIR_COLUMNS = new Columns(PAIR_HEAD_SIZES, PAIR_HEADS);
/** This keeps the pair scorer's working memory in the processor's cache, however long the text. */
const PAIRS_PER_CALL = 512;

/** What the model makes of one text. */
export class Encoding {
  readonly #words: Float32Array;
  readonly #features: Rows;
  readonly #running: Rows;
  readonly #vectors: Rows;

  /** `whole` holds every word of the text. */
  constructor(
    whole: Passage,
    private readonly sentenceOf: readonly number[],
    private readonly scorePairs: (input: PairInput) => Promise<Float32Array>,
  ) {
    this.#words = whole.words.values;
    this.#features = whole.features;
    this.#running = whole.between.accumulate();
    this.#vectors = whole.vectors;
  }

  word<H extends WordHead>(head: H, word: number): Distribution<WordLabel<H>> {
    return WORD_COLUMNS.distribution(head, this.#words, word);
  }

  vector(word: number): Float32Array {
    return this.#vectors.row(word);
  }

  /** In text order. A span never crosses a sentence's end. */
  spans<H extends SpanHead>(head: H): FoundSpan<SpanLabel<H>>[] {
    const size = WORD_HEAD_SIZES[head] as number;
    const { start } = WORD_COLUMNS.of(head);
    const tag = (word: number, index: number): number =>
      this.#words[word * WORD_COLUMNS.width + start + index] as number;
    return decodeSpans(this.sentenceOf, size, tag).map(({ from, to, type }) => ({
      from,
      to,
      label: SPAN_HEADS[head][type] as SpanLabel<H>,
    }));
  }

  /** Scores pairs. Two ends on one word are no pair, and are left out. */
  async pairs<A extends AtWord, B extends AtWord>(pairs: readonly (readonly [A, B])[]): Promise<ScoredPair<A, B>[]> {
    // An article has thousands of pairs, and taking one apart with a pattern would run an iterator.
    const distinct = pairs.filter((pair) => pair[0].word !== pair[1].word);
    const scored: ScoredPair<A, B>[] = [];
    for (const block of chunks(distinct, PAIRS_PER_CALL)) {
      const rows = await this.scorePairs(this.#pairInput(block));
      block.forEach((pair, row) => {
        scored.push({ first: pair[0], second: pair[1], head: (name) => PAIR_COLUMNS.distribution(name, rows, row) });
      });
    }
    return scored;
  }

  #pairInput(pairs: readonly (readonly [AtWord, AtWord])[]): PairInput {
    const rows = new Map<number, number>();
    const rowOf = (word: number): number => rows.get(word) ?? rows.set(word, rows.size).size - 1;
    const first = pairs.map((pair) => rowOf(pair[0].word));
    const second = pairs.map((pair) => rowOf(pair[1].word));
    const sentence = ({ word }: AtWord): number => this.sentenceOf[word] as number;
    const apart = pairs.map((pair) => pair[1].word - pair[0].word);
    const distances = pairs.map((pair) =>
      distanceClass(pair[1].word - pair[0].word, sentence(pair[1]) - sentence(pair[0])),
    );
    const words = [...rows.keys()];
    return {
      features: this.#features.pick(words),
      running: this.#running.pick(words),
      first,
      second,
      apart,
      distances,
    };
  }
}

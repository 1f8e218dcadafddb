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
import { accumulate, type Matrix, rowsOf } from "./rows.js";

/** The encoder's output for a window. */
export interface Passage {
  /** Every word head's probabilities. */
  readonly words: Matrix;
  /** What a word brings to a pair of which it is an end. */
  readonly features: Matrix;
  /** What a word brings to a pair that it stands between. */
  readonly between: Matrix;
  readonly vectors: Matrix;
}

/** Some pairs, whose ends are indices into the rows. */
export interface PairInput {
  readonly features: readonly Float32Array[];
  /** The sum of `between` up to each word. */
  readonly running: readonly Float32Array[];
  readonly first: Int32Array;
  readonly second: Int32Array;
  /** How many words after the first end the second stands. */
  readonly apart: Int32Array;
  readonly distances: Int32Array;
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

  distribution<L extends string>(head: H, values: Float32Array, row = 0): Distribution<L> {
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
  readonly #words: readonly Float32Array[];
  readonly #features: readonly Float32Array[];
  readonly #running: readonly Float32Array[];
  readonly #vectors: readonly Float32Array[];

  /** Together, the `passages` hold every word of the text. */
  constructor(
    passages: readonly Passage[],
    private readonly sentenceOf: readonly number[],
    private readonly scorePairs: (input: PairInput) => Promise<Float32Array>,
  ) {
    const all = (part: keyof Passage): Float32Array[] => rowsOf(passages.map((passage) => passage[part]));
    this.#words = all("words");
    this.#features = all("features");
    this.#running = accumulate(all("between"));
    this.#vectors = all("vectors");
  }

  word<H extends WordHead>(head: H, word: number): Distribution<WordLabel<H>> {
    return WORD_COLUMNS.distribution(head, this.#words[word] as Float32Array);
  }

  vector(word: number): Float32Array {
    return this.#vectors[word] as Float32Array;
  }

  /** In text order. A span never crosses a sentence's end. */
  spans<H extends SpanHead>(head: H): FoundSpan<SpanLabel<H>>[] {
    const size = WORD_HEAD_SIZES[head] as number;
    const { start } = WORD_COLUMNS.of(head);
    const tag = (word: number, index: number): number => (this.#words[word] as Float32Array)[start + index] as number;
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
    const column = (): Int32Array => new Int32Array(pairs.length);
    const [first, second, apart, distances] = [column(), column(), column(), column()];
    const rows = new Map<number, number>();
    const rowOf = (word: number): number => rows.get(word) ?? rows.set(word, rows.size).size - 1;
    pairs.forEach((pair, index) => {
      const from = pair[0].word;
      const to = pair[1].word;
      first[index] = rowOf(from);
      second[index] = rowOf(to);
      apart[index] = to - from;
      distances[index] = distanceClass(to - from, (this.sentenceOf[to] as number) - (this.sentenceOf[from] as number));
    });
    const words = [...rows.keys()];
    const features = words.map((word) => this.#features[word] as Float32Array);
    const running = words.map((word) => this.#running[word] as Float32Array);
    return { features, running, first, second, apart, distances };
  }
}

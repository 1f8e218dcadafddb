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

/** The encoder's output for one window: a row of probabilities and a row of pair features for each word. */
export interface Passage {
  readonly length: number;
  readonly words: Float32Array;
  readonly features: Float32Array;
}

export interface PairInput {
  readonly features: Float32Array;
  readonly words: number;
  readonly first: readonly number[];
  readonly second: readonly number[];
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

function columnsOf(sizes: HeadSizes): { width: number; start: Record<string, number> } {
  const columns = { width: 0, start: {} as Record<string, number> };
  for (const [head, size] of Object.entries(sizes)) {
    columns.start[head] = columns.width;
    columns.width += size;
  }
  return columns;
}

const WORD_COLUMNS = columnsOf(WORD_HEAD_SIZES);
const PAIR_COLUMNS = columnsOf(PAIR_HEAD_SIZES);
// These keep the pair scorer's working memory small, however long the text.
const PAIRS_PER_CALL = 1024;
const WORDS_PER_CALL = 1024;

/** What the model makes of one text. */
export class Encoding {
  readonly #words: Float32Array;
  readonly #features: Float32Array;
  /** ONNX Runtime 1.17 reads a view from the start of its buffer, so each call's features are copied here. */
  #callFeatures = new Float32Array();

  /** `whole` holds every word of the text. */
  constructor(
    whole: Passage,
    private readonly sentenceOf: readonly number[],
    private readonly scorePairs: (input: PairInput) => Promise<Float32Array>,
  ) {
    this.#words = whole.words;
    this.#features = whole.features;
  }

  word<H extends WordHead>(head: H, word: number): Distribution<WordLabel<H>> {
    return new Distribution<WordLabel<H>>(WORD_HEADS[head], this.#words, this.#offset(head, word));
  }

  /** In text order. A span never crosses a sentence's end. */
  spans<H extends SpanHead>(head: H): FoundSpan<SpanLabel<H>>[] {
    const size = WORD_HEAD_SIZES[head] as number;
    const tag = (word: number, index: number): number => this.#words[this.#offset(head, word) + index] as number;
    return decodeSpans(this.sentenceOf, size, tag).map(({ from, to, type }) => ({
      from,
      to,
      label: SPAN_HEADS[head][type] as SpanLabel<H>,
    }));
  }

  /** Scores pairs, which should come roughly in text order. Two ends on one word are no pair, and are left out. */
  async pairs<A extends AtWord, B extends AtWord>(pairs: readonly (readonly [A, B])[]): Promise<ScoredPair<A, B>[]> {
    const distinct = pairs.filter(([first, second]) => first.word !== second.word);
    const scored: ScoredPair<A, B>[] = [];
    for (const block of blocksOf(distinct)) {
      const rows = await this.scorePairs(this.#pairInput(block));
      for (const [row, [first, second]] of block.entries()) {
        const head = <H extends PairHead>(name: H): Distribution<PairLabel<H>> =>
          new Distribution<PairLabel<H>>(
            PAIR_HEADS[name],
            rows,
            row * PAIR_COLUMNS.width + (PAIR_COLUMNS.start[name] as number),
          );
        scored.push({ first, second, head });
      }
    }
    return scored;
  }

  #offset(head: WordHead | SpanHead, word: number): number {
    return word * WORD_COLUMNS.width + (WORD_COLUMNS.start[head] as number);
  }

  #pairInput(pairs: readonly (readonly [AtWord, AtWord])[]): PairInput {
    const ends = pairs.flatMap(([first, second]) => [first.word, second.word]);
    const [from, to] = [Math.min(...ends), Math.max(...ends) + 1];
    const width = this.#features.length / this.sentenceOf.length;
    const sentence = ({ word }: AtWord): number => this.sentenceOf[word] as number;
    const size = (to - from) * width;
    if (this.#callFeatures.length < size) this.#callFeatures = new Float32Array(size);
    this.#callFeatures.set(this.#features.subarray(from * width, to * width));
    return {
      features: this.#callFeatures.subarray(0, size),
      words: to - from,
      first: pairs.map(([first]) => first.word - from),
      second: pairs.map(([, second]) => second.word - from),
      distances: pairs.map(([first, second]) =>
        distanceClass(second.word - first.word, sentence(second) - sentence(first)),
      ),
    };
  }
}

function* blocksOf<P extends readonly [AtWord, AtWord]>(pairs: readonly P[]): Generator<P[]> {
  let block: P[] = [];
  for (const pair of pairs) {
    const opening = block[0]?.[0].word ?? pair[0].word;
    if (block.length === PAIRS_PER_CALL || Math.abs(pair[0].word - opening) > WORDS_PER_CALL) {
      yield block;
      block = [];
    }
    block.push(pair);
  }
  if (block.length > 0) yield block;
}

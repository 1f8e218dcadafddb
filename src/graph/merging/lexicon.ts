import { type PairTable, readPairTable } from "../../core/pair-table.js";
import { LEMMA_PAIRS } from "./lemma-pairs.js";

/**
 * How readily two English lemmas, given as stems, tell of one event when they are in one story: over 0 for "arrest" and
 * "detain", under 0 for "kill" and "injure", and 0 where nothing is known.
 */
export type Lexicon = (one: string, other: string) => number;

let scores: PairTable | undefined;

export const LEXICON: Lexicon = (one, other) => {
  scores ??= readPairTable(LEMMA_PAIRS);
  return (one < other ? scores.get(one)?.get(other) : scores.get(other)?.get(one)) ?? 0;
};

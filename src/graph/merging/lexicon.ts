import { LEMMA_PAIRS } from "./lemma-pairs.js";

/**
 * How readily two English lemmas, given as stems, tell of one event when they are in one story: over 0 for "arrest" and
 * "detain", under 0 for "kill" and "injure", and 0 where nothing is known.
 */
export type Lexicon = (one: string, other: string) => number;

let scores: Map<string, Map<string, number>> | undefined;

export const LEXICON: Lexicon = (one, other) => {
  scores ??= new Map(LEMMA_PAIRS.split("\n").map(toRow));
  return (one < other ? scores.get(one)?.get(other) : scores.get(other)?.get(one)) ?? 0;
};

function toRow(line: string): [string, Map<string, number>] {
  const [lemma = "", ...cells] = line.split(" ");
  return [lemma, new Map(cells.map((cell) => cell.split(":")).map(([other = "", score]) => [other, Number(score)]))];
}

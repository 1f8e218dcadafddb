import { groupBy } from "../core/group-by.js";
import type { AtWord } from "../encoder/encoding.js";
import { type Document, sentencesApart } from "../text/document.js";

/** No item is paired with more than this many later ones, so the work on any text is linear in its length. */
const MOST_NEIGHBOURS = 30;

/** Each item with the later ones that lie at most `sentences` away. Items must be in text order. */
export function neighbours<T extends AtWord>(
  document: Document,
  items: readonly T[],
  sentences: number,
  most = MOST_NEIGHBOURS,
): [T, T][] {
  const pairs: [T, T][] = [];
  items.forEach((first, index) => {
    for (let next = index + 1; next <= index + most; next++) {
      const second = items[next];
      if (!second || sentencesApart(document, first.word, second.word) > sentences) break;
      pairs.push([first, second]);
    }
  });
  return pairs;
}

/** Each of `firsts` with the `seconds` of its own sentence. */
export function sentenceMates<A extends AtWord, B extends AtWord>(
  { sentenceOf }: Document,
  firsts: readonly A[],
  seconds: readonly B[],
): [A, B][] {
  const bySentence = groupBy(seconds, (second) => sentenceOf[second.word]);
  const pairs: [A, B][] = [];
  for (const first of firsts)
    for (const second of bySentence.get(sentenceOf[first.word]) ?? []) pairs.push([first, second]);
  return pairs;
}

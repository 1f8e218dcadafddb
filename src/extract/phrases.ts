import { type Document, type WordRange, wordsIn } from "../text/document.js";
import { wordingOf } from "./wording/index.js";

const OPENING_QUOTE = /^["“‘]$/;

/**
 * Base noun phrases that can stand as a participant's text: none ends inside a name such as "the Department of
 * Transport", at a possessive, or before what a number counts. Both lists are in text order.
 */
export function wholePhrases(
  document: Document,
  chunks: readonly WordRange[],
  names: readonly WordRange[],
): WordRange[] {
  const { nouns, quantities } = wordingOf(document);
  const text = (word: number): string => document.words[word]?.text ?? "";
  const longNames = names.filter(({ from, to }) => to - from > 1);
  // In "and injured eight people", the model may take the verb for a phrase of its own.
  const nominal = chunks.filter(
    ({ from, to }, index) =>
      !(
        to === from + 1 &&
        chunks[index + 1]?.from === to &&
        /^\p{Ll}/u.test(text(from)) &&
        nouns.participle.test(text(from))
      ),
  );
  const phrases: { from: number; to: number }[] = [];
  for (const { from, to } of [...nominal, ...longNames].sort((a, b) => a.from - b.from)) {
    const last = phrases.at(-1);
    const sameSentence = last && document.sentenceOf[last.from] === document.sentenceOf[from];
    const gap = OPENING_QUOTE.test(text(from - 1)) ? 1 : 0;
    const start = [from - 2, from - 1].find((at) => quantities.bound.test(wordsIn(document, at, from + 1))) ?? from;
    const continues = ({ to: end }: WordRange): boolean =>
      start < end ||
      (from - gap <= end && nouns.possessive.test(text(end - 1))) ||
      (from <= end + 1 && quantities.partitive.test(wordsIn(document, end - 1, end + 1)));
    if (sameSentence && continues(last)) {
      last.from = Math.min(last.from, start);
      last.to = Math.max(last.to, to);
    } else phrases.push({ from: start, to });
  }
  return phrases;
}

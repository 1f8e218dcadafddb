import { groupBy } from "../core/group-by.js";
import { type Reading, spansIn, wordAt } from "./reading.js";
import { wordingOf } from "./wording/index.js";

// A round-up of the day's news has a story in each paragraph, and two of them may well be shootings.

/** "Russia" and "Russian" are one name, but not "Philadelphia" and "Philippines". */
const STEM_LETTERS = 5;
const WORDS_TO_DETERMINER = 3;

/** Tells whether a later word is in another story than an earlier: its paragraph is set elsewhere, and does not point back. */
export function inOtherStories(reading: Reading): (earlier: number, later: number) => boolean {
  const paragraphOf = paragraphsOf(reading);
  const namesIn = groupBy(spansIn(reading.nameOf), ({ from }) => paragraphOf[from]);
  /** None for a paragraph that names no place. */
  const stemsAround = (word: number): string[] => {
    const names = namesIn.get(paragraphOf[word]) ?? [];
    if (!names.some(({ label }) => label === "place")) return [];
    const words = names.flatMap(({ from, to }) => reading.words.slice(from, to));
    return words.filter(({ text }) => /^\p{Lu}/u.test(text)).map(({ form }) => form.slice(0, STEM_LETTERS));
  };
  const pointsBack = (word: number): boolean =>
    Array.from({ length: WORDS_TO_DETERMINER }, (_, back) => wordAt(reading, word - back - 1)).some((before) =>
      wordingOf(reading).nouns.definite.test(before),
    );
  return (earlier, later) => {
    if (paragraphOf[earlier] === paragraphOf[later] || pointsBack(later)) return false;
    const [known, named] = [stemsAround(earlier), stemsAround(later)];
    const isKnown = (stem: string): boolean => known.some((other) => other.startsWith(stem) || stem.startsWith(other));
    return known.length > 0 && named.length > 0 && !named.some(isKnown);
  };
}

/** For each word, the number of its paragraph. */
function paragraphsOf({ text, sentences, sentenceOf }: Reading): number[] {
  let paragraph = 0;
  const bySentence = sentences.map(({ start }, index) =>
    text.slice(sentences[index - 1]?.end ?? start, start).includes("\n") ? ++paragraph : paragraph,
  );
  return sentenceOf.map((sentence) => bySentence[sentence] as number);
}

import type { WordRange } from "../text/document.js";
import { fullWording, type Subject } from "./participants.js";
import { type Reading, wordAt, wording } from "./reading.js";
import { wordingOf } from "./wording/index.js";

const LONGEST_ATTACHMENT = 6;

/** The short phrase that one of these prepositions brings in at `word`, unless it is a time. */
export function attachment(reading: Reading, word: number, prepositions: RegExp): WordRange | undefined {
  const phrase = prepositions.test(wordAt(reading, word)) ? reading.phraseOf[word + 1] : undefined;
  const fits =
    phrase &&
    phrase.to - phrase.from <= LONGEST_ATTACHMENT &&
    reading.sentenceOf[phrase.from] === reading.sentenceOf[word - 1];
  if (!fits || reading.timeOf[phrase.to - 1]) return undefined;
  const { between, and } = wordingOf(reading).nouns;
  const other = between.test(wordAt(reading, word)) && attachment(reading, phrase.to, and);
  return other ? { from: phrase.from, to: other.to } : phrase;
}

/** A phrase with the one that "of" attaches to it. */
export function throughOf(reading: Reading, { from, to }: WordRange): WordRange {
  return { from, to: attachment(reading, to, wordingOf(reading).nouns.of)?.to ?? to };
}

/** "Thousands" and "the closure" say little without what is attached to them. */
export function withOf(reading: Reading, range: Subject, prepositions: RegExp = wordingOf(reading).nouns.of): string {
  const attached =
    range.pronoun || range.entity?.mention.type === "person" ? undefined : attachment(reading, range.to, prepositions);
  return inSentence(reading, range) + (attached ? ` ${wording(reading, { from: range.to, to: attached.to })}` : "");
}

export function inSentence(reading: Reading, range: Subject): string {
  return fullWording(reading, range).replace(wordingOf(reading).nouns.article, (determiner) =>
    determiner.toLowerCase(),
  );
}

import { isHyphen } from "../text/document.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import { detachedPrefix } from "./verb-bracket.js";
import { wordingOf } from "./wording/index.js";

export function isNoun(reading: Reading, word: number): boolean {
  return reading.phraseOf[word] !== undefined;
}

/** The dictionary form in lower case, or the word itself where that is not known. */
export function lemmaOf(reading: Reading, word: number): string {
  const { lexicon, nouns, order } = wordingOf(reading);
  const form = wordAt(reading, word);
  if (isNoun(reading, word) && !nouns.participle.test(reading.words[word]?.text ?? ""))
    return lexicon.noun(form) ?? form;
  const prefix = order === "bracket" ? detachedPrefix(reading, word) : undefined;
  return (prefix !== undefined && lexicon.verb(wordAt(reading, prefix) + form)) || (lexicon.verb(form) ?? form);
}

/** In a language whose infinitive is a form of its own. */
export function isInfinitive(reading: Reading, word: number): boolean {
  const { lexicon, verbs } = wordingOf(reading);
  const form = wordAt(reading, word);
  return lexicon.verb(form) === form || verbs.otherInfinitive?.test(form) === true;
}

/** Where the auxiliaries and negation of the verb at `word` begin. */
export function verbGroupStart(reading: Reading, word: number): number {
  const { verbs, order } = wordingOf(reading);
  let start = word;
  while (isHyphen(reading, start - 1)) start -= 2;
  for (let at = start - 1; reading.sentenceOf[at] === reading.sentenceOf[word]; at--) {
    if (order === "free" && reading.timeOf[at]) continue;
    // An unstressed pronoun is a noun phrase inside the group.
    const phrase = reading.phraseOf[at];
    if (phrase && (order !== "free" || phrase.to - phrase.from > 1)) break;
    const before = wordAt(reading, at);
    if (verbs.auxiliary.test(before) || verbs.clitic.test(before)) start = at;
    else if (!verbs.adverb.test(before)) break;
  }
  return start;
}

/** The first auxiliary of a verb's group, or else the verb. */
export function firstVerb(reading: Reading, start: number, verb: number): number {
  let first = start;
  while (first < verb && !wordingOf(reading).verbs.auxiliary.test(wordAt(reading, first))) first++;
  return first;
}

/** In "informó el martes la policía", what belongs to the verb comes after the time. */
export function pastTime(reading: Reading, word: number): number {
  const { nouns, order } = wordingOf(reading);
  const time =
    reading.timeOf[word] ??
    (nouns.oblique.test(wordAt(reading, word)) || reading.phraseOf[word] ? reading.timeOf[word + 1] : undefined);
  if (order !== "free" || !time || reading.sentenceOf[time.to] !== reading.sentenceOf[word - 1]) return word;
  // "Tres días después de la votación" goes on.
  return nouns.of.test(wordAt(reading, time.to)) && !reading.phraseOf[time.to] ? word : time.to;
}

/** An auxiliary such as "podría" or "resultaron" before the verb that tells what happened. */
export function isHelper(reading: Reading, word: number): boolean {
  const { verbs, order, lexicon } = wordingOf(reading);
  if (order === "fixed" || isNoun(reading, word) || !verbs.auxiliary.test(wordAt(reading, word))) return false;
  const isVerb = (next: number): boolean => !isNoun(reading, next) && lexicon.verb(wordAt(reading, next)) !== undefined;
  return (
    order === "bracket" ||
    [1, 2, 3, 4, 5].some((step) => isVerb(word + step) && verbGroupStart(reading, word + step) <= word)
  );
}

/** Where the verb at `word` ends, with its particle. */
export function verbEnd(reading: Reading, word: number): number {
  const end = pastHyphens(reading, word + 1);
  return wordingOf(reading).verbs.particle.test(wordsIn(reading, end, end + 2)) ? end + 1 : end;
}

/** Moves an end that lies inside a hyphenated word to the end of that word. */
export function pastHyphens(reading: Reading, end: number): number {
  let past = end;
  while (isHyphen(reading, past)) past += 2;
  return past;
}

export function isAdverb(reading: Reading, word: number): boolean {
  return !reading.phraseOf[word] && wordingOf(reading).verbs.adverb.test(wordAt(reading, word));
}

/** "Was examined", but not "was examining" or "has examined". */
export function isPassive(reading: Reading, word: number): boolean {
  const { gerund, passive } = wordingOf(reading).verbs;
  const group = reading.words.slice(verbGroupStart(reading, word), word);
  return !gerund.test(wordAt(reading, word)) && group.some(({ text }) => passive.test(text));
}

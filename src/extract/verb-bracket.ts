import { sentenceAt, type WordRange } from "../text/document.js";
import { type Reading, wordAt } from "./reading.js";
import { BRACKET, de } from "./wording/de.js";

// German spreads a verb over its clause: "hat … geschlossen", "nahm … fest", "weil … geschlossen wurde".

const VERB_THRESHOLD = 0.5;

export function isAuxiliary(reading: Reading, word: number): boolean {
  return !reading.phraseOf[word] && de.verbs.auxiliary.test(wordAt(reading, word));
}

function isMainVerb(reading: Reading, word: number): boolean {
  if (reading.phraseOf[word] || isAuxiliary(reading, word)) return false;
  const isEvent = reading.encoding.word("trigger", word).of("event") >= VERB_THRESHOLD;
  return isEvent && de.lexicon.verb(wordAt(reading, word)) !== undefined;
}

function isMark(reading: Reading, word: number): boolean {
  const mark = wordAt(reading, word);
  // The full stop of "3. März" ends nothing.
  return BRACKET.mark.test(mark) && (mark !== "." || sentenceAt(reading, word).to - word <= 2);
}

/** The words on one side of a word up to punctuation or the end of the sentence, nearest first. */
function run(reading: Reading, word: number, step: 1 | -1): number[] {
  const words: number[] = [];
  for (let at = word + step; reading.sentenceOf[at] === reading.sentenceOf[word] && !isMark(reading, at); at += step) {
    words.push(at);
  }
  return words;
}

/** These words, in text order, hold a relative clause: a pronoun first and a verb last. */
function isRelativeClause(reading: Reading, words: readonly number[]): boolean {
  const [first = -1, second = -1, last = -1] = [words[0], words[1], words.at(-1)];
  const opener = de.nouns.oblique.test(wordAt(reading, first)) ? second : first;
  return (
    de.pronouns.relative.test(wordAt(reading, opener)) &&
    !reading.phraseOf[last] &&
    de.lexicon.verb(wordAt(reading, last)) !== undefined
  );
}

function isConjunction(reading: Reading, word: number): boolean {
  return de.verbs.coordinator.test(wordAt(reading, word));
}

/** The words of a verb's clause before it, nearest first. */
function opening(reading: Reading, verb: number): number[] {
  const words = run(reading, verb, -1);
  const other = words.findIndex((word) => isMainVerb(reading, word));
  if (other >= 0) {
    const joint = words.findIndex((word) => isConjunction(reading, word));
    return words.slice(0, joint >= 0 ? Math.min(joint, other) : other);
  }
  // "Der Mann, der das Werk führt, trat zurück" began before the relative clause.
  const comma = (words.at(-1) ?? verb) - 1;
  const inserted = wordAt(reading, comma) === "," ? run(reading, comma, -1).reverse() : [];
  const start = (inserted[0] ?? 0) - 1;
  const head = wordAt(reading, start) === "," && isRelativeClause(reading, inserted) ? run(reading, start, -1) : [];
  return head.some((word) => isMainVerb(reading, word)) ? words : [...words, ...head];
}

/** And those after it. */
function closing(reading: Reading, verb: number): number[] {
  const words = run(reading, verb, 1);
  const cluster = words.findIndex((word) => !isAuxiliary(reading, word));
  if (cluster < 0 && words.length > 0) return words;
  const other = words.findIndex(
    (word, place) => place > cluster && (isMainVerb(reading, word) || isAuxiliary(reading, word)),
  );
  if (other >= 0) {
    const joint = words.slice(0, other).findLastIndex((word) => isConjunction(reading, word));
    return words.slice(0, joint >= 0 ? joint : other);
  }
  // "Nahm den Mann, der floh, fest" ends after the relative clause.
  const comma = (words.at(-1) ?? verb) + 1;
  const inserted = wordAt(reading, comma) === "," ? run(reading, comma, 1) : [];
  const tail = isRelativeClause(reading, inserted) ? run(reading, (inserted.at(-1) ?? 0) + 1, 1) : [];
  return BRACKET.separable.test(wordAt(reading, tail.at(-1) ?? -1)) ? [...words, ...tail] : words;
}

/** The words of a verb's clause in text order, without quotation marks and without any clause inside it. */
export function clauseOf(reading: Reading, verb: number): number[] {
  const words = [...opening(reading, verb).reverse(), verb, ...closing(reading, verb)];
  return words.filter((word) => word === verb || !BRACKET.quote.test(wordAt(reading, word)));
}

export function phrasesIn(reading: Reading, clause: readonly number[]): WordRange[] {
  return [...new Set(clause.flatMap((word) => reading.phraseOf[word] ?? []))];
}

/** The "fest" of "nahm den Mann fest". */
export function detachedPrefix(reading: Reading, verb: number): number | undefined {
  const last = closing(reading, verb).findLast((word) => !BRACKET.quote.test(wordAt(reading, word)));
  return last !== undefined && !reading.phraseOf[last] && BRACKET.separable.test(wordAt(reading, last))
    ? last
    : undefined;
}

/** "Zu schließen" and "anzukündigen", but not "zurückkommen". */
export function hasZu(reading: Reading, verb: number): boolean {
  const form = wordAt(reading, verb);
  if (de.verbs.to.test(wordAt(reading, verb - 1))) return de.lexicon.verb(form) === form;
  return BRACKET.infixed.test(form) && de.lexicon.verb(form)?.length === form.length - 2;
}

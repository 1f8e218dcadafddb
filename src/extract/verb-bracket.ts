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

function isConjunction(reading: Reading, word: number): boolean {
  return de.verbs.coordinator.test(wordAt(reading, word));
}

/** A verb's clause: up to punctuation, or to the conjunction that parts it from another verb. */
export function clauseOf(reading: Reading, verb: number): WordRange {
  const sentence = sentenceAt(reading, verb);
  let [from, to] = [verb, verb + 1];
  while (from > sentence.from && !isMark(reading, from - 1) && !isMainVerb(reading, from - 1)) from--;
  if (from > sentence.from && !isMark(reading, from - 1)) {
    let joint = verb - 1;
    while (joint >= from && !isConjunction(reading, joint)) joint--;
    from = Math.max(from, joint + 1);
  }
  while (to < sentence.to && isAuxiliary(reading, to)) to++;
  const isVerb = (word: number): boolean => isMainVerb(reading, word) || isAuxiliary(reading, word);
  const cluster = to;
  while (to < sentence.to && !isMark(reading, to) && !isVerb(to)) to++;
  if (to < sentence.to && !isMark(reading, to)) {
    let joint = to - 1;
    while (joint >= cluster && !isConjunction(reading, joint)) joint--;
    if (joint >= cluster) to = joint;
  }
  return { from, to };
}

/** The "fest" of "nahm den Mann fest". */
export function detachedPrefix(reading: Reading, verb: number): number | undefined {
  const last = clauseOf(reading, verb).to - 1;
  return last > verb && !reading.phraseOf[last] && BRACKET.separable.test(wordAt(reading, last)) ? last : undefined;
}

/** "Zu schließen" and "anzukündigen", but not "zurückkommen". */
export function hasZu(reading: Reading, verb: number): boolean {
  const form = wordAt(reading, verb);
  if (de.verbs.to.test(wordAt(reading, verb - 1))) return de.lexicon.verb(form) === form;
  return BRACKET.infixed.test(form) && de.lexicon.verb(form)?.length === form.length - 2;
}

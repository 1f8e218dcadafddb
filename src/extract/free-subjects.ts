import { sentenceAt } from "../text/document.js";
import { isPluralSubject, type Participant, type Subject } from "./participants.js";
import { type Reading, wordAt } from "./reading.js";
import { isReport } from "./reporting.js";
import type { Event } from "./triggers.js";
import { isAdverb, isInfinitive, isPassive, lemmaOf, verbEnd, verbGroupStart } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

/**
 * The subject of a verb in a language where it may also follow, or be left out. A label without one still reads well
 * there, so a guess from the word order must agree with the verb.
 * @param shared The subject of the sentence's verb before.
 */
export function freeSubject(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  shared: Subject | undefined,
): Subject | undefined {
  const { verbs, pronouns, reports } = wordingOf(reading);
  const [start, end] = [verbGroupStart(reading, event.word), verbEnd(reading, event.word)];
  const core = participants.filter(({ role, clause }) => !clause && (role === "agent" || role === "patient"));
  const named = (range: Subject | undefined): Subject | undefined =>
    (range && participants.find(({ from, to }) => from === range.from && to === range.to)) ?? range;

  // "A-t-il déclaré" and "dit-elle".
  for (let word = start + 1; word < end; word++) {
    const pronoun = { from: word, to: word + 1, pronoun: true };
    if (wordAt(reading, word - 1) === "-" && pronouns.any.test(wordAt(reading, word))) return named(pronoun);
  }
  const following = reading.timeOf[end] ? undefined : reading.phraseOf[end];
  const isAside = isReport(reading, event) && reports.aside.test(wordAt(reading, start - 1));
  if (following && isAside) return named(following);

  const number = numberOf(reading, start, event.word);
  const agreeing = (subject: Subject | undefined): Subject | undefined => {
    const whole = subject && wholeSubject(reading, subject, number === "plural");
    const plural = whole && (isPluralSubject(reading, whole) || isCoordinated(reading, whole));
    return whole && (number === undefined || whole.entity || plural === (number === "plural")) ? whole : undefined;
  };
  const before = core
    .filter(({ to }) => to <= start && !pronouns.relative.test(wordAt(reading, to - 1)))
    .toSorted((a, b) => b.confidence - a.confidence);
  const passive = isPassive(reading, event.word);
  const byRole = [...before.filter(({ role }) => (role === "agent") !== passive), ...before]
    .map(agreeing)
    .find(Boolean);
  const next = phraseBefore(reading, start);
  const adjacent =
    next && !wordingOf(reading).nouns.oblique.test(wordAt(reading, next.from - 1)) && agreeing(named(next));
  if (adjacent || byRole) return adjacent || byRole;
  // "Murieron tres personas" is whole as it stands.
  if (following && verbs.presentational?.test(lemmaOf(reading, event.word))) return undefined;
  return agreeing(next ?? inherited(reading, start, shared));
}

/** What the finite verb of a group says of its subject. An infinitive, a gerund or a participle says nothing. */
function numberOf(reading: Reading, start: number, verb: number): "singular" | "plural" | undefined {
  const { auxiliary, gerund, participle, plural } = wordingOf(reading).verbs;
  let first = start;
  while (first < verb && !auxiliary.test(wordAt(reading, first))) first++;
  const form = wordAt(reading, first);
  if (gerund.test(form) || participle?.test(form) || isInfinitive(reading, first)) return undefined;
  return plural?.test(form) ? "plural" : "singular";
}

function wordBefore(reading: Reading, start: number): number {
  const { from } = sentenceAt(reading, start);
  const { to } = wordingOf(reading).verbs;
  let before = start - 1;
  const isSkipped = (at: number): boolean =>
    reading.timeOf[at] !== undefined ||
    (isAdverb(reading, at) &&
      !to.test(wordAt(reading, at)) &&
      !wordingOf(reading).pronouns.any.test(wordAt(reading, at)));
  while (before >= from && isSkipped(before)) before--;
  return before < from ? -1 : before;
}

/** The phrase just before a verb group, or that its relative pronoun stands for. */
function phraseBefore(reading: Reading, start: number): Subject | undefined {
  let before = wordBefore(reading, start);
  if (wordingOf(reading).pronouns.relative.test(wordAt(reading, before)))
    before -= wordAt(reading, before - 1) === "," ? 2 : 1;
  return reading.timeOf[before] ? undefined : reading.phraseOf[before];
}

function inherited(reading: Reading, start: number, shared: Subject | undefined): Subject | undefined {
  const { coordinator, to } = wordingOf(reading).verbs;
  const at = wordBefore(reading, start);
  const before = wordAt(reading, at);
  const { from } = sentenceAt(reading, start);
  // After an aside, a sentence's first verb still belongs to its first phrase.
  if (before === "," && !shared) return reading.timeOf[from] ? undefined : reading.phraseOf[from];
  return coordinator.test(before) || (to.test(before) && !reading.phraseOf[at - 1]) ? shared : undefined;
}

/**
 * In "el alcalde de la ciudad dimitió", the subject begins before the phrase next to the verb; and in "en la ciudad
 * murieron…" there is none before it.
 */
function wholeSubject(reading: Reading, subject: Subject, plural: boolean): Subject | undefined {
  const { oblique, and } = wordingOf(reading).nouns;
  const sentence = sentenceAt(reading, subject.from);
  let { from } = subject;
  while (from > sentence.from) {
    const link = wordAt(reading, from - 1);
    const governing = reading.timeOf[from - 2] ? undefined : reading.phraseOf[from - 2];
    if (oblique.test(link) && !governing) return undefined;
    const joins = and.test(link) && plural && !isPluralSubject(reading, { from, to: subject.to });
    if (!governing || !(oblique.test(link) || joins)) break;
    from = governing.from;
  }
  return from === subject.from ? subject : { from, to: subject.to };
}

function isCoordinated(reading: Reading, { from, to }: Subject): boolean {
  return reading.words.slice(from, to).some(({ text }) => wordingOf(reading).nouns.and.test(text));
}

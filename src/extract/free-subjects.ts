import { isActual } from "../core/vocabulary.js";
import { sentenceAt } from "../text/document.js";
import { isPluralSubject, type Participant, type Subject } from "./participants.js";
import { type Reading, wordAt, wording, wordsIn } from "./reading.js";
import { isReport } from "./reporting.js";
import type { Event } from "./triggers.js";
import {
  firstVerb,
  isAdverb,
  isInfinitive,
  isPassive,
  lemmaOf,
  pastTime,
  verbEnd,
  verbGroupStart,
} from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

/**
 * The subject of a verb in a language where it may also follow, or be left out. A label without one still reads well
 * there, so a subject before the verb must agree with it.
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
  const named = (range: Subject | undefined): Subject | undefined =>
    (range && participants.find(({ from, to }) => from === range.from && to === range.to)) ?? range;

  // "A-t-il déclaré" and "dit-elle".
  for (let word = start + 1; word < end; word++) {
    const pronoun = { from: word, to: word + 1, pronoun: true };
    if (wordAt(reading, word - 1) === "-" && pronouns.any.test(wordAt(reading, word))) return named(pronoun);
  }
  const after = pastTime(reading, end);
  const following =
    after < sentenceAt(reading, start).to && !reading.timeOf[after] ? named(reading.phraseOf[after]) : undefined;
  const plural = hasPluralVerb(reading, start, event.word);
  const byRole = rolesBefore(reading, event, participants);
  // "…, informó la policía", but not "el ministro, Luis Prado, rechazó la oferta".
  const speaks = following?.role === "agent" || (following?.role === undefined && byRole[0]?.role !== "agent");
  const isAside = isReport(reading, event) && reports.aside.test(wordAt(reading, start - 1));
  if (following && speaks && isAside && plural !== undefined) return following;

  const before = wordBefore(reading, start);
  if (
    isInfinitive(reading, firstVerb(reading, start, event.word)) &&
    !verbs.coordinator.test(wordAt(reading, before))
  ) {
    // After "accusé d'avoir tué", a subject would make a statement of a charge.
    const agent = isActual(event.factuality) ? undefined : byRole.find(({ role }) => role === "agent");
    return agent && wholeSubject(reading, agent, false);
  }
  const agrees = (subject: Subject | undefined): boolean =>
    subject !== undefined &&
    (plural === undefined || subject.entity !== undefined || plural === isSeveral(reading, subject));

  if (pronouns.relative.test(wordAt(reading, before))) {
    const antecedent = antecedentOf(reading, before);
    // Either phrase of "el plan que presentó el ministro" could be the subject, so the label keeps the pronoun.
    if (reports.that.test(wordAt(reading, before)) && antecedent?.to === before && agrees(following))
      return { from: antecedent.from, to: before + 1 };
    return following?.role === "agent" ? undefined : [...byRole, named(antecedent)].find(agrees);
  }
  // "Murieron tres personas" is whole as it stands.
  const presents = following && verbs.presentational?.test(lemmaOf(reading, event.word));
  const adjacent = plural === undefined && byRole.length > 0 ? undefined : named(phraseAt(reading, before));
  const leading =
    wordAt(reading, before) === "," && !byRole[0]?.entity
      ? byRole.find(({ from }) => from === sentenceAt(reading, start).from)
      : undefined;
  return [adjacent, leading, ...byRole, presents ? undefined : inherited(reading, before, start, shared)]
    .map((subject) => subject && wholeSubject(reading, subject, plural === true))
    .find(agrees);
}

/** The participants before a verb that could be its subject, likeliest first. */
function rolesBefore(reading: Reading, { word }: Event, participants: readonly Participant[]): Participant[] {
  const { verbs, pronouns } = wordingOf(reading);
  const [start, passive] = [verbGroupStart(reading, word), isPassive(reading, word)];
  const rank = ({ role, confidence }: Participant): number => Number((role === "agent") !== passive) + confidence;
  return participants
    .filter(({ role, clause, to }) => !clause && (role === "agent" || role === "patient") && to <= start)
    .filter(({ to }) => ![pronouns.relative, verbs.clitic].some((kind) => kind.test(wordAt(reading, to - 1))))
    .sort((a, b) => rank(b) - rank(a));
}

/** What the finite verb of a group says of its subject. An infinitive, a gerund or a participle says nothing. */
function hasPluralVerb(reading: Reading, start: number, verb: number): boolean | undefined {
  const { verbs, lexicon } = wordingOf(reading);
  const first = firstVerb(reading, start, verb);
  const form = wordAt(reading, first);
  if (lexicon.present(lexicon.verb(form) ?? "", false) === form) return false;
  if (verbs.gerund.test(form) || verbs.participle?.test(form) || isInfinitive(reading, first)) return undefined;
  return verbs.plural?.test(form);
}

function isSeveral(reading: Reading, subject: Subject): boolean {
  const { and, between } = wordingOf(reading).nouns;
  const holds = (kind: RegExp): boolean =>
    reading.words.slice(subject.from, subject.to).some(({ form }) => kind.test(form));
  return isPluralSubject(reading, subject) || (holds(and) && !holds(between));
}

/** The word before a verb group, past times and adverbs; -1 at the start of a sentence. */
function wordBefore(reading: Reading, start: number): number {
  const { from } = sentenceAt(reading, start);
  const { verbs, pronouns } = wordingOf(reading);
  const isSkipped = (at: number): boolean =>
    reading.timeOf[at] !== undefined ||
    (isAdverb(reading, at) && ![verbs.to, pronouns.any].some((kind) => kind.test(wordAt(reading, at))));
  let before = start - 1;
  while (before >= from && isSkipped(before)) before--;
  return before < from ? -1 : before;
}

function phraseAt(reading: Reading, word: number): Subject | undefined {
  return reading.timeOf[word] ? undefined : reading.phraseOf[word];
}

/** What a relative pronoun stands for: "el ministro de Defensa", and not "Defensa". */
function antecedentOf(reading: Reading, pronoun: number): Subject | undefined {
  const { of, determiner } = wordingOf(reading).nouns;
  const nearest = phraseAt(reading, pronoun - (wordAt(reading, pronoun - 1) === "," ? 2 : 1));
  if (
    !nearest ||
    nearest.to > pronoun ||
    (nearest.to === nearest.from + 1 && determiner.test(wordsIn(reading, nearest.from, pronoun + 1)))
  )
    return undefined;
  const isPart = of.test(wordAt(reading, nearest.from - 1)) && !determiner.test(wording(reading, nearest));
  return { from: ((isPart && phraseAt(reading, nearest.from - 2)) || nearest).from, to: nearest.to };
}

function inherited(reading: Reading, before: number, verb: number, shared: Subject | undefined): Subject | undefined {
  // After an aside, a sentence's first verb still belongs to its first phrase.
  if (wordAt(reading, before) === "," && !shared) return phraseAt(reading, sentenceAt(reading, verb).from);
  return wordingOf(reading).verbs.coordinator.test(wordAt(reading, before)) ? shared : undefined;
}

/**
 * In "el alcalde de la ciudad dimitió", the subject begins before the phrase next to the verb; and in "en la ciudad
 * murieron…" there is none before it.
 */
function wholeSubject(reading: Reading, subject: Subject, plural: boolean): Subject | undefined {
  const { nouns, pronouns, causes } = wordingOf(reading);
  const { oblique, of, and, between } = nouns;
  const sentence = sentenceAt(reading, subject.from);
  let { from } = subject;
  while (from > sentence.from) {
    const link = wordAt(reading, from - 1);
    const governing = from - 1 > sentence.from ? phraseAt(reading, from - 2) : undefined;
    const opensClause = from - 1 === sentence.from || causes.clauseOpensAfter.test(wordAt(reading, from - 2));
    if (plural && opensClause && nouns.indefinite?.test(link) && isSeveral(reading, { from, to: subject.to }))
      return { from: from - 1, to: subject.to };
    if (oblique.test(link) && (!governing || pronouns.any.test(wordAt(reading, from - 2)))) return undefined;
    const isPair = governing && between.test(wordAt(reading, governing.from - 1));
    const joins = and.test(link) && (isPair || (plural && !isSeveral(reading, { from, to: subject.to })));
    if (!governing || !(oblique.test(link) || of.test(link) || joins)) break;
    from = governing.from;
  }
  return from === subject.from ? subject : { from, to: subject.to };
}

import type { Factuality } from "../core/vocabulary.js";
import type { WordRange } from "../text/document.js";
import { nameOf, type Participant } from "./participants.js";
import { type Reading, wordAt, wording } from "./reading.js";
import type { Event } from "./triggers.js";
import { isNoun, isPlural, lemmaOf, presentTense, verbEnd, verbGroupStart } from "./word-forms.js";

const DETERMINER = /^(?:the|an?|this|that|these|those|its|his|her|their|our|any) (?=\S)/i;
const PREPOSITION =
  /^(?:of|in|on|at|to|for|from|with|by|into|onto|over|against|across|near|about|through|between|as|under)$/;
const MOST_WORDS = 12;

/** Words by which a label already shows that its event is no fact. */
const SHOWN_BY: Partial<Record<Factuality, RegExp>> = {
  negated: /\b(?:not|no|never|none|nobody|nothing|neither|cannot)\b|n['’]t\b/i,
  planned: /\b(?:will|shall|planned|upcoming|scheduled|next)\b|['’]ll\b/i,
  possible: /\b(?:may|might|could|would|should|can|must|possible|potential|alleged|suspected|proposed)\b/i,
};

/** A short clause that reads on its own, and that never shows as a fact what is not one. */
export function labelOf(reading: Reading, event: Event, participants: readonly Participant[]): string {
  const named = participants.filter(({ clause, pronoun, entity }) => !clause && (!pronoun || entity));
  const parts = isNoun(reading, event.word)
    ? nounParts(reading, event, named)
    : verbParts(reading, event, participants);
  const label = parts.filter(Boolean).join(" ").replace(DETERMINER, "");
  const shown = SHOWN_BY[event.factuality]?.test(label) ?? true;
  const note = event.factuality === "negated" ? "did not happen" : event.factuality;
  return label.charAt(0).toUpperCase() + label.slice(1) + (shown ? "" : ` (${note})`);
}

/** The event's own words in its sentence, from its first near participant to its last. */
export function phraseOf(reading: Reading, event: Event, participants: readonly Participant[]): WordRange {
  const own = reading.phraseOf[event.word] ?? {
    from: verbGroupStart(reading, event.word),
    to: verbEnd(reading, event.word),
  };
  let { from, to } = own;
  const nouns = participants.filter((participant) => !participant.clause);
  for (const before of nouns.toReversed()) if (before.to === from) from = before.from;
  for (const after of nouns) if (after.from >= to && after.from - to <= 1 && wordAt(reading, to) !== ",") to = after.to;
  return { from, to };
}

function nounParts(reading: Reading, event: Event, participants: readonly Participant[]): string[] {
  const phrase = reading.phraseOf[event.word] as WordRange;
  const parts = [wording(reading, phrase), ...complements(reading, phrase.to, participants)];
  if (parts.length > 1) return parts;
  const attached = reading.phraseOf[phrase.to + 1];
  if (attached && PREPOSITION.test(wordAt(reading, phrase.to)) && !isTimeWord(reading, attached)) {
    return [wording(reading, { from: phrase.from, to: attached.to })];
  }
  const other = participants.find(({ from, to }) => to <= phrase.from || from >= phrase.to);
  const link =
    other?.role === "agent" ? "by" : other?.role === "patient" ? "of" : other?.role === "place" ? "in" : undefined;
  return other && link ? [...parts, link, inSentence(reading, other)] : parts;
}

function verbParts(reading: Reading, event: Event, participants: readonly Participant[]): string[] {
  const [start, end] = [verbGroupStart(reading, event.word), verbEnd(reading, event.word)];
  const core = participants.filter(
    ({ role, clause }) => !clause && (role === "agent" || role === "patient" || role === "recipient"),
  );
  const before = core.filter((participant) => participant.to <= event.word);
  const preceding = reading.phraseOf[start - 1];
  const subject =
    before.findLast(({ role }) => role === "agent") ??
    before.findLast(({ pronoun, entity }) => !pronoun || entity) ??
    before.at(-1) ??
    core.find(({ role, from }) => role === "agent" && from === end);
  const subjectText = subject
    ? withOf(reading, subject)
    : preceding && !isTimeWord(reading, preceding)
      ? wording(reading, preceding)
      : "";
  const others = participants.filter((participant) => participant !== subject);
  const rest = complements(reading, end, others);
  const fronted =
    rest.length === 0 &&
    subject?.role === "agent" &&
    before.find(({ role, pronoun }) => role === "patient" && !pronoun);

  let verb = wording(reading, { from: start, to: end });
  const lemma = lemmaOf(reading, event.word);
  const nonFinite =
    start === event.word && (wordAt(reading, start - 1) === "to" || /ing$/.test(wordAt(reading, event.word)));
  if (nonFinite && subjectText) {
    const particle = end > event.word + 1 ? ` ${wordAt(reading, end - 1)}` : "";
    verb = finite(lemma, event.factuality, isPlural(wordAt(reading, subject?.word ?? start - 1))) + particle;
  }
  return [subjectText, verb, ...(fronted ? [inSentence(reading, fronted)] : rest)];
}

function finite(lemma: string, factuality: Factuality, plural: boolean): string {
  if (factuality === "planned") return `will ${lemma}`;
  if (factuality === "possible") return `may ${lemma}`;
  return factuality === "negated" ? `${plural ? "do" : "does"} not ${lemma}` : presentTense(lemma, plural);
}

/** The participants that follow, each with its preposition, while the label stays short. */
function complements(reading: Reading, from: number, participants: readonly Participant[]): string[] {
  const parts: string[] = [];
  let [at, length] = [from, 0];
  for (const participant of participants.filter((one) => one.from >= from)) {
    if (participant.from < at) continue;
    length += participant.to - participant.from + 1;
    if (parts.length > 0 && length > MOST_WORDS - 3) break;
    const linking = wordAt(reading, participant.from - 1);
    if (participant.clause) {
      // "plans to cut jobs" keeps its infinitive; what was said is an event of its own.
      if (linking === "to" && participant.from === at + 1)
        parts.push(wording(reading, { from: at, to: reading.phraseOf[participant.to]?.to ?? participant.to }));
      break;
    }
    const linked = participant.from > at && (PREPOSITION.test(linking) || (linking === "and" && parts.length > 0));
    if (linked) parts.push(linking);
    else if (parts.length > 0 && participant.from > at) continue;
    parts.push(withOf(reading, participant));
    at = ofPhrase(reading, participant)?.to ?? participant.to;
  }
  return parts;
}

/** "Thousands" and "the closure" say little without their "of". */
function ofPhrase(reading: Reading, { to }: WordRange): WordRange | undefined {
  const next = wordAt(reading, to) === "of" ? reading.phraseOf[to + 1] : undefined;
  return next && next.to - next.from <= 5 ? next : undefined;
}

function withOf(reading: Reading, participant: Participant): string {
  const attached = ofPhrase(reading, participant);
  return inSentence(reading, participant) + (attached ? ` of ${wording(reading, attached)}` : "");
}

function inSentence(reading: Reading, participant: Participant): string {
  return nameOf(reading, participant).replace(/^(?:The|An?) /, (determiner) => determiner.toLowerCase());
}

function isTimeWord(reading: Reading, { to }: WordRange): boolean {
  return reading.timeOf[to - 1] !== undefined;
}

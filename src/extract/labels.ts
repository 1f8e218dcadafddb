import type { Factuality } from "../core/vocabulary.js";
import type { WordRange } from "../text/document.js";
import { nameOf, type Participant } from "./participants.js";
import { type Reading, wordAt, wording } from "./reading.js";
import type { Subject } from "./subjects.js";
import type { Event } from "./triggers.js";
import { isNoun, isPlural, lemmaOf, presentTense, verbEnd, verbGroupStart } from "./word-forms.js";

const DETERMINER = /^(?:the|an?|this|that|these|those|its|his|her|their|our|any) (?=\S)/i;
const PREPOSITION =
  /^(?:of|in|on|at|to|for|from|with|by|into|onto|over|against|across|near|about|through|between|as|under|without)$/;
const MOST_WORDS_AFTER = 10;
const LONGEST_ATTACHMENT = 6;

/** Words by which a label already shows that its event is no fact. */
const SHOWN_BY: Partial<Record<Factuality, RegExp>> = {
  negated: /\b(?:not|no|never|none|nobody|nothing|neither|cannot)\b|n['’]t\b/i,
  planned: /\b(?:will|shall|planned|upcoming|scheduled)\b|['’]ll\b/,
  possible: /\b(?:may|might|could|would|should|can|must|possible|potential|alleged|suspected|proposed)\b/,
};

/** A short clause that reads on its own, and that never shows as a fact what is not one. */
export function labelOf(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  subject: Subject | undefined,
): string {
  const parts = isNoun(reading, event.word)
    ? nounParts(reading, event, participants)
    : verbParts(reading, event, participants, subject);
  const label = parts.filter(Boolean).join(" ").replace(DETERMINER, "");
  const shown = SHOWN_BY[event.factuality]?.test(label) ?? true;
  const note = event.factuality === "negated" ? "did not happen" : event.factuality;
  return label.charAt(0).toUpperCase() + label.slice(1) + (shown ? "" : ` (${note})`);
}

function nounParts(reading: Reading, event: Event, participants: readonly Participant[]): string[] {
  const phrase = reading.phraseOf[event.word] as WordRange;
  // In "the quake's epicentre" and "strike leaders", what follows the event is another thing.
  const own = { from: phrase.from, to: event.word + 1 };
  if (wordAt(reading, own.to) === "'s") return [wording(reading, own)];
  const attached = attachment(reading, phrase.to, PREPOSITION);
  if (attached)
    return [wording(reading, { from: phrase.from, to: (attachment(reading, attached.to, /^of$/) ?? attached).to })];
  const outside = participants.filter(
    ({ from, to, clause, pronoun }) => !clause && !pronoun && (to <= phrase.from || from >= phrase.to),
  );
  const place = outside.find(({ role, entity }) => role === "place" && entity);
  const named = outside.find(({ entity }) => entity);
  if (place) return [wording(reading, phrase), "in", inSentence(reading, place)];
  return [wording(reading, phrase), named ? `(${inSentence(reading, named)})` : ""];
}

function verbParts(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  subject: Subject | undefined,
): string[] {
  const [start, end] = [verbGroupStart(reading, event.word), verbEnd(reading, event.word)];
  const others = participants.filter((participant) => participant !== subject);
  const rest = complements(reading, end, others);
  // "the report that police published"
  const fronted =
    rest.length === 0 &&
    subject?.role === "agent" &&
    others.find(({ role, pronoun, clause, to }) => role === "patient" && !pronoun && !clause && to <= start);

  let verb = wording(reading, { from: start, to: end });
  const nonFinite =
    start === event.word && (wordAt(reading, start - 1) === "to" || wordAt(reading, start).endsWith("ing"));
  if (nonFinite && subject) {
    const particle = end > event.word + 1 ? ` ${wordAt(reading, end - 1)}` : "";
    const plural =
      subject.entity?.mention.type !== "person" && isPlural(reading.words[subject.word ?? subject.to - 1]?.text ?? "");
    verb = finite(lemmaOf(reading, event.word), event.factuality, plural) + particle;
  }
  const opening = subject ? withOf(reading, subject, subject.to === start ? undefined : PREPOSITION) : "";
  return [opening, verb, ...(fronted ? [inSentence(reading, fronted)] : rest)];
}

function finite(lemma: string, factuality: Factuality, plural: boolean): string {
  if (factuality === "planned") return `will ${lemma}`;
  if (factuality === "possible") return `may ${lemma}`;
  return factuality === "negated" ? `${plural ? "do" : "does"} not ${lemma}` : presentTense(lemma, plural);
}

/** What follows a verb: the phrase next to it, then its participants with their prepositions, while it stays short. */
function complements(reading: Reading, from: number, participants: readonly Participant[]): string[] {
  const parts: string[] = [];
  let [at, length] = [from, 0];
  for (const participant of participants) {
    if (participant.from < at) continue;
    length += participant.to - participant.from + 1;
    if (parts.length > 0 && length > MOST_WORDS_AFTER) break;
    const linking = wordAt(reading, participant.from - 1);
    if (participant.clause) {
      // "plans to cut jobs" keeps its infinitive; what was said is an event of its own.
      const to = reading.phraseOf[participant.to]?.to ?? participant.to;
      if (participant.from === at + 1 && linking === "to") parts.push(wording(reading, { from: at, to }));
      break;
    }
    const linked = participant.from > at && (PREPOSITION.test(linking) || (linking === "and" && parts.length > 0));
    if (!linked && parts.length > 0 && participant.from > at) continue;
    parts.push(linked ? linking : "", withOf(reading, participant));
    at = (attachment(reading, participant.to, /^of$/) ?? participant).to;
  }
  const next = parts.length === 0 && attachment(reading, from, PREPOSITION);
  return next ? [wording(reading, { from, to: (attachment(reading, next.to, /^of$/) ?? next).to })] : parts;
}

/** The short phrase that one of these prepositions brings in at `word`, unless it is a time. */
function attachment(reading: Reading, word: number, prepositions: RegExp): WordRange | undefined {
  const phrase = prepositions.test(wordAt(reading, word)) ? reading.phraseOf[word + 1] : undefined;
  const fits =
    phrase &&
    phrase.to - phrase.from <= LONGEST_ATTACHMENT &&
    reading.sentenceOf[phrase.from] === reading.sentenceOf[word - 1];
  return fits && !reading.timeOf[phrase.to - 1] ? phrase : undefined;
}

/** "Thousands" and "the closure" say little without what is attached to them. */
function withOf(reading: Reading, range: Subject, prepositions: RegExp = /^of$/): string {
  const attached =
    range.pronoun || range.entity?.mention.type === "person" ? undefined : attachment(reading, range.to, prepositions);
  return inSentence(reading, range) + (attached ? ` ${wording(reading, { from: range.to, to: attached.to })}` : "");
}

function inSentence(reading: Reading, range: Subject): string {
  return nameOf(reading, range).replace(/^(?:The|An?) /, (determiner) => determiner.toLowerCase());
}

import { unrealOf } from "../core/label.js";
import { sentenceAt, type WordRange } from "../text/document.js";
import { attachment, inSentence, throughOf, withOf } from "./attachments.js";
import { isPluralSubject, type Participant, type Subject } from "./participants.js";
import { type Reading, wordAt, wording, wordsIn } from "./reading.js";
import type { Event } from "./triggers.js";
import { firstVerb, isInfinitive, lemmaOf, pastHyphens, pastTime, verbEnd, verbGroupStart } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

const MOST_WORDS_AFTER = 10;

/** A clause as its subject, its verb group and what closely follows that. */
export function verbParts(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  subject: Subject | undefined,
): string[] {
  const { order, nouns, reports } = wordingOf(reading);
  const [start, end] = [verbGroupStart(reading, event.word), verbEnd(reading, event.word)];
  const others = participants.filter((participant) => participant !== subject);
  // A subject that follows its verb is put first, and is not said twice.
  const after = pastTime(reading, end);
  const follows = order === "free" && subject?.from === after;
  const from = follows ? throughOf(reading, subject).to : after;
  const to = complementEnd(reading, from, others);
  if (reports.accordingTo.test(wordAt(reading, event.word))) return [wording(reading, { from: start, to })];
  const rest = to > from ? wording(reading, { from, to }) : "";
  // "the report that police published"
  const fronted =
    rest === "" &&
    !follows &&
    subject?.role === "agent" &&
    others.find(({ role, pronoun, clause, to }) => role === "patient" && !pronoun && !clause && to <= start);
  const attached = subject?.to === start || follows ? nouns.of : nouns.preposition;
  return [
    subject ? withOf(reading, subject, attached) : "",
    subject
      ? statedVerb(reading, event, { from: start, to: end }, subject)
      : groupWording(reading, { from: start, to: end }),
    fronted ? inSentence(reading, fronted) : rest,
  ];
}

/** Without a time that stands inside it, as in "ont été lundi arrêtés". */
function groupWording(reading: Reading, group: WordRange): string {
  const time = wordingOf(reading).order === "free" && reading.timeOf.slice(group.from, group.to - 1).find(Boolean);
  if (!time || time.from <= group.from || time.to >= group.to) return wording(reading, group);
  return `${wording(reading, { from: group.from, to: time.from })} ${wording(reading, { from: time.to, to: group.to })}`;
}

/** The verb group as it reads after its subject: an infinitive or a gerund becomes finite. */
function statedVerb(reading: Reading, { word, factuality }: Event, group: WordRange, subject: Subject): string {
  const { order, verbs, lexicon } = wordingOf(reading);
  const written = groupWording(reading, group);
  const plural = isPluralSubject(reading, subject);
  const mended = verbs.afterSubject?.(written, plural) ?? written;
  if (mended !== written) return mended;
  const first = order === "fixed" ? word : firstVerb(reading, group.from, word);
  const [form, before] = [wordAt(reading, first), wordAt(reading, group.from - 1)];
  const nonFinite =
    order === "fixed"
      ? group.from === word && (verbs.to.test(before) || verbs.gerund.test(form))
      : verbs.gerund.test(form) ||
        isInfinitive(reading, first) ||
        (group.from === first && verbs.dependent?.test(form));
  if (!nonFinite) return written;
  if (verbs.linking.test(before)) return `${before} ${written}`;
  const lemma = lemmaOf(reading, first);
  const present = lexicon.present(lemma, plural);
  if (present === undefined || wordAt(reading, first + 1) === "-") return written;
  const unreal = unrealOf(factuality);
  const stated = verbs.finite({ lemma, present, plural, group: wordsIn(reading, group.from, first + 1), unreal });
  return group.to > first + 1 ? `${stated} ${wording(reading, { from: first + 1, to: group.to })}` : stated;
}

/**
 * Where a verb's label ends: after its object and the participants that follow closely. The words are kept as they
 * stand, since leaving some out can turn "found no trace of explosives" into its opposite.
 */
function complementEnd(reading: Reading, from: number, participants: readonly Participant[]): number {
  const { to: sentenceEnd } = sentenceAt(reading, from - 1);
  const { order, nouns, verbs, reports } = wordingOf(reading);
  const through = (range: WordRange): number => throughOf(reading, range).to;
  const object = from < sentenceEnd && !reading.timeOf[from] ? reading.phraseOf[from] : undefined;
  const opensClause =
    object &&
    participants.some(({ clause, word }) => clause && word >= object.to && !verbs.to.test(wordAt(reading, word - 1)));
  let end = object && !opensClause ? through(object) : from;
  for (const participant of participants.filter((one) => one.from >= from)) {
    if (participant.from < end) continue;
    const gap = reading.words.slice(end, participant.from);
    const isClose =
      gap.length <= 2 && gap.every(({ text }, index) => /^\p{L}/u.test(text) && !reading.timeOf[end + index]);
    if (order !== "fixed" && gap.some(({ text }) => reports.that.test(text))) break;
    if (!isClose || (end > from && participant.to - from > MOST_WORDS_AFTER)) break;
    // "Plans to cut jobs" keeps its infinitive; what was said is an event of its own.
    if (participant.clause && !verbs.to.test(gap.at(-1)?.text ?? "")) break;
    end = participant.clause ? (reading.phraseOf[participant.to] ?? participant).to : through(participant);
  }
  const attached = end === from && attachment(reading, from, nouns.preposition);
  return pastHyphens(reading, attached ? through(attached) : end);
}

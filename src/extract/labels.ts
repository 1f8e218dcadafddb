import { LABEL_NOTES, type Unreal } from "../core/label.js";
import { inLanguage } from "../core/language.js";
import type { Factuality } from "../core/vocabulary.js";
import { sentenceAt, type WordRange } from "../text/document.js";
import { attachment, inSentence, throughOf, withOf } from "./attachments.js";
import { bracketParts } from "./bracket-labels.js";
import { isPluralSubject, type Participant, type Subject } from "./participants.js";
import { type Reading, wordAt, wording, wordsIn } from "./reading.js";
import type { Event } from "./triggers.js";
import { isNoun, lemmaOf, pastHyphens, verbEnd, verbGroupStart } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

const QUOTES = /["“”„]|«\s?|\s?»/g;
const MOST_WORDS_AFTER = 10;

/** A short clause that reads on its own, and that never shows as a fact what is not one. */
export function labelOf(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  subject: Subject | undefined,
): string {
  const { order, nouns, shownBy } = wordingOf(reading);
  const nominal = isNoun(reading, event.word);
  const partsOf = nominal ? nounParts : order === "bracket" ? bracketParts : verbParts;
  const whole = partsOf(reading, event, participants, subject).filter(Boolean).join(" ");
  // Only English headlines drop the article of a clause's subject.
  const label = withoutLoneQuote(nominal || order === "fixed" ? whole.replace(nouns.determiner, "") : whole);
  const unreal = unrealOf(event.factuality);
  const note = unreal && !shownBy[unreal].test(label) ? ` (${inLanguage(LABEL_NOTES, reading.language)[unreal]})` : "";
  return label.charAt(0).toUpperCase() + label.slice(1) + note;
}

function unrealOf(factuality: Factuality): Unreal | undefined {
  return factuality === "planned" || factuality === "possible" || factuality === "negated" ? factuality : undefined;
}

function withoutLoneQuote(label: string): string {
  return label.match(QUOTES)?.length === 1 ? label.replace(QUOTES, "") : label;
}

function nounParts(reading: Reading, event: Event, participants: readonly Participant[]): string[] {
  const { nouns } = wordingOf(reading);
  const phrase = reading.phraseOf[event.word] as WordRange;
  // In "the quake's epicentre" and "strike leaders", what follows the event is another thing.
  const own = { from: phrase.from, to: event.word + 1 };
  if (wordAt(reading, own.to) === "'s") return [wording(reading, own)];
  const attached = attachment(reading, phrase.to, nouns.preposition);
  if (attached) return [wording(reading, { from: phrase.from, to: throughOf(reading, attached).to })];
  const outside = participants.filter(
    ({ from, to, clause, pronoun }) => !clause && !pronoun && (to <= phrase.from || from >= phrase.to),
  );
  const place = outside.find(({ role, entity }) => role === "place" && entity);
  if (place && nouns.in) return [wording(reading, phrase), nouns.in, inSentence(reading, place)];
  // A bare "Fire" says too little, so it takes a name from its sentence.
  const { from, to } = sentenceAt(reading, event.word);
  const names = reading.nameOf
    .slice(from, to)
    .filter((name) => name && (name.to <= phrase.from || name.from >= phrase.to));
  const isBare = wording(reading, phrase).replace(nouns.determiner, "").split(" ").length === 1;
  const named =
    place ??
    outside.find(({ entity }) => entity) ??
    (isBare
      ? (names.find((name) => name?.label === "place") ?? names.find((name) => name?.label === "organization"))
      : undefined);
  return [wording(reading, phrase), named ? `(${inSentence(reading, named).replace(nouns.determiner, "")})` : ""];
}

function verbParts(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  subject: Subject | undefined,
): string[] {
  const { order, nouns, reports } = wordingOf(reading);
  const [start, end] = [verbGroupStart(reading, event.word), verbEnd(reading, event.word)];
  const others = participants.filter((participant) => participant !== subject);
  // A subject that follows its verb is put first, and is not said twice.
  const from = order === "free" && subject?.from === end ? throughOf(reading, subject).to : end;
  const to = complementEnd(reading, from, others);
  if (reports.accordingTo.test(wordAt(reading, event.word))) return [wording(reading, { from: start, to })];
  const rest = to > from ? wording(reading, { from, to }) : "";
  // "the report that police published"
  const fronted =
    rest === "" &&
    subject?.role === "agent" &&
    others.find(({ role, pronoun, clause, to }) => role === "patient" && !pronoun && !clause && to <= start);
  const attached = subject?.to === start || from > end ? nouns.of : nouns.preposition;
  return [
    subject ? withOf(reading, subject, attached) : "",
    subject
      ? statedVerb(reading, event, { from: start, to: end }, subject)
      : wording(reading, { from: start, to: end }),
    fronted ? inSentence(reading, fronted) : rest,
  ];
}

/** The verb group as it reads after its subject: an infinitive or a gerund becomes finite. */
function statedVerb(reading: Reading, { word, factuality }: Event, group: WordRange, subject: Subject): string {
  const { order, verbs, lexicon } = wordingOf(reading);
  const written = wording(reading, group);
  const [form, lemma, before] = [wordAt(reading, word), lemmaOf(reading, word), wordAt(reading, group.from - 1)];
  const plural = isPluralSubject(reading, subject);
  if (/^being /i.test(written)) return written.replace(/^being/i, lexicon.present("be", plural) ?? "");
  const helpers = wordsIn(reading, group.from, word).split(" ");
  const nonFinite =
    order === "fixed"
      ? group.from === word && (verbs.to.test(before) || verbs.gerund.test(form))
      : !helpers.some((helper) => verbs.auxiliary.test(helper)) &&
        (verbs.gerund.test(form) || (verbs.infinitive?.test(form) && form.startsWith(lemma.slice(0, -1))));
  if (!nonFinite) return verbs.inversion ? written.replace(verbs.inversion, "") : written;
  if (verbs.linking.test(before)) return `${before} ${written}`;
  const present = lexicon.present(lemma, plural);
  if (present === undefined || wordAt(reading, word + 1) === "-") return written;
  const stated = verbs.finite({
    lemma,
    present,
    plural,
    group: wordsIn(reading, group.from, word + 1),
    unreal: unrealOf(factuality),
  });
  return group.to > word + 1 ? `${stated} ${wording(reading, { from: word + 1, to: group.to })}` : stated;
}

/**
 * Where a verb's label ends: after its object and the participants that follow closely. The words are kept as they
 * stand, since leaving some out can turn "found no trace of explosives" into its opposite.
 */
function complementEnd(reading: Reading, from: number, participants: readonly Participant[]): number {
  const { to: sentenceEnd } = sentenceAt(reading, from - 1);
  const { nouns, verbs } = wordingOf(reading);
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
    if (!isClose || (end > from && participant.to - from > MOST_WORDS_AFTER)) break;
    // "Plans to cut jobs" keeps its infinitive; what was said is an event of its own.
    if (participant.clause && !verbs.to.test(gap.at(-1)?.text ?? "")) break;
    end = participant.clause ? (reading.phraseOf[participant.to] ?? participant).to : through(participant);
  }
  const attached = end === from && attachment(reading, from, nouns.preposition);
  return pastHyphens(reading, attached ? through(attached) : end);
}

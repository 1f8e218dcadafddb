import { capitalised } from "../core/capitalised.js";
import { LABEL_NOTES, unrealOf } from "../core/label.js";
import { inLanguage } from "../core/language.js";
import { sentenceAt, type WordRange } from "../text/document.js";
import { attachment, inSentence, throughOf } from "./attachments.js";
import { bracketParts } from "./bracket-labels.js";
import { inNominative } from "./german-cases.js";
import type { Participant, Subject } from "./participants.js";
import { type Reading, wordAt, wording } from "./reading.js";
import type { Event } from "./triggers.js";
import { verbParts } from "./verb-labels.js";
import { isNoun } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

const QUOTES = /["“”„]|«\s?|\s?»/g;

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
  return capitalised(label) + note;
}

function withoutLoneQuote(label: string): string {
  return label.match(QUOTES)?.length === 1 ? label.replace(QUOTES, "") : label;
}

function nounParts(reading: Reading, event: Event, participants: readonly Participant[]): string[] {
  const { nouns, order } = wordingOf(reading);
  const phrase = reading.phraseOf[event.word] as WordRange;
  const whole = wording(reading, phrase);
  const head = order === "bracket" ? inNominative(whole, wordAt(reading, phrase.from - 1)) : whole;
  // In "the quake's epicentre" and "strike leaders", what follows the event is another thing.
  const own = { from: phrase.from, to: event.word + 1 };
  if (wordAt(reading, own.to) === "'s") return [wording(reading, own)];
  const attached = attachment(reading, phrase.to, nouns.preposition);
  if (attached)
    return [head + wording(reading, { from: phrase.from, to: throughOf(reading, attached).to }).slice(whole.length)];
  const outside = participants.filter(
    ({ from, to, clause, pronoun }) => !clause && !pronoun && (to <= phrase.from || from >= phrase.to),
  );
  const place = outside.find(({ role, entity }) => role === "place" && entity);
  // A German place with an article has the case, and often the preposition, of its own sentence: "auf der A7".
  const takesIn = place && (order !== "bracket" || place.from === place.entity?.from);
  if (takesIn && nouns.in) return [head, nouns.in, inSentence(reading, place)];
  // A bare "Fire" says too little, so it takes a name from its sentence.
  const { from, to } = sentenceAt(reading, event.word);
  const names = reading.nameOf
    .slice(from, to)
    .filter((name) => name && (name.to <= phrase.from || name.from >= phrase.to));
  const isBare = whole.replace(nouns.determiner, "").split(" ").length === 1;
  const named =
    place ??
    outside.find(({ entity }) => entity) ??
    (isBare
      ? (names.find((name) => name?.label === "place") ?? names.find((name) => name?.label === "organization"))
      : undefined);
  return [head, named ? `(${inSentence(reading, named).replace(nouns.determiner, "")})` : ""];
}

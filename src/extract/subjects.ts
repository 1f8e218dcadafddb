import { sentenceAt } from "../text/document.js";
import { bracketSubject } from "./bracket-subjects.js";
import { freeSubject } from "./free-subjects.js";
import type { Participant, Participants, Subject } from "./participants.js";
import { type Reading, wordAt } from "./reading.js";
import type { Event } from "./triggers.js";
import { isAdverb, isNoun, isPassive, verbEnd, verbGroupStart } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";
import type { Wording } from "./wording/wording.js";

type Finder = (
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  shared: Subject | undefined,
) => Subject | undefined;

const SUBJECT_BY_ORDER: Readonly<Record<Wording["order"], Finder>> = {
  fixed: (reading, event, participants, shared) =>
    byRole(reading, event, participants) ?? byPosition(reading, event, shared),
  free: freeSubject,
  bracket: bracketSubject,
};

/** What each verb's label opens with. Where the model names no one, the word order usually does. */
export function findSubjects(
  reading: Reading,
  events: readonly Event[],
  participants: Participants,
): Map<Event, Subject> {
  const subjects = new Map<Event, Subject>();
  let previous: Event | undefined;
  for (const event of events.filter(({ word }) => !isNoun(reading, word))) {
    const shared =
      previous && previous.word >= sentenceAt(reading, event.word).from ? subjects.get(previous) : undefined;
    const own = SUBJECT_BY_ORDER[wordingOf(reading).order](reading, event, participants.get(event) ?? [], shared);
    const subject = own && shared && previous && isSelfReport(reading, previous, own) ? shared : own;
    if (subject) subjects.set(event, wordingOf(reading).order === "fixed" ? whole(reading, subject) : subject);
    previous = event;
  }
  return subjects;
}

/** In "the FBI says that it found", "it" is the speaker. A pronoun that the model has resolved is left to it. */
function isSelfReport(reading: Reading, report: Event, { from, to, entity, role }: Subject): boolean {
  const { reports, pronouns } = wordingOf(reading);
  const opening = reports.that.test(wordAt(reading, report.word + 1)) ? report.word + 2 : report.word + 1;
  const isAnaphor = to === from + 1 && pronouns.self.test(wordAt(reading, from));
  return report.class === "REPORTING" && from === opening && isAnaphor && !entity && role === "agent";
}

function byRole(reading: Reading, { word }: Event, participants: readonly Participant[]): Subject | undefined {
  const core = participants.filter(
    ({ role, clause }) => !clause && (role === "agent" || role === "patient" || role === "recipient"),
  );
  const before = core.filter(
    ({ from, to }) => to <= word && !wordingOf(reading).pronouns.relative.test(wordAt(reading, to - 1)) && from < word,
  );
  const likeliest = (among: readonly Participant[]): Participant | undefined =>
    among.toSorted((a, b) => b.confidence - a.confidence)[0];
  return (
    likeliest(before.filter(({ role }) => (role === "agent") !== isPassive(reading, word))) ??
    likeliest(before) ??
    // "…, said the mayor."
    core.find(({ role, from }) => role === "agent" && from === verbEnd(reading, word))
  );
}

function byPosition(reading: Reading, { word }: Event, shared: Subject | undefined): Subject | undefined {
  const { nouns, verbs, pronouns } = wordingOf(reading);
  let before = verbGroupStart(reading, word) - 1;
  const { from } = sentenceAt(reading, word);
  while (before >= from && (reading.timeOf[before] || isAdverb(reading, before))) before--;
  if (before < from) return undefined;
  if (reading.timeOf[before + 1] && nouns.oblique.test(wordAt(reading, before))) before--;
  // After an aside, a sentence's first verb still belongs to its first phrase.
  if (wordAt(reading, before) === "," && !shared) return reading.timeOf[from] ? undefined : reading.phraseOf[from];
  if (verbs.coordinator.test(wordAt(reading, before))) return shared;
  if (wordAt(reading, before) === "from") return reading.phraseOf[before - 1];
  if (verbs.to.test(wordAt(reading, before))) return reading.phraseOf[before - 1] ? undefined : shared;
  if (pronouns.relative.test(wordAt(reading, before))) before -= wordAt(reading, before - 1) === "," ? 2 : 1;
  return reading.timeOf[before] ? undefined : reading.phraseOf[before];
}

/** In "the people on board died", the subject begins before the phrase next to the verb. */
function whole(reading: Reading, subject: Subject): Subject {
  const attached =
    !subject.entity && !subject.pronoun && wordingOf(reading).nouns.oblique.test(wordAt(reading, subject.from - 1));
  const governing = attached && !reading.timeOf[subject.from - 2] && reading.phraseOf[subject.from - 2];
  return governing ? { ...subject, from: governing.from, word: governing.to - 1 } : subject;
}

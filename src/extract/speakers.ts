import { groupBy } from "../core/group-by.js";
import { sentenceAt, type WordRange } from "../text/document.js";
import { throughOf } from "./attachments.js";
import { fullWording, type Participant, type Participants, type Subject } from "./participants.js";
import { type Reading, wordAt, wording, wordsIn } from "./reading.js";
import { isReport } from "./reporting.js";
import type { Event } from "./triggers.js";
import { verbGroupStart } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

/** Who says what stands at a word, where its sentence attributes it to someone. */
export function findSpeakers(
  reading: Reading,
  events: readonly Event[],
  participants: Participants,
): (word: number) => string | undefined {
  const {
    order,
    reports: { aside },
  } = wordingOf(reading);
  const reports = events
    .filter((event) => isReport(reading, event))
    .flatMap((event) => {
      const source = sourceOf(reading, participants.get(event) ?? []) ?? accordingTo(reading, event);
      if (!source || (source.pronoun && !source.entity)) return [];
      // "…, the mayor said" and "…," said the mayor" report what comes before them.
      const opens = Math.min(source.from, order === "free" ? verbGroupStart(reading, event.word) : event.word);
      // The other languages put the verb first in such an aside, or open it with a word such as "wie".
      const mayTrail = order === "fixed" || opens < source.from || /\p{L}/u.test(wordAt(reading, opens - 1));
      const trailing =
        mayTrail &&
        aside.test(wordAt(reading, opens - 1)) &&
        !participants.get(event)?.some(({ clause, word }) => clause && word > event.word);
      return [
        {
          word: event.word,
          opens,
          trailing,
          closes: reachOf(reading, opens, event.word),
          speaker:
            order === "fixed" || source.entity
              ? fullWording(reading, source)
              : wording(reading, throughOf(reading, source)),
        },
      ];
    });
  const bySentence = groupBy(reports, (report) => reading.sentenceOf[report.word]);
  return (word) => {
    const own = bySentence.get(reading.sentenceOf[word]) ?? [];
    return (
      (
        own.findLast((report) => report.word < word && word < report.closes && !report.trailing) ??
        own.find((report) => report.trailing && word < report.opens)
      )?.speaker ?? citedSource(reading, sentenceAt(reading, word))
    );
  };
}

/** The model gives the role to both halves of "la alcaldesa, Marta Gil", outside English. The name says more. */
function sourceOf(reading: Reading, participants: readonly Participant[]): Participant | undefined {
  const agents = participants.filter(({ role, clause }) => role === "agent" && !clause);
  const person = wordingOf(reading).order !== "fixed" && agents.find(({ entity }) => entity?.mention.type === "person");
  return person || agents[0];
}

/** The source that a preposition names for a whole sentence, as in "según la policía" and "der Polizei zufolge". */
function citedSource(reading: Reading, { from, to }: WordRange): string | undefined {
  const { beforeSource, afterSource } = wordingOf(reading).reports;
  if (!beforeSource) return undefined;
  for (let word = from; word < to; word++) {
    if (afterSource?.test(wordAt(reading, word)) && reading.phraseOf[word - 1])
      return wording(reading, reading.phraseOf[word - 1] as WordRange);
    // Inside a phrase, the Italian "secondo" is the ordinal.
    if (reading.phraseOf[word] && reading.phraseOf[word]?.from !== word) continue;
    const start = [3, 2, 1].map((size) => word + size).find((end) => beforeSource.test(wordsIn(reading, word, end)));
    const phrase = start !== undefined && start < to && !reading.timeOf[start] && reading.phraseOf[start];
    if (phrase) return wording(reading, { from: start, to: throughOf(reading, phrase).to });
  }
  return undefined;
}

/** In "The crash, which police said was caused by ice, closed the road", the police speak only up to the comma. */
function reachOf(reading: Reading, opens: number, verb: number): number {
  const { to } = sentenceAt(reading, verb);
  if (!wordingOf(reading).reports.relative.test(wordAt(reading, opens - 1)) || wordAt(reading, opens - 2) !== ",")
    return to;
  let end = verb;
  while (end < to && wordAt(reading, end) !== ",") end++;
  return end;
}

function accordingTo(reading: Reading, { word }: Event): Subject | undefined {
  return wordingOf(reading).reports.accordingTo.test(wordAt(reading, word)) ? reading.phraseOf[word + 2] : undefined;
}

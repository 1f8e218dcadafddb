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
  const participantEnds = new Set([...participants.values()].flat().map(({ to }) => to));
  const citedAt = (word: number): string | undefined => {
    const source = citedSource(reading, sentenceAt(reading, word));
    return source && wording(reading, holderOf(reading, source, participantEnds) ?? source);
  };
  return (word) => {
    const own = bySentence.get(reading.sentenceOf[word]) ?? [];
    return (
      (
        own.findLast((report) => report.word < word && word < report.closes && !report.trailing) ??
        own.find((report) => report.trailing && word < report.opens)
      )?.speaker ?? citedAt(word)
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
function citedSource(reading: Reading, { from, to }: WordRange): WordRange | undefined {
  const { reports, pronouns } = wordingOf(reading);
  const { beforeSource, afterSource } = reports;
  // "Selon lui" names no one.
  const known = (source: WordRange | undefined): WordRange | undefined =>
    source && !pronouns.any.test(wordsIn(reading, source.from, source.to)) ? source : undefined;
  if (!beforeSource) return undefined;
  for (let word = from; word < to; word++) {
    if (afterSource?.test(wordAt(reading, word)) && reading.phraseOf[word - 1])
      return known(reading.phraseOf[word - 1]);
    // Inside a phrase, the Italian "secondo" is the ordinal.
    if (reading.phraseOf[word] && reading.phraseOf[word]?.from !== word) continue;
    const start = [3, 2, 1].map((size) => word + size).find((end) => beforeSource.test(wordsIn(reading, word, end)));
    const phrase = start !== undefined && start < to && !reading.timeOf[start] && reading.phraseOf[start];
    if (phrase) return known({ from: start, to: throughOf(reading, phrase).to });
  }
  return undefined;
}

/**
 * The name in "la consejera de Interior, Marta Gil," or "Innenminister Karl Huber". In "según el fiscal, Juan Gil, de 45
 * años, huyó", the name takes part in an event, and is another person's.
 */
function holderOf(reading: Reading, source: WordRange, participantEnds: ReadonlySet<number>): WordRange | undefined {
  const { from, to } = source;
  if (!wordingOf(reading).reports.office?.test(wordsIn(reading, from, to))) return undefined;
  const ending = reading.nameOf[to - 1];
  if (ending?.label === "person" && !wordingOf(reading).nouns.of.test(wordAt(reading, ending.from - 1))) return ending;
  const name = wordAt(reading, to) === "," ? reading.nameOf[to + 1] : undefined;
  if (name?.label !== "person" || !/^[,.]$/.test(wordAt(reading, name.to))) return undefined;
  return participantEnds.has(name.to) ? undefined : name;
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

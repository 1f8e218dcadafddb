import { groupBy } from "../core/group-by.js";
import { nameOf, type Participants } from "./participants.js";
import { type Reading, wordAt } from "./reading.js";
import type { Subject } from "./subjects.js";
import type { Event } from "./triggers.js";

/** TimeML classes these as intentions, but they too put words in someone's mouth. */
const CLAIMING =
  /^(?:den(?:y|ie[sd]|ying)|(?:blam|accus|alleg|argu|conclud)(?:e[sd]?|ing)|(?:claim|warn|insist|suspect|reject|confirm|admit|admitt)(?:s|ed|ing)?)$/;
const MARKS_ASIDE = /^(?:[,"”'’]|'')$/;

function isSpeech(reading: Reading, event: Event): boolean {
  return (event.class === "REPORTING" || CLAIMING.test(wordAt(reading, event.word))) && !reading.phraseOf[event.word];
}

/** Who says what stands at a word, where its sentence attributes it to someone. */
export function findSpeakers(
  reading: Reading,
  events: readonly Event[],
  participants: Participants,
): (word: number) => string | undefined {
  const reports = events
    .filter((event) => isSpeech(reading, event))
    .flatMap((event) => {
      const source =
        participants.get(event)?.find(({ role, clause }) => role === "agent" && !clause) ?? accordingTo(reading, event);
      if (!source || (source.pronoun && !source.entity)) return [];
      // "…, the mayor said" and "…," said the mayor" report what comes before them.
      const opens = Math.min(source.from, event.word);
      const trailing =
        MARKS_ASIDE.test(wordAt(reading, opens - 1)) &&
        !participants.get(event)?.some(({ clause, word }) => clause && word > event.word);
      return [{ word: event.word, opens, trailing, speaker: nameOf(reading, source) }];
    });
  const bySentence = groupBy(reports, (report) => reading.sentenceOf[report.word]);
  return (word) => {
    const own = bySentence.get(reading.sentenceOf[word]) ?? [];
    return (
      own.findLast((report) => report.word < word && !report.trailing) ??
      own.find((report) => report.trailing && word < report.opens)
    )?.speaker;
  };
}

function accordingTo(reading: Reading, { word }: Event): Subject | undefined {
  return wordAt(reading, word) === "according" ? reading.phraseOf[word + 2] : undefined;
}

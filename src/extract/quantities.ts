import type { WordRange } from "../text/document.js";
import type { Participant } from "./participants.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import type { Event } from "./triggers.js";
import { wordingOf } from "./wording/index.js";

/** The counted phrases of an event, such as "at least nine people" or "80 deaths". Few corpora label them, and numerals are plain. */
export function quantitiesOf(reading: Reading, event: Event, participants: readonly Participant[]): WordRange[] {
  if (participants.some(({ role }) => role === "quantity")) return [];
  const affected = participants.filter(({ role, clause }) => role === "patient" && !clause);
  const { number, hedge, year } = wordingOf(reading).quantities;
  const own = reading.phraseOf[event.word];
  return [...(own ? [own] : []), ...affected].filter(({ from, to }) => {
    let first = from;
    while (first < to - 1 && hedge.test(wordAt(reading, first))) first++;
    const word = wordAt(reading, first);
    return (
      number.test(word) &&
      !year.test(wordsIn(reading, first, to)) &&
      !reading.timeOf[first] &&
      (wordAt(reading, first + 1) !== "-" || number.test(wordAt(reading, first + 2)))
    );
  });
}

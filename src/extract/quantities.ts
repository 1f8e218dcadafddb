import type { WordRange } from "../text/document.js";
import type { Participant } from "./participants.js";
import { type Reading, wordAt } from "./reading.js";
import type { Event } from "./triggers.js";

const NUMBER =
  /^(?:[$£€¥]|\d[\d.,]*(?:m|bn|k)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:dozen|score|hundred|thousand|[mb]illion)s?)$/;
const HEDGE =
  /^(?:at|least|most|more|fewer|less|than|about|around|nearly|almost|over|some|up|to|roughly|an|estimated|another)$/;
const YEAR = /^(?:19|20)\d\d$/;

/** The counted phrases of an event, such as "at least nine people" or "80 deaths". Few corpora label them, and numerals are plain. */
export function quantitiesOf(reading: Reading, event: Event, participants: readonly Participant[]): WordRange[] {
  if (participants.some(({ role }) => role === "quantity")) return [];
  const affected = participants.filter(({ role, clause }) => role === "patient" && !clause);
  const own = reading.phraseOf[event.word];
  return [...(own ? [own] : []), ...affected].filter(({ from, to }) => {
    let first = from;
    while (first < to - 1 && HEDGE.test(wordAt(reading, first))) first++;
    const word = wordAt(reading, first);
    return (
      NUMBER.test(word) &&
      !YEAR.test(word) &&
      !reading.timeOf[first] &&
      (wordAt(reading, first + 1) !== "-" || NUMBER.test(wordAt(reading, first + 2)))
    );
  });
}

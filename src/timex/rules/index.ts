import type { TimeType } from "../../core/vocabulary.js";
import type { Context, Reading, Rule } from "../rule.js";
import * as durations from "./durations.js";
import { PART_OF_DAY } from "./lexicon.js";
import * as modifiers from "./modifiers.js";
import * as named from "./named-dates.js";
import * as numbered from "./numbered-dates.js";
import * as relative from "./relative-dates.js";
import * as sets from "./sets.js";
import * as times from "./times-of-day.js";
import * as weekdays from "./weekdays.js";

/** The first rule that makes something of a phrase gives its value. */
const RULES: readonly Rule[] = [
  relative.present,
  relative.past,
  relative.future,
  relative.oneDay,
  relative.namedDay,

  sets.frequency,
  sets.namedSet,
  sets.every,
  sets.rate,

  numbered.year,
  numbered.yearOfEra,
  numbered.decade,
  numbered.century,
  numbered.numericDate,
  numbered.numericMonth,
  numbered.rangeOpening,
  numbered.rangeClosing,

  named.holiday,
  weekdays.weekday,
  weekdays.weekend,
  weekdays.weekdayBeside,
  named.month,
  named.monthAndDay,
  named.season,
  named.quarterOrHalf,
  weekdays.weekOfDate,
  weekdays.nthOfPeriod,
  named.dayOfMonth,

  times.tonight,
  times.relativePartOfDay,
  times.nightBefore,
  times.clockOrLength,

  relative.lengthAsDate,
  relative.comparedPeriod,
  durations.oneUnit,
  relative.steppedUnit,
  relative.steppedHalf,
  relative.fromNow,
  relative.fromThen,
  durations.length,
  durations.compoundLength,
  durations.ordinalLength,
  durations.numberedDay,
  durations.indefiniteLength,

  modifiers.roughly,
  modifiers.moreThan,
  modifiers.lessThan,
  modifiers.atLeast,
  modifiers.atMost,
  modifiers.filler,
  modifiers.start,
  modifiers.middle,
  modifiers.end,

  times.clockTime,
  times.partOfNamedDay,
  weekdays.weekdayAndDate,
  relative.fromDate,
];

/** Rules read parts of a phrase by the same rules. This caps the work, which nonsense could make exponential. */
const MOST_READINGS = 60;

export function read(phrase: string, surroundings: Omit<Context, "read">): Reading | undefined {
  let readings = 0;
  const readIn = (words: string, outer: Omit<Context, "read">): Reading | undefined => {
    if (++readings > MOST_READINGS) return undefined;
    const bare = words.replace(/^the /, "");
    const context: Context = {
      ...outer,
      definite: outer.definite || bare !== words || /\bthe$/.test(outer.before),
      before: outer.before.replace(/ ?\bthe$/, ""),
      read: (part, changes) => readIn(part, { ...context, definite: false, ...changes }),
    };
    for (const { pattern, read } of RULES) {
      const groups = pattern.exec(bare)?.slice(1);
      const reading = groups && read(groups, context);
      if (reading) return reading;
    }
    return undefined;
  };
  return readIn(phrase, surroundings);
}

const UNRESOLVED: Readonly<Record<TimeType, string>> = {
  DATE: "XXXX-XX-XX",
  TIME: "XXXX-XX-XXTXX:XX",
  DURATION: "PXX",
  SET: "PXX",
};
const TIME_WORD =
  /\b(?:second|minute|hour|morning|afternoon|evening|night|week|month|year|decade|centur|season|period|time|era\b|age\b|eve\b|holiday|date\b|term\b|ramadan|eid\b|diwali|passover|hanukkah|lent\b)|days?\b/;
/** Beside these words, a part of the phrase is not the time that the whole names: "the day after the vote". */
const SHIFTS_THE_TIME =
  /\b(?:before|after|since|from|eve|ago|later|earlier|every|each|next|last|previous|following|day|week|month|year|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d+th|second|anniversary|lunar|chinese|orthodox)\b/;
/** "Two days after | surgery" and "the evening | of the vote" are placed by the words that would be skipped. */
const LEANS_ON_REST = new RegExp(`\\b(?:before|after)\\|.|^(?:the )?${PART_OF_DAY}\\|of `);
const NAMES_NO_TIME = /^(?:the )?(?:day|night|week|month|year|time|period|second|past|\d{1,3}(?:th)?)$/;
const MOST_WORDS_SKIPPED = 3;

/** For a phrase that no rule reads whole: its longest part that one does, else an unresolved value, else nothing. */
export function readLoosely(phrase: string, context: Omit<Context, "read">): Reading | undefined {
  const words = phrase.split(" ");
  for (let skipped = 1; skipped <= Math.min(MOST_WORDS_SKIPPED, words.length - 1); skipped++) {
    for (let first = skipped; first >= 0; first--) {
      const end = words.length - skipped + first;
      const part = words.slice(first, end).join(" ");
      const reading = NAMES_NO_TIME.test(part) ? undefined : read(part, context);
      const [leading, trailing] = [words.slice(0, first).join(" "), words.slice(end).join(" ")];
      const isShifted = SHIFTS_THE_TIME.test(`${leading} ${trailing}`) || LEANS_ON_REST.test(`${part}|${trailing}`);
      if (reading && (reading.type === "DURATION" || !isShifted)) return reading;
    }
  }
  return TIME_WORD.test(phrase) ? { type: context.guess, value: UNRESOLVED[context.guess] } : undefined;
}

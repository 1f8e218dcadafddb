import type { CalendarUnit } from "../calendar.js";
import type { Which } from "../occurrence.js";

// Patterns are written for phrases in their plain form: lower-case English, numbers in digits, ordinals in "th".

export const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
export const WEEKDAY = "(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)";
export const SEASON = "(?:spring|summer|autumn|fall|winter)";
export const DAY_NUMBER = "(?:[0-2]?\\d|3[01])(?:th)?";
export const ORDINAL = "(?:\\d+th|second)";
export const RANGE_WORD = "(?:to|through|thru|until|till|and|or|-)";

export function monthNumber(name = ""): number {
  return "jan feb mar apr may jun jul aug sep oct nov dec".indexOf(name.slice(0, 3)) / 4 + 1;
}

export function weekdayNumber(name = ""): number {
  return "mon tue wed thu fri sat sun".indexOf(name.slice(0, 3)) / 4 + 1;
}

/** From 0 for spring. */
export function seasonNumber(name = ""): number {
  return ["spring", "summer", "fall", "winter"].indexOf(name.replace("autumn", "fall"));
}

export function ordinalNumber(word = ""): number {
  return word === "second" ? 2 : Number.parseInt(word, 10);
}

/** A pattern for any key of a table. */
export function anyOf(table: Readonly<Record<string, unknown>>): string {
  return `(?:${Object.keys(table).join("|")})`;
}

export const PARTS_OF_DAY: Readonly<Record<string, string>> = {
  morning: "MO",
  dawn: "MO",
  "pre dawn": "MO",
  predawn: "MO",
  daybreak: "MO",
  sunrise: "MO",
  "early hours": "MO",
  "small hours": "MO",
  lunchtime: "MI",
  afternoon: "AF",
  evening: "EV",
  dusk: "EV",
  sunset: "EV",
  sundown: "EV",
  nightfall: "EV",
  night: "NI",
  overnight: "NI",
  daytime: "DT",
};
export const PART_OF_DAY = anyOf(PARTS_OF_DAY);

export const WHICH_WORDS: Readonly<Record<string, Which>> = {
  last: "last",
  "this past": "past",
  past: "past",
  this: "this",
  current: "this",
  present: "this",
  next: "next",
  "this coming": "next",
  coming: "next",
  upcoming: "next",
  forthcoming: "next",
  previous: "preceding",
  prior: "preceding",
  preceding: "preceding",
  following: "following",
  subsequent: "following",
  that: "that",
  same: "that",
  "that same": "that",
};
export const WHICH = anyOf(WHICH_WORDS);

export type Unit = Exclude<CalendarUnit, "season" | "half"> | "second" | "minute" | "hour";

/** Each word for a length of time, as a count of a unit. */
const UNIT_WORDS: Readonly<Record<string, readonly [Unit, number]>> = {
  second: ["second", 1],
  sec: ["second", 1],
  minute: ["minute", 1],
  min: ["minute", 1],
  hour: ["hour", 1],
  hr: ["hour", 1],
  day: ["day", 1],
  night: ["day", 1],
  weekend: ["weekend", 1],
  week: ["week", 1],
  fortnight: ["week", 2],
  month: ["month", 1],
  quarter: ["quarter", 1],
  year: ["year", 1],
  yr: ["year", 1],
  decade: ["decade", 1],
  century: ["century", 1],
  millennium: ["millennium", 1],
};
export const UNIT = anyOf(UNIT_WORDS);
export const UNITS = `(?:${UNIT}s|centuries|millennia)`;

export function unitOf(word = ""): readonly [Unit, number] {
  const singular = word.replace("centuries", "century").replace("millennia", "millennium").replace(/s$/, "");
  return UNIT_WORDS[singular] ?? ["day", Number.NaN];
}

export function isClockUnit(unit: Unit): unit is "second" | "minute" | "hour" {
  return unit === "second" || unit === "minute" || unit === "hour";
}

import { FixedOffsetZone } from "luxon";
import type { Interval } from "../core/interval.js";
import { remembering } from "../core/remembering.js";
import { type CalendarUnit, DAY, dateOf, endOf, HOUR, MINUTE, publicationOf } from "./calendar.js";
import { wordingOf } from "./wordings.js";

/** First hour, last hour and slack. People differ on when an evening begins, so each is as wide as anyone means it. */
const PARTS_OF_DAY: Readonly<Record<string, readonly [number, number, number]>> = {
  MO: [0, 12, 7],
  MI: [11, 14, 1],
  AF: [12, 19, 3],
  EV: [16, 24, 4],
  NI: [17, 31, 7],
  DT: [5, 21, 5],
};

/** First month, counted from January of the value's year; length and slack, in months. */
type SeasonSpan = readonly [number, number, number];
// "The winter of 1994" may be the one that ends or the one that begins in that year.
const NORTHERN_SEASONS: Readonly<Record<string, SeasonSpan>> = {
  SP: [2, 4, 1],
  SU: [5, 4, 1],
  FA: [8, 4, 1],
  WI: [0, 15, 12],
};
const SEASONS_OF_EITHER_HEMISPHERE: Readonly<Record<string, SeasonSpan>> = {
  SP: [2, 10, 7],
  SU: [-1, 16, 13],
  FA: [2, 10, 7],
  WI: [0, 15, 12],
};

const LEAST_APPROXIMATION = 30 * MINUTE;

/** The publisher's day. */
export function publicationInterval(published: string | undefined): Interval | undefined {
  return publicationOf(published) && intervalOf(published?.slice(0, 10) ?? "", published);
}

/**
 * The instants that a date or time value covers, in the zone that it states or else the publisher's. There are none
 * for a duration, a set, a vague or unresolved value, or one that `mod` leaves open at one end.
 */
export function intervalOf(
  value: string,
  published: string | undefined,
  mod?: string,
  language = "en",
): Interval | undefined {
  const [, date = "", time, zone] = /^([^T]+)(?:T([A-Z]{2}|[\d:.]+)(Z|[+-]\d\d(?::\d\d)?)?)?$/.exec(value) ?? [];
  if (mod !== undefined && /BEFORE|AFTER/.test(mod)) return undefined;
  const stated = zone && FixedOffsetZone.parseSpecifier(`UTC${zone.replace("Z", "")}`)?.offset(0);
  const offset = typeof stated === "number" ? stated : (publicationOf(published)?.offset ?? 0);
  const days = daysOf(
    date.replace(/(?<=\d)(?:-W?XX|-[QH]X|-X|X)+$/, ""),
    wordingOf(language).hemisphereAt(offset) === "north",
  );
  const local = days && time && days.end - days.start === DAY ? withinDay(days.start, time) : days;
  if (!local) return undefined;
  const margin = mod === "APPROX" ? Math.max(local.end - local.start, LEAST_APPROXIMATION) : 0;
  const slack = (local.slack ?? 0) + 2 * margin;
  const shift = offset * MINUTE;
  return { start: local.start - shift - margin, end: local.end - shift + margin, ...(slack > 0 && { slack }) };
}

function daysOf(date: string, northern: boolean): Interval | undefined {
  return (northern ? daysInTheNorth : daysAnywhere)(date);
}

// A feed names the same few days over and over, and Luxon is slow to add.
const daysInTheNorth = remembering((date: string) => readDays(date, true));
const daysAnywhere = remembering((date: string) => readDays(date, false));

function readDays(date: string, northern: boolean): Interval | undefined {
  const [, era, digits, part = "", rest = ""] = /^(BC)?(\d{1,4})(?:-(\w+)(?:-(\w+))?)?$/.exec(date) ?? [];
  if (digits === undefined || (digits.length < 4 && (era || part))) return undefined;
  const year = era ? 1 - Number(digits) : Number(digits.padEnd(4, "0"));
  const number = Number(part.slice(1));
  const whole = (unit: CalendarUnit, parts: Parameters<typeof dateOf>[0]): Interval | undefined => {
    const start = dateOf(parts);
    return start && { start: start.toMillis(), end: endOf({ unit, start }).toMillis() };
  };
  if (!part) return whole((["millennium", "century", "decade"] as const)[digits.length - 1] ?? "year", { year });
  if (/^\d\d$/.test(part)) return whole(rest ? "day" : "month", { year, month: Number(part), day: Number(rest || 1) });
  if (/^Q\d$/.test(part)) return whole("quarter", { year, month: 3 * number - 2 });
  if (/^H\d$/.test(part)) return whole("half", { year, month: 6 * number - 5 });
  if (/^W\d+$/.test(part)) {
    const week = { weekYear: year, weekNumber: number };
    if (rest !== "WE") return whole(rest ? "day" : "week", { ...week, weekday: Number(rest || 1) as 1 });
    // A weekend may be meant from Friday evening.
    const weekend = whole("weekend", { ...week, weekday: 6 });
    return weekend && { start: weekend.start - 7 * HOUR, end: weekend.end, slack: 7 * HOUR };
  }
  return seasonOf(year, part, northern);
}

function seasonOf(year: number, code: string, northern: boolean): Interval | undefined {
  const seasons = northern ? NORTHERN_SEASONS : SEASONS_OF_EITHER_HEMISPHERE;
  const span = code.length === 2 ? seasons[code] : undefined;
  const start = span && dateOf({ year })?.plus({ months: span[0] });
  if (!span || !start) return undefined;
  return { start: start.toMillis(), end: start.plus({ months: span[1] }).toMillis(), slack: span[2] * 31 * DAY };
}

function withinDay(midnight: number, time: string): Interval | undefined {
  if (time === "XX") return { start: midnight, end: midnight + DAY, slack: DAY };
  const part = PARTS_OF_DAY[time];
  if (part) return { start: midnight + part[0] * HOUR, end: midnight + part[1] * HOUR, slack: part[2] * HOUR };
  const [hours = Number.NaN, minutes, seconds] = time.split(":").map(Number);
  const start = midnight + hours * HOUR + (minutes ?? 0) * MINUTE + Math.floor(seconds ?? 0) * 1000;
  const length = minutes === undefined ? HOUR : seconds === undefined ? MINUTE : 1000;
  return hours <= 24 && Number.isFinite(start) ? { start, end: start + length } : undefined;
}

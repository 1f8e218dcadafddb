import { type DateObjectUnits, DateTime } from "luxon";

// All arithmetic is on wall-clock dates held as UTC; the publisher's offset is applied only to get instants.
// Naming a locale saves Luxon from asking the machine for one.
const WALL_CLOCK = { zone: "utc", locale: "en-US" } as const;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const SEASONS = ["SP", "SU", "FA", "WI"] as const;

interface UnitOfCalendar {
  readonly length: readonly [size: number, unit: "days" | "months" | "years"];
  readonly startOf: (date: DateTime) => DateTime;
  readonly spell: (start: DateTime) => string;
  readonly unknown: string;
}

export function pad(number: number, width = 2): string {
  return String(number).padStart(width, "0");
}

const week = (start: DateTime): string => `${pad(start.weekYear, 4)}-W${pad(start.weekNumber)}`;

function partOfYear(months: number, unknown: string, spell: (start: DateTime) => string): UnitOfCalendar {
  return {
    length: [months, "months"],
    startOf: (date) => date.set({ month: date.month - ((date.month - 1) % months), day: 1 }),
    spell: (start) => `${pad(start.year, 4)}-${spell(start)}`,
    unknown: `XXXX-${unknown}`,
  };
}

function runOfYears(digits: number): UnitOfCalendar {
  const years = 10 ** (4 - digits);
  return {
    length: [years, "years"],
    startOf: (date) => date.set({ year: date.year - (date.year % years), month: 1, day: 1 }),
    spell: (start) => pad(start.year, 4).slice(0, digits),
    unknown: "X".repeat(digits),
  };
}

/** From the finest to the coarsest. */
const UNITS = {
  day: {
    length: [1, "days"],
    startOf: (date) => date,
    spell: (start) => `${pad(start.year, 4)}-${pad(start.month)}-${pad(start.day)}`,
    unknown: "XXXX-XX-XX",
  },
  weekend: {
    length: [2, "days"],
    startOf: (date) => date.set({ weekday: 6 }),
    spell: (start) => `${week(start)}-WE`,
    unknown: "XXXX-WXX-WE",
  },
  week: { length: [7, "days"], startOf: (date) => date.set({ weekday: 1 }), spell: week, unknown: "XXXX-WXX" },
  month: partOfYear(1, "XX", (start) => pad(start.month)),
  quarter: partOfYear(3, "QX", (start) => `Q${start.quarter}`),
  // A season begins where it is told to, since that depends on the hemisphere; it is spelt as in the north.
  season: { ...partOfYear(3, "XX", (start) => SEASONS[start.quarter - 1] ?? "XX"), startOf: (date) => date },
  half: partOfYear(6, "HX", (start) => `H${Math.ceil(start.month / 6)}`),
  year: runOfYears(4),
  decade: runOfYears(3),
  century: runOfYears(2),
  millennium: runOfYears(1),
} as const satisfies Record<string, UnitOfCalendar>;

export type CalendarUnit = keyof typeof UNITS;
const FINEST_FIRST = Object.keys(UNITS);

/** One day, week, month or the like. */
export interface Period {
  readonly unit: CalendarUnit;
  readonly start: DateTime;
}

export function dateOf(parts: DateObjectUnits): DateTime | undefined {
  if (!Object.values(parts).every(Number.isSafeInteger)) return undefined;
  const date = DateTime.fromObject(parts, WALL_CLOCK);
  return date.isValid ? date : undefined;
}

/** The period that holds a day, if TIMEX3 can spell it. */
export function periodAt(unit: CalendarUnit, day: DateTime | undefined): Period | undefined {
  return day && day.year >= 0 && day.year <= 9999 ? { unit, start: UNITS[unit].startOf(day) } : undefined;
}

export function addUnits(day: DateTime, count: number, unit: CalendarUnit): DateTime {
  return addLengths(day, count, UNITS[unit === "weekend" ? "week" : unit]);
}

function addLengths(day: DateTime, count: number, { length: [size, unit] }: UnitOfCalendar): DateTime {
  // A day in UTC has one length, and Luxon's `plus` is slow to find that out.
  if (unit === "days") return DateTime.fromMillis(day.toMillis() + count * size * DAY, WALL_CLOCK);
  return day.plus({ [unit]: count * size });
}

/** The period `count` periods from the one that holds a day. */
export function periodFrom(day: DateTime | undefined, count: number, unit: CalendarUnit): Period | undefined {
  return periodAt(unit, day && count !== 0 ? addUnits(day, count, unit) : day);
}

export function endOf({ unit, start }: Period): DateTime {
  return addLengths(start, 1, UNITS[unit]);
}

export function isCoarser(unit: CalendarUnit, than: CalendarUnit): boolean {
  return FINEST_FIRST.indexOf(unit) > FINEST_FIRST.indexOf(than);
}

export function spell({ unit, start }: Period): string {
  return UNITS[unit].spell(start);
}

export function spellUnknown(unit: CalendarUnit): string {
  return UNITS[unit].unknown;
}

export interface Publication {
  /** The publisher's day. */
  readonly day: DateTime;
  /** The publisher's UTC offset, in minutes. */
  readonly offset: number;
  /** The publisher's clock, where the date has one. */
  readonly moment?: DateTime;
}

// Every time of an article asks for the same one.
let latest: { readonly published?: string; readonly publication?: Publication } = {};

export function publicationOf(published: string | undefined): Publication | undefined {
  if (published !== latest.published) latest = { published, publication: parsePublication(published) };
  return latest.publication;
}

function parsePublication(published: string | undefined): Publication | undefined {
  if (published === undefined || !/^\d{4}-\d\d-\d\d/.test(published)) return undefined;
  const instant = DateTime.fromISO(published, { ...WALL_CLOCK, setZone: true });
  if (!instant.isValid) return undefined;
  const moment = instant.toUTC(0, { keepLocalTime: true });
  return { day: moment.startOf("day"), offset: instant.offset, moment: published.includes("T") ? moment : undefined };
}

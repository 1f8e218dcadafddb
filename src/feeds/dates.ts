import { DateTime } from "luxon";
import { monthNamed } from "./month-names.js";
import type { DateOrder, FetchOptions } from "./options.js";
import { quoted } from "./reading.js";

// `Date` and chrono-node fill in what a date leaves out and pass over what they cannot read. Here, a date is either
// read in full or has a problem.

export type DateReading = { readonly iso: string } | { readonly problem: string };

const ISO = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-](?:0\d|1[0-4]):?[0-5]\d)?)?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:T?(\d\d)(\d\d)(\d\d)?(Z|[+-]\d{2,4})?)?$/;
const EPOCH = /^(?:\d{9,10}(?:\.\d+)?|\d{12,13})$/;
const CLOCK =
  /(?:T|(?<!\d))(?<hour>\d{1,2})(?:[:h](?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?|(?=\s*[ap]\.?m\b))\s*(?:(?<half>[ap])\.?m\b\.?)?\s*(?:(?:GMT|UTC)?\s?(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>\d\d?))?(?![\d/.])|(?!Uhr)(?<zone>[A-Z]{1,5})\b(?!\.? \d\d?\b))?/i;

/** Hours from UTC. Names with several meanings, such as IST, are left out. */
const ZONES: Readonly<Record<string, number>> = {
  ...{ Z: 0, UT: 0, UTC: 0, GMT: 0, EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 },
  ...{ WET: 0, WEST: 1, BST: 1, CET: 1, CEST: 2, MEZ: 1, MESZ: 2, EET: 2, EEST: 3, MSK: 3, SAST: 2, HKT: 8, SGT: 8 },
  ...{ JST: 9, KST: 9, AWST: 8, ACST: 9.5, ACDT: 10.5, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13, HST: -10 },
};

const YEAR_FIRST = /(?<!\d)(\d{4})\s?[-/.年년]\s?(\d\d?)\s?[-/.月월]\s?(\d\d?)(?!\d)/;
const YEAR_LAST = /(?<!\d)(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;
const NAMED_MONTH = [
  /(?<!\d)(?<day>\d\d?)(?:st|nd|rd|th|er|º|\.)?[\s/-]*(?:de |of )?(?<month>\p{L}{3,})[.,\s/-]*(?:de )?(?<year>\d{4}|\d\d)(?!\d)/iu,
  /(?<month>\p{L}{3,})[.\s/-]*(?<day>\d\d?)(?:st|nd|rd|th)?[,\s/-]+(?<year>\d{4})(?!\d)/iu,
  /(?<!\d)(?<year>\d{4})[.\s/-]+(?<month>\p{L}{3,})[.\s/-]+(?<day>\d\d?)(?!\d)/u,
];

const UNREADABLE = "cannot be read as a day, month and year; write it like 2024-03-05";

interface Day {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

function fullYear(digits: string | undefined): number {
  const year = Number(digits);
  return digits?.length === 2 ? year + (year < 50 ? 2000 : 1900) : year;
}

function numericDay(match: RegExpExecArray, given: DateOrder | undefined): Day | string {
  const [first, second] = [Number(match[1]), Number(match[3])];
  // A two-digit year could also be the first number. No country writes the month first with dots.
  const evident = match[4]?.length === 4 && (first > 12 || second > 12 || first === second || match[2] === ".");
  const order = given ?? (evident ? (second > 12 ? "mdy" : "dmy") : undefined);
  if (order === undefined) return "is ambiguous; write it like 2024-03-05, or pass --date-order dmy or mdy";
  const [day, month] = order === "dmy" ? [first, second] : [second, first];
  return { year: fullYear(match[4]), month, day };
}

/** The day in a text whose time has been taken out, or the problem with it. */
function dayIn(text: string, order: DateOrder | undefined): Day | string {
  const isWhole = (match: RegExpExecArray | null): match is RegExpExecArray =>
    match !== null && !/\d/.test(text.replace(match[0], ""));
  const yearFirst = YEAR_FIRST.exec(text);
  if (isWhole(yearFirst)) return { year: Number(yearFirst[1]), month: Number(yearFirst[2]), day: Number(yearFirst[3]) };
  const yearLast = YEAR_LAST.exec(text);
  if (isWhole(yearLast)) return numericDay(yearLast, order);
  for (const pattern of NAMED_MONTH) {
    const match = pattern.exec(text);
    if (!isWhole(match) || match.groups?.month === undefined) continue;
    const month = monthNamed(match.groups.month);
    if (month !== undefined) return { year: fullYear(match.groups.year), month, day: Number(match.groups.day) };
  }
  return UNREADABLE;
}

function pad(value: number | string | undefined, width = 2): string {
  return String(value ?? 0).padStart(width, "0");
}

/** The ISO spelling of a time; nothing if its zone is unknown, since then only its day is certain. */
function isoTime(clock: Readonly<Record<string, string | undefined>>): string {
  const hour = Number(clock.hour);
  const afternoon = clock.half?.toLowerCase() === "p" ? 12 : 0;
  const time = `T${pad(clock.half && hour <= 12 ? (hour % 12) + afternoon : hour)}:${pad(clock.minute)}:${pad(clock.second)}`;
  if (clock.sign === undefined && clock.zone === undefined) return time;
  const offset = clock.zone
    ? (ZONES[clock.zone.toUpperCase()] ?? Number.NaN) * 60
    : Number(`${clock.sign}1`) * (Number(clock.hours) * 60 + Number(clock.minutes ?? 0));
  if (Number.isNaN(offset)) return "";
  const size = Math.abs(offset);
  return offset === 0 ? `${time}Z` : `${time}${offset < 0 ? "-" : "+"}${pad(Math.floor(size / 60))}:${pad(size % 60)}`;
}

export function instantOf(iso: string): number {
  return DateTime.fromISO(iso, { zone: "utc" }).toMillis();
}

function spellAsIso(text: string, order: DateOrder | undefined): DateReading {
  if (ISO.test(text)) return { iso: text };
  if (text.length > 100) return { problem: UNREADABLE };
  const compact = /^(?:19|20)/.test(text) && text.length !== 10 ? COMPACT.exec(text) : null;
  if (compact !== null) {
    const [, year, month, day, hour, minute, second = "00", zone = ""] = compact;
    return spellAsIso(`${year}-${month}-${day}${hour ? ` ${hour}:${minute}:${second}${zone}` : ""}`, order);
  }
  if (EPOCH.test(text)) return { iso: new Date(Number(text) * (Number(text) < 1e11 ? 1000 : 1)).toISOString() };
  const clock = CLOCK.exec(text);
  const day = dayIn(clock === null ? text : text.replace(clock[0], " "), order);
  if (typeof day === "string") return { problem: day };
  return { iso: `${pad(day.year, 4)}-${pad(day.month)}-${pad(day.day)}${clock?.groups ? isoTime(clock.groups) : ""}` };
}

/** Reads a date as ISO 8601, keeping its UTC offset. One that is already so stays as it is. */
export function readDate(given: string, order?: DateOrder): DateReading {
  const reading = spellAsIso(given.normalize("NFKC").replace(/\s+/g, " ").replace(/[−–‐]/g, "-").trim(), order);
  if ("iso" in reading && ISO.test(reading.iso) && !Number.isNaN(instantOf(reading.iso))) return reading;
  return { problem: `the date ${quoted(given)} ${"problem" in reading ? reading.problem : "does not exist"}.` };
}

/** A publisher's clock may be wrong by its distance from UTC. */
const CLOCK_TOLERANCE_MS = 26 * 3_600_000;

function disbelief(iso: string, now: Date): string | undefined {
  if (/^(?:0|1970-01-01|1969-12-31|1900-01-01|1899-12-3)/.test(iso)) return "is a placeholder";
  return instantOf(iso) > now.getTime() + CLOCK_TOLERANCE_MS ? "is in the future" : undefined;
}

/** The first believable date among a publisher's. Where all are bad, the date is unknown and a warning says why. */
export function publishersDate(
  candidates: readonly (string | undefined)[],
  where: string,
  options: FetchOptions,
): string | undefined {
  let firstProblem: string | undefined;
  for (const candidate of candidates) {
    if (!candidate) continue;
    const reading = readDate(candidate, options.dateOrder);
    if ("problem" in reading) {
      firstProblem ??= reading.problem;
      continue;
    }
    const doubt = disbelief(reading.iso, options.now ?? new Date());
    if (doubt === undefined) return reading.iso;
    firstProblem ??= `the date ${quoted(candidate)} ${doubt}.`;
  }
  if (firstProblem !== undefined) options.onWarning?.(`${where}: ${firstProblem} It is left unknown.`);
  return undefined;
}

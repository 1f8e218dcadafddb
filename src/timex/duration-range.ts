import { DAY, HOUR, MINUTE } from "./calendar.js";

const YEAR = 365.25 * DAY;
const DATE_UNITS: Readonly<Record<string, number>> = {
  D: DAY,
  WE: 2 * DAY,
  W: 7 * DAY,
  M: YEAR / 12,
  Q: YEAR / 4,
  Y: YEAR,
  DE: 10 * YEAR,
  E: 10 * YEAR,
  CE: 100 * YEAR,
  C: 100 * YEAR,
  L: 1000 * YEAR,
};
const CLOCK_UNITS: Readonly<Record<string, number>> = { S: 1000, M: MINUTE, H: HOUR };

/** "For weeks" is at least one, and sets no upper limit that can be relied on below this many. */
const MOST_UNITS_UNCOUNTED = 100;

/** The lengths in milliseconds that a report of this duration allows; `max` may be infinite. */
export function durationRange(value: string, mod?: string): { min: number; max: number } | undefined {
  const [, date = "", clock = ""] = /^P([\dX.A-SU-Z]*)(?:T([\dX.HMS]+))?$/.exec(value) ?? [];
  const parts = [...partsOf(date, DATE_UNITS), ...partsOf(clock, CLOCK_UNITS)];
  const finest = parts.at(-1);
  if (!finest || parts.some((part) => Number.isNaN(part.unit))) return undefined;
  const length = parts.reduce((sum, part) => sum + part.count * part.unit, 0);
  if (Number.isNaN(length)) return { min: finest.unit, max: MOST_UNITS_UNCOUNTED * finest.unit };
  // News rounds to the unit and to round numbers; and a "three-day" strike may touch three dates in under 48 hours.
  const rounding = Math.max(finest.unit === DAY ? DAY : finest.unit / 2, length / 10);
  const slack = mod === "APPROX" ? Math.max(rounding, length / 4) : rounding;
  const min = Math.max(0, Math.round(length - slack));
  const max = Math.round(length + slack);
  if (mod === "MORE_THAN" || mod === "EQUAL_OR_MORE") return { min, max: Number.POSITIVE_INFINITY };
  return { min: mod === "LESS_THAN" || mod === "EQUAL_OR_LESS" ? 0 : min, max };
}

function partsOf(text: string, units: Readonly<Record<string, number>>): { count: number; unit: number }[] {
  return [...text.matchAll(/([\d.]+|X)(DE|CE|WE|[A-Z]?)/g)].map(([, count, code = ""]) => ({
    count: Number(count),
    unit: units[code] ?? Number.NaN,
  }));
}

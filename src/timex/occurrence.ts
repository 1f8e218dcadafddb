import type { DateTime } from "luxon";
import { type CalendarUnit, DAY, endOf, isCoarser, type Period, periodAt } from "./calendar.js";
import type { Context } from "./rule.js";

/** Which one the words ask for: "last May", "this past May", "this May", "next May", "the following May", "that May". */
export type Which = "last" | "past" | "this" | "next" | "preceding" | "following" | "that";

/** Something that comes round every week, month or year. */
export interface Cycle {
  readonly days: 7 | 30 | 365;
  /** Its occurrence `turns` cycles from the one of the week, month or year that holds `day`. */
  readonly near: (day: DateTime, turns: number) => Period | undefined;
}

const TURN = { 7: "week", 30: "month", 365: "year" } as const;
// How fast an occurrence grows less likely with distance, per cycle: news is mostly about what is near.
const DECAY = { 7: 1.5, 30: 2, 365: 2 } as const;
// What was taken for the present but is not has mostly just happened.
const PRESENT_THAT_IS_PAST = 0.8;
const JUST_GONE = 14 * DAY;
const HALF_A_YEAR = 183 * DAY;
const LONGEST_RANGE_IN_CYCLES = 0.8;

/** Picks the occurrence that a bare "Tuesday" or "last May" means. */
export function occurrenceOf(cycle: Cycle, which: Which | undefined, context: Context): Period | undefined {
  const anaphoric = which === "preceding" || which === "following" || which === "that";
  const from = anaphoric ? antecedentOf(TURN[cycle.days], context, false) : undefined;
  const day = anaphoric ? from?.start : context.publication?.day;
  const rangeEnd = which === undefined ? endOfRange(cycle, context) : undefined;
  if (rangeEnd || !day) return rangeEnd;
  if (which === "that") return cycle.near(day, 0);
  if (from?.unit === "year") return cycle.near(day, which === "following" ? 1 : -1);

  const candidates = [-2, -1, 0, 1].flatMap((turns) => cycle.near(day, turns) ?? []);
  const begun = candidates.findLast((period) => period.start <= day);
  const current = begun && endOf(begun) > day ? begun : undefined;
  const past = candidates.findLast((period) => period.start <= day && period !== current);
  const future = candidates.find((period) => period.start > day);
  // On the first of March, the February just gone is "last month", and "last February" the one before.
  if (which === "last" && past?.unit === "month" && +day - +endOf(past) < JUST_GONE)
    return candidates[candidates.indexOf(past) - 1];
  if (which === "last" || which === "past" || which === "preceding") return past;
  if (which === "next" || which === "following") return future;
  if (current && (which === "this" || !isCoarser(current.unit, "weekend"))) return current;

  const ofThisYear = which === "this" && cycle.days === 365 ? cycle.near(day, 0) : undefined;
  if (ofThisYear && Math.abs(+ofThisYear.start - +day) < HALF_A_YEAR) return ofThisYear;

  const { direction } = context;
  const nearness = (ms: number): number => Math.exp((-DECAY[cycle.days] * ms) / (cycle.days * DAY));
  const spare = current ? 0 : direction.present;
  const scored: [Period | undefined, number][] = [
    [current, current ? currentScore(current, day, context) : 0],
    [past, past ? (direction.past + spare * PRESENT_THAT_IS_PAST) * nearness(+day + DAY - +endOf(past)) : 0],
    [future, future ? (direction.future + spare * (1 - PRESENT_THAT_IS_PAST)) * nearness(+future.start - +day) : 0],
  ];
  return scored.filter(([period]) => period).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The month under way has a past and a future of its own, in proportion to how much of it has gone. */
function currentScore(current: Period, day: DateTime, { direction }: Context): number {
  const gone = (+day - +current.start) / (+endOf(current) - +current.start);
  return direction.present + (direction.past * gone + direction.future * (1 - gone)) / 2;
}

function endOfRange(cycle: Cycle, context: Context): Period | undefined {
  const start = context.rangeStart?.period?.start;
  if (!start) return undefined;
  const end = [0, 1].map((turns) => cycle.near(start, turns)).find((period) => period && period.start > start);
  return end && +end.start - +start <= LONGEST_RANGE_IN_CYCLES * cycle.days * DAY ? end : undefined;
}

const ANTECEDENTS_TRIED = 3;

/**
 * The date that "that year" or "two days later" counts from, if it is known at least as finely as `unit`. Unless
 * `mayBeNow`, one in the current period is passed over where there is another, since that would be "this year".
 */
export function antecedentOf(unit: CalendarUnit, context: Context, mayBeNow: boolean): Period | undefined {
  const recent = context.antecedents.filter((antecedent) => !antecedent.aside).slice(0, ANTECEDENTS_TRIED);
  const now = periodAt(unit, context.publication?.day);
  const isNow = ({ period }: { period?: Period }): boolean =>
    period !== undefined && now !== undefined && period.start >= now.start && endOf(period) <= endOf(now);
  const period = ((mayBeNow ? undefined : recent.find((antecedent) => !isNow(antecedent))) ?? recent[0])?.period;
  return period && !isCoarser(period.unit, unit) ? period : undefined;
}

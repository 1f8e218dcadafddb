import type { LikelyTime } from "../core/analysis.js";
import { WORD_HEADS } from "../core/heads.js";
import type { Interval } from "../core/interval.js";
import { type MsBounds, toTimeBounds } from "../temporal/index.js";
import { DAY } from "../timex/index.js";
import { type DayGuess, SIDES, type Side } from "./days.js";

/** Instants between which a start or an end lies. */
interface Range {
  readonly start: number;
  readonly end: number;
}

interface Ranges {
  readonly starts: Range;
  readonly ends: Range;
}

const ALWAYS: Range = { start: Number.NEGATIVE_INFINITY, end: Number.POSITIVE_INFINITY };
/** One day says more than a side of it, which the bounds mostly give already, so it wins at lower odds. */
const TODAY_WEIGHT = 4;

/** Narrows an event's bounds by its likeliest date, then by the likeliest of its days that fit. */
export function likelyTime(known: MsBounds, { days, date }: DayGuess, today: Interval | undefined): LikelyTime {
  const bounded = {
    starts: { start: known.earliestStart ?? ALWAYS.start, end: known.latestStart ?? ALWAYS.end },
    ends: { start: known.earliestEnd ?? ALWAYS.start, end: known.latestEnd ?? ALWAYS.end },
  };
  const within = date?.interval ?? ALWAYS;
  const dated = narrowed(bounded, within, within) ?? bounded;
  const fitsOneDay = dated.ends.end - dated.starts.start <= DAY;
  const weighted = WORD_HEADS.days.map((label) => ({
    label,
    weight: days.of(label) * (label === "today" ? TODAY_WEIGHT : 1),
  }));
  for (const { label } of weighted.sort((a, b) => b.weight - a.weight)) {
    const oneDay = !label.includes("-");
    const [first, last] = SIDES[label];
    if (!oneDay && fitsOneDay) continue;
    if (!narrowed(dated, rangeOf(first, today, true), rangeOf(last, today, true))) continue;
    // The model often takes the day itself for one side of it, so each side takes that day in.
    return toLikelyTime(narrowed(dated, rangeOf(first, today, false), rangeOf(last, today, false)) ?? dated, oneDay);
  }
  return toLikelyTime(dated, fitsOneDay);
}

function rangeOf(side: Side, today: Interval | undefined, strictly: boolean): Range {
  if (!today) return ALWAYS;
  if (side === 0) return today;
  return side < 0
    ? { start: ALWAYS.start, end: strictly ? today.start : today.end }
    : { start: strictly ? today.end : today.start, end: ALWAYS.end };
}

function narrowed(known: Ranges, starts: Range, ends: Range): Ranges | undefined {
  const earliestStart = Math.max(known.starts.start, starts.start);
  const latestEnd = Math.min(known.ends.end, ends.end);
  const latestStart = Math.min(known.starts.end, starts.end, latestEnd);
  const earliestEnd = Math.max(known.ends.start, ends.start, earliestStart);
  if (earliestStart >= latestStart || earliestEnd >= latestEnd) return undefined;
  return { starts: { start: earliestStart, end: latestStart }, ends: { start: earliestEnd, end: latestEnd } };
}

function toLikelyTime({ starts, ends }: Ranges, oneDay: boolean): LikelyTime {
  const finite = (ms: number): number | null => (Number.isFinite(ms) ? ms : null);
  const { earliestStart, latestStart, earliestEnd, latestEnd } = toTimeBounds({
    earliestStart: finite(starts.start),
    latestStart: finite(starts.end),
    earliestEnd: finite(ends.start),
    latestEnd: finite(ends.end),
  });
  return { earliestStart, latestStart, earliestEnd, latestEnd, oneDay };
}

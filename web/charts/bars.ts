// Where events lie on the timeline's axis, which counts each event in its publisher's days.
import type { Interval } from "../../src/core/interval.js";
import type { EventSummary } from "../../src/query/types.js";

export interface Bar extends Interval {
  readonly event: EventSummary;
  /** The event starts between `start` and this, and is certainly under way from this to `end`. */
  readonly started: number;
}

export const DAY_MS = 86_400_000;
/** The window is cut into columns about as wide as a label, and each keeps its best few events. */
const COLUMNS = 4;
const BARS_A_COLUMN = 7;

export function barsOf(events: readonly EventSummary[]): Bar[] {
  return events.flatMap((event) => {
    const { earliestStart, latestStart, earliestEnd, utcOffset } = event.when;
    const local = (time: string): number => Date.parse(time) + utcOffset * 60_000;
    const [first, last] = [earliestStart ?? latestStart, latestStart ?? earliestStart];
    if (first === null || last === null) return [];
    const end = latestStart && earliestEnd ? Math.max(local(last), local(earliestEnd)) : local(last);
    return [{ event, start: local(first), started: local(last), end }];
  });
}

/** Where most of the events are, so that a recalled old one does not squeeze the rest. Labels need room on the right. */
export function windowAround(bars: readonly Bar[]): Interval {
  const starts = bars.map(({ start }) => start).sort((a, b) => a - b);
  const at = (share: number): number => starts[Math.round(share * (starts.length - 1))] ?? Date.now();
  const reach = Math.max(at(0.8) - at(0.2), 7 * DAY_MS);
  const near = starts.filter((start) => start >= at(0.2) - reach && start <= at(0.8) + reach);
  const [first = at(0), last = first] = [near[0], near.at(-1)];
  const length = Math.max(last - first, 3 * DAY_MS);
  return { start: first - length * 0.04, end: first + length * 1.3 };
}

export function overlapping(bars: readonly Bar[], window: Interval): Bar[] {
  return bars.filter(({ start, end }) => start < window.end && end > window.start);
}

/** As many as can be read at this zoom: the selected one, and then the best-sourced. */
export function legible(bars: readonly Bar[], window: Interval, selected: string | undefined): Bar[] {
  const rank = ({ event: { id, sources, salience, when } }: Bar): number =>
    id === selected ? Number.MAX_VALUE : sources + salience + Number(when.kind === "within") / 2;
  const columnOf = (time: number): number =>
    Math.min(Math.max(Math.floor(((time - window.start) / (window.end - window.start)) * COLUMNS), 0), COLUMNS - 1);
  const room = new Array<number>(COLUMNS).fill(BARS_A_COLUMN);
  return overlapping(bars, window)
    .sort((a, b) => rank(b) - rank(a))
    .filter(({ start, end }) => {
      const [first, last] = [columnOf(start), columnOf(end)];
      if (room.slice(first, last + 1).includes(0)) return false;
      for (let column = first; column <= last; column++) room[column] = (room[column] ?? 0) - 1;
      return true;
    });
}

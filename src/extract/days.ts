import { groupBy } from "../core/group-by.js";
import type { WordLabel } from "../core/heads.js";
import type { Interval } from "../core/interval.js";
import type { Distribution } from "../encoder/distribution.js";
import type { Dating } from "./anchors.js";
import type { Reading } from "./reading.js";
import type { Event } from "./triggers.js";

export type Days = WordLabel<"days">;
/** Before, on or after the day of publication. */
export type Side = -1 | 0 | 1;

/** Where the first and the last day lie. */
export const SIDES: Readonly<Record<Days, readonly [first: Side, last: Side]>> = {
  earlier: [-1, -1],
  today: [0, 0],
  later: [1, 1],
  "earlier-earlier": [-1, -1],
  "earlier-today": [-1, 0],
  "earlier-later": [-1, 1],
  "today-later": [0, 1],
  "later-later": [1, 1],
};

/** What the model guesses of an event's place on the calendar, before any reasoning. */
export interface DayGuess {
  readonly days: Distribution<Days>;
  /** The likeliest date that holds it; of two that agree, the finer. */
  readonly date: Dating | undefined;
}

export function guessDays(
  reading: Reading,
  events: readonly Event[],
  datings: readonly Dating[],
): Map<Event, DayGuess> {
  const datingsOf = groupBy(datings, ({ event }) => event);
  return new Map(
    events.map((event) => {
      const days = reading.encoding.word("days", event.word);
      const date = datingsOf
        .get(event)
        ?.sort((a, b) => b.confidence - a.confidence)
        .reduce((best, other) => (isInside(other.interval, best.interval) ? other : best));
      return [event, { days, date }];
    }),
  );
}

function isInside(inner: Interval, outer: Interval): boolean {
  return outer.start <= inner.start && inner.end <= outer.end && inner.end - inner.start < outer.end - outer.start;
}

/** From -1 to 1: how surely the first lies in an earlier date than the second. */
export function leadByDates(a: DayGuess["date"], b: DayGuess["date"]): number {
  if (!a || !b) return 0;
  const sign = Number(a.interval.end <= b.interval.start) - Number(b.interval.end <= a.interval.start);
  return sign * a.confidence * b.confidence;
}

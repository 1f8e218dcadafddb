import type { TimeBounds } from "../core/analysis.js";
import { remembering } from "../core/remembering.js";

/** `TimeBounds` in epoch milliseconds. An earliest and a latest bound that are equal give the point exactly. */
export type MsBounds = { readonly [Bound in keyof TimeBounds]: number | null };

// Databases and xsd:dateTime readers agree only on years of four digits.
const FIRST_INSTANT = Date.parse("0001-01-01T00:00:00Z");
const LAST_INSTANT = Date.parse("9999-12-31T23:59:59Z");

export function toMsBounds(bounds: TimeBounds): MsBounds {
  const parse = (bound: string | null): number | null => (bound === null ? null : Date.parse(bound));
  return {
    earliestStart: parse(bounds.earliestStart),
    latestStart: parse(bounds.latestStart),
    earliestEnd: parse(bounds.earliestEnd),
    latestEnd: parse(bounds.latestEnd),
  };
}

/** A bound outside the years 1 to 9999 is loosened to the nearest one that is still true. */
export function toTimeBounds(bounds: MsBounds): TimeBounds {
  const earliest = (ms: number | null): string | null =>
    ms === null || ms < FIRST_INSTANT ? null : formatInstant(Math.min(ms, LAST_INSTANT));
  const latest = (ms: number | null): string | null =>
    ms === null || ms > LAST_INSTANT ? null : formatInstant(Math.max(ms, FIRST_INSTANT));
  return {
    earliestStart: earliest(bounds.earliestStart),
    latestStart: latest(bounds.latestStart),
    earliestEnd: earliest(bounds.earliestEnd),
    latestEnd: latest(bounds.latestEnd),
  };
}

/** An article's bounds are the same few instants over and over. */
const formatInstant = remembering((ms: number) => new Date(ms).toISOString().replace(".000Z", "Z"));

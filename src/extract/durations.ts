import type { EventType } from "../../schema/event-types.js";
import type { EventDuration, TimeMention } from "../core/analysis.js";
import { DURATION_UNITS, type DurationUnit } from "../core/vocabulary.js";
import type { MsBounds } from "../temporal/index.js";
import { DAY, saysHowLong } from "../timex/index.js";
import type { Anchor } from "./anchors.js";
import { suitsLength } from "./priors.js";
import type { Reading } from "./reading.js";
import type { Event } from "./triggers.js";

const SPELT_UNITS: readonly (readonly [RegExp, DurationUnit])[] = [
  [/^PT.*H/, "hours"],
  [/^PT.*M/, "minutes"],
  [/^PT/, "seconds"],
  [/^P[\dX.]+CE$/, "centuries"],
  [/^P[\dX.]+DE$/, "decades"],
  [/^P[\dX.]+Y/, "years"],
  [/^P[\dX.]+[MQ]/, "months"],
  [/^P[\dX.]+W/, "weeks"],
  [/^P[\dX.]+D/, "days"],
];
const LEAST_LENGTHS: Partial<Record<DurationUnit, number>> = {
  days: DAY,
  weeks: 7 * DAY,
  months: 31 * DAY,
  years: 366 * DAY,
  decades: 3653 * DAY,
  centuries: 36_525 * DAY,
  forever: 36_525 * DAY,
};
/** A unit too long for an event's bounds is so much less likely: "on Monday" may date only its start. */
const PAST_BOUNDS = 0.1;
const LIKELY_SHARE = 0.7;

/** The time expression that says how long an event lasts, for the events that have one. */
export function findStatedDurations({ text, language }: Reading, anchors: readonly Anchor[]): Map<Event, TimeMention> {
  const measuring = anchors.filter(
    ({ time, placing }) =>
      time.type === "DURATION" && (placing === "within" || placing === "includes") && saysHowLong(text, time, language),
  );
  return new Map(measuring.sort((a, b) => a.confidence - b.confidence).map(({ event, time }) => [event, time]));
}

/** The stated duration, or else an estimate that fits the bounds and, given `type`, what is usual for it. */
export function durationOf(
  reading: Reading,
  event: Event,
  stated: TimeMention | undefined,
  { earliestStart, latestEnd }: MsBounds,
  type: EventType | null,
): EventDuration {
  const unit = stated && SPELT_UNITS.find(([spelling]) => spelling.test(stated.value))?.[1];
  if (stated && unit) return { unit, stated: true, value: stated.value, ...(stated.mod && { mod: stated.mod }) };
  const units = reading.encoding.word("duration", event.word);
  const longest = earliestStart === null || latestEnd === null ? Number.POSITIVE_INFINITY : latestEnd - earliestStart;
  const read = DURATION_UNITS.map((name) => units.of(name) * ((LEAST_LENGTHS[name] ?? 0) < longest ? 1 : PAST_BOUNDS));
  const weights = read.map((weight, index) => weight * suitsLength(type, index));
  const total = sum(weights);
  const median = quantile(weights, 0.5);
  return {
    unit: median,
    stated: false,
    distribution: weights.map((weight) => Math.round((100 * weight) / total) / 100),
    likely: [quantile(weights, (1 - LIKELY_SHARE) / 2), quantile(weights, (1 + LIKELY_SHARE) / 2)],
    ...(median !== quantile(read, 0.5) && { basis: "prior" }),
  };
}

function sum(weights: readonly number[]): number {
  return weights.reduce((total, weight) => total + weight);
}

function quantile(weights: readonly number[], share: number): DurationUnit {
  let left = share * sum(weights);
  let index = 0;
  while (index < weights.length) {
    left -= weights[index] ?? 0;
    if (left <= 0) break;
    index++;
  }
  return DURATION_UNITS[index] ?? "forever";
}

import type { EventDuration, TimeMention } from "../core/analysis.js";
import { DURATION_UNITS, type DurationUnit } from "../core/vocabulary.js";
import { indexAt } from "../text/words.js";
import type { Anchor } from "./anchors.js";
import { type Reading, wordAt } from "./reading.js";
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
const LIKELY_SHARE = 0.7;
/** "In two weeks" and "after three days" place an event; they do not measure it. */
const PLACES_BEFORE = /^(?:in|within|over|during|after|before|to|than)$/;
const PLACES_AFTER = /^(?:after|before|ago|later|earlier|into|ahead|old)$/;
/** "In recent weeks" says when, and "60-year-old" an age; neither says for how long. */
const WINDOW = /\b(?:recent|coming|old|later|earlier|ago)\b/i;

/** The time expression that says how long an event lasts, for the events that have one. */
export function findStatedDurations(reading: Reading, anchors: readonly Anchor[]): Map<Event, TimeMention> {
  const measuring = anchors.filter(({ time, placing }) => {
    if (time.type !== "DURATION" || (placing !== "within" && placing !== "includes")) return false;
    const before = wordAt(reading, indexAt(reading.words, time.start) - 1);
    return (
      !PLACES_BEFORE.test(before) &&
      !PLACES_AFTER.test(wordAt(reading, indexAt(reading.words, time.end))) &&
      !WINDOW.test(time.text)
    );
  });
  return new Map(measuring.sort((a, b) => a.confidence - b.confidence).map(({ event, time }) => [event, time]));
}

export function durationOf(reading: Reading, event: Event, stated: TimeMention | undefined): EventDuration {
  const unit = stated && SPELT_UNITS.find(([spelling]) => spelling.test(stated.value))?.[1];
  if (stated && unit) return { unit, stated: true, value: stated.value, ...(stated.mod && { mod: stated.mod }) };
  const units = reading.encoding.word("duration", event.word);
  const distribution = DURATION_UNITS.map((name) => Math.round(units.of(name) * 100) / 100);
  const at = (share: number): DurationUnit => {
    return DURATION_UNITS.find((_, index) => units.of(...DURATION_UNITS.slice(0, index + 1)) >= share) ?? "forever";
  };
  return {
    unit: at(0.5),
    stated: false,
    distribution,
    likely: [at((1 - LIKELY_SHARE) / 2), at((1 + LIKELY_SHARE) / 2)],
  };
}

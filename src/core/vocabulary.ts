export const TIME_TYPES = ["DATE", "TIME", "DURATION", "SET"] as const;
export type TimeType = (typeof TIME_TYPES)[number];

/** Where a time expression lies, seen from the publication date. */
export const TIME_DIRECTIONS = ["past", "present", "future"] as const;
export type TimeDirection = (typeof TIME_DIRECTIONS)[number];

export const ENTITY_TYPES = ["person", "organization", "place", "other"] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

export const EVENT_CLASSES = [
  "OCCURRENCE",
  "REPORTING",
  "PERCEPTION",
  "ASPECTUAL",
  "I_ACTION",
  "I_STATE",
  "STATE",
] as const;
export type EventClass = (typeof EVENT_CLASSES)[number];

export const FACTUALITIES = ["happened", "ongoing", "planned", "possible", "negated", "generic"] as const;
export type Factuality = (typeof FACTUALITIES)[number];

/** Whether an event has really begun, and so has a place among the facts of a timeline. */
export function isActual(factuality: Factuality): boolean {
  return factuality === "happened" || factuality === "ongoing";
}

export const DURATION_UNITS = [
  "instantaneous",
  "seconds",
  "minutes",
  "hours",
  "days",
  "weeks",
  "months",
  "years",
  "decades",
  "centuries",
  "forever",
] as const;
export type DurationUnit = (typeof DURATION_UNITS)[number];

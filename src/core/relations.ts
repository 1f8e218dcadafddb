/** Allen's relations without their inverses, and two for when only the starts are known. */
export const TEMPORAL_RELATIONS = [
  "before",
  "meets",
  "overlaps",
  "starts",
  "finishes",
  "includes",
  "simultaneous",
  "starts_before",
  "starts_with",
] as const;
export type TemporalRelation = (typeof TEMPORAL_RELATIONS)[number];

export const CAUSAL_RELATIONS = ["causes", "enables", "prevents", "intends"] as const;
export type CausalRelation = (typeof CAUSAL_RELATIONS)[number];

export const STANCES = ["asserted", "hedged", "denied"] as const;
export type Stance = (typeof STANCES)[number];

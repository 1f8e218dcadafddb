import { EVENT_TYPES, type EventType, GENERAL_ROLES } from "../../schema/event-types.js";
import { CAUSAL_RELATIONS, STANCES } from "./relations.js";
import {
  DURATION_UNITS,
  ENTITY_TYPES,
  EVENT_CLASSES,
  FACTUALITIES,
  TIME_DIRECTIONS,
  TIME_TYPES,
} from "./vocabulary.js";

// The model's outputs. Training builds the network from these tables, so a new head is one entry here and a corpus
// that labels it.

/** Heads that label one word. */
export const WORD_HEADS = {
  /** An event by TimeML's conventions. */
  trigger: ["none", "event"],
  /** An event in the wider sense of the causal and typed corpora, which take in more nouns and general statements. */
  eventive: ["none", "event"],
  class: EVENT_CLASSES,
  type: ["none", ...(Object.keys(EVENT_TYPES) as EventType[])],
  factuality: FACTUALITIES,
  duration: DURATION_UNITS,
  publication: ["vague", "before", "after", "includes", "within"],
  direction: TIME_DIRECTIONS,
} as const;

/** Heads that find typed spans, by tagging each word as outside, beginning or inside one. */
export const SPAN_HEADS = {
  time: TIME_TYPES,
  entity: ENTITY_TYPES,
  /** Base noun phrases, which turn an argument's head word into its text. */
  chunk: ["phrase"],
  signal: ["signal"],
} as const;

/** Heads that label an ordered pair of words. */
export const PAIR_HEADS = {
  /** Two events in text order: which starts first. */
  start: ["vague", "before", "after", "equal"],
  /** Two nearby events in text order, as intervals. */
  interval: ["vague", "before", "after", "includes", "within", "simultaneous"],
  /** Two events in text order, more than a sentence apart. */
  distant: ["vague", "before", "after", "includes", "within", "simultaneous"],
  /** An event and the first word of a time. */
  anchor: ["none", "within", "includes", "before", "after", "begins", "ends"],
  /** An event and its possible effect. */
  causal: ["none", ...CAUSAL_RELATIONS],
  stance: STANCES,
  /** An event and the head word of an argument. */
  role: ["none", ...GENERAL_ROLES],
  /** Two events in text order. */
  sameEvent: ["different", "same"],
  /** A pronoun and the last word of a name before it. */
  antecedent: ["different", "same"],
} as const;

export type WordHead = keyof typeof WORD_HEADS;
export type SpanHead = keyof typeof SPAN_HEADS;
export type PairHead = keyof typeof PAIR_HEADS;
export type WordLabel<H extends WordHead> = (typeof WORD_HEADS)[H][number];
export type SpanLabel<H extends SpanHead> = (typeof SPAN_HEADS)[H][number];
export type PairLabel<H extends PairHead> = (typeof PAIR_HEADS)[H][number];

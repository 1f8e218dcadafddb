import type { ScoredPair } from "../encoder/encoding.js";
import { placeOnAxis } from "../temporal/index.js";
import { sentencesApart } from "../text/document.js";
import { type DayGuess, leadByDates } from "./days.js";
import type { Reading } from "./reading.js";
import type { Event } from "./triggers.js";

// Which of two events starts first, weighed from the pair heads and from their likely dates.

export interface EventPair extends ScoredPair<Event, Event> {
  /** The log-odds that the first starts before the second, and not after it. */
  readonly lead: number;
}

const NEAR_SENTENCES = 1;
const SMALLEST_PROBABILITY = 0.005;

// Weights of a logistic regression on the dev splits.
const START_WEIGHT = 0.57;
const DISTANT_WEIGHT = 0.44;
const DATES_WEIGHT = 1.9;

export function isNear(reading: Reading, a: Event, b: Event): boolean {
  return sentencesApart(reading, a.word, b.word) <= NEAR_SENTENCES;
}

function logOdds(yes: number, no: number): number {
  return Math.log((yes + SMALLEST_PROBABILITY) / (no + SMALLEST_PROBABILITY));
}

export function withLead(
  { first, second, head }: ScoredPair<Event, Event>,
  guesses: ReadonlyMap<Event, DayGuess>,
): EventPair {
  const starts = head("start");
  const intervals = head("distant");
  const lead =
    START_WEIGHT * logOdds(starts.of("before"), starts.of("after")) +
    DISTANT_WEIGHT * logOdds(intervals.of("before", "includes"), intervals.of("after", "within")) +
    DATES_WEIGHT * leadByDates(guesses.get(first)?.date, guesses.get(second)?.date);
  return { first, second, head, lead };
}

/** Each event's place on the one axis that best fits all the pairs. */
export function placesOf(events: readonly Event[], pairs: readonly EventPair[]): Float64Array {
  const indices = new Map(events.map((event, index) => [event, index]));
  const indexOf = (event: Event): number => indices.get(event) ?? 0;
  const leads = pairs.map(({ first, second, lead }) => ({ first: indexOf(first), second: indexOf(second), lead }));
  return placeOnAxis(events.length, leads);
}

export function probabilityOf(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

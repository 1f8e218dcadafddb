import { CAUSAL_RELATIONS, type CausalRelation, type Stance } from "../core/relations.js";
import { neighbours } from "./neighbours.js";
import type { Reading } from "./reading.js";
import type { Trigger } from "./triggers.js";

export interface CausalClaim {
  readonly cause: Trigger;
  readonly effect: Trigger;
  readonly relation: CausalRelation;
  readonly stance: Stance;
  readonly confidence: number;
}

const THRESHOLD = 0.7;
/** Showing a denial as a claim is the worse mistake, so less than half the probability makes one. */
const DENIAL_THRESHOLD = 0.4;
const SENTENCES_APART = 1;

/** At most one claim for each pair of triggers, in its likelier direction. */
export async function findCausalClaims(reading: Reading, triggers: readonly Trigger[]): Promise<CausalClaim[]> {
  // "Caused" and "led" are events to TimeML, but they are the link and not its ends.
  const ends = triggers.filter(({ word, givenId }) => givenId !== undefined || !isOnlySignal(reading, word));
  const pairs = neighbours(reading, ends, SENTENCES_APART).flatMap(([a, b]): [Trigger, Trigger][] => [
    [a, b],
    [b, a],
  ]);
  const claims = new Map<string, CausalClaim>();
  for (const { first, second, head } of await reading.encoding.pairs(pairs)) {
    const relations = head("causal");
    const confidence = 1 - relations.of("none");
    if (confidence < THRESHOLD) continue;
    const key = [first.word, second.word].sort().join();
    if (confidence <= (claims.get(key)?.confidence ?? 0)) continue;
    const stances = head("stance");
    const stance = stances.of("denied") >= DENIAL_THRESHOLD ? "denied" : stances.best();
    claims.set(key, { cause: first, effect: second, relation: relations.best(CAUSAL_RELATIONS), stance, confidence });
  }
  return [...claims.values()];
}

function isOnlySignal(reading: Reading, word: number): boolean {
  return reading.signalOf[word] !== undefined && reading.encoding.word("eventive", word).of("event") < 0.5;
}

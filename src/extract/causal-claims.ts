import { CAUSAL_RELATIONS, type CausalRelation, type Stance } from "../core/relations.js";
import type { WordRange } from "../text/document.js";
import { type Candidate, findCandidates, NEARBY } from "./causal-candidates.js";
import { withReplies } from "./causal-replies.js";
import { score } from "./causal-scores.js";
import { eventiveAt, withoutNeedlessThings } from "./causal-things.js";
import { merelyFollows } from "./causal-wording.js";
import type { Reading } from "./reading.js";
import type { Trigger } from "./triggers.js";

export interface CausalClaim {
  readonly cause: Trigger;
  readonly effect: Trigger;
  readonly relation: CausalRelation;
  readonly stance: Stance;
  readonly confidence: number;
  /** The words in which a second speaker makes it, by contradicting the first. */
  readonly reply?: WordRange;
}

/** On dev data, over four in five links are right from here. */
const LINK_THRESHOLD = 0.55;
/** Showing a denial as a claim is the worse mistake, so less than half the probability makes one. */
const DENIAL_THRESHOLD = 0.4;

/** One claim for a pair of triggers, in its likelier direction, and a second where someone contradicts it. */
export async function findCausalClaims(reading: Reading, triggers: readonly Trigger[]): Promise<CausalClaim[]> {
  const claims = new Map<string, CausalClaim>();
  for (const { cause, effect, evidence, head } of await findLinkCandidates(reading, triggers)) {
    const confidence = score("linked", evidence, reading.language);
    if (confidence < LINK_THRESHOLD) continue;
    const key = [cause.word, effect.word].sort().join();
    if (confidence <= (claims.get(key)?.confidence ?? 0)) continue;
    const stance =
      score("denied", evidence, reading.language) >= DENIAL_THRESHOLD
        ? "denied"
        : head("stance").best(["asserted", "hedged"]);
    claims.set(key, { cause, effect, relation: head("causal").best(CAUSAL_RELATIONS), stance, confidence });
  }
  return withReplies(reading, triggers, withoutNeedlessThings(reading, [...claims.values()]));
}

export async function findLinkCandidates(reading: Reading, triggers: readonly Trigger[]): Promise<Candidate[]> {
  // "Caused" and "led" are events to TimeML, but they are the link and not its ends.
  const ends = triggers.filter(({ word, givenId }) => givenId !== undefined || !isOnlySignal(reading, word));
  // What merely follows is no effect, unless common sense knows better, as in "died after the crash".
  return (await findCandidates(reading, ends, NEARBY)).filter(
    ({ cause, effect, evidence }) => evidence.usual > 0 || !merelyFollows(reading, cause.word, effect.word),
  );
}

function isOnlySignal(reading: Reading, word: number): boolean {
  return reading.signalOf[word] !== undefined && eventiveAt(reading, word) < 0.5;
}

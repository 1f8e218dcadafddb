import type { CausalScores } from "../core/analysis.js";
import { ANYWHERE, findCandidates } from "./causal-candidates.js";
import type { Evidence } from "./causal-evidence.js";
import { WEIGHTS, WEIGHTS_IN_OTHER_LANGUAGES } from "./causal-weights.js";
import { type Reading, rounded } from "./reading.js";
import type { Event } from "./triggers.js";

/** Where other corpora draw the line of causality; see the heads of these names. */
export type Definition = "explicit" | "implied" | "plot";

/** That a pair is linked, by our own definition or another, or that its link is denied. */
export type Judgement = "linked" | "denied" | Definition;

export interface Weighting {
  readonly bias: number;
  readonly weights: Partial<Evidence>;
}

const ELSEWHERE = { ...WEIGHTS, ...WEIGHTS_IN_OTHER_LANGUAGES };
const LEAST_SHOWN = 0.05;

/** The calibrated probability of a judgement. */
export function score(judgement: Judgement, evidence: Evidence, language: string): number {
  return weigh((language === "en" ? WEIGHTS : ELSEWHERE)[judgement], evidence);
}

export function weigh({ bias, weights }: Weighting, evidence: Evidence): number {
  let odds = bias;
  for (const name of Object.keys(weights) as (keyof Evidence)[]) odds += (weights[name] ?? 0) * evidence[name];
  return 1 / (1 + Math.exp(-odds));
}

/** Pairs of events at any distance, by each of the other definitions. Unlikely pairs are left out. */
export async function scoreAllPairs(reading: Reading, events: readonly Event[]): Promise<CausalScores[]> {
  return (await findCandidates(reading, events, ANYWHERE)).flatMap(({ cause, effect, evidence }) => {
    const explicit = rounded(score("explicit", evidence, reading.language));
    const implied = rounded(score("implied", evidence, reading.language));
    const plot = cause.word < effect.word ? rounded(score("plot", evidence, reading.language)) : 0;
    const shown = Math.max(explicit, implied, plot) >= LEAST_SHOWN;
    return shown ? [{ from: cause.id, to: effect.id, explicit, implied, plot }] : [];
  });
}

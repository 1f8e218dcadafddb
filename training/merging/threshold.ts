import { groupBy } from "../../src/core/group-by.js";
import { type Assignment, scoreCoreference } from "../../src/eval/coreference-scores.js";
import { best } from "../../src/graph/collections.js";
import { cluster, type Pairs, remembered } from "../../src/graph/merging/cluster.js";
import { Scales } from "../../src/graph/merging/evidence.js";
import type { Weights } from "../../src/graph/merging/signs.js";
import { quickHash } from "../../src/graph/words.js";
import type { Topic } from "./weights.js";

/** How merging does with one least chance. */
export interface Trial {
  readonly least: number;
  /** The topics' mean. */
  readonly conll: number;
  /** Pairwise, over all topics, and in a bad draw of some. */
  readonly precision: number;
  readonly badPrecision: number;
}

interface Outcome {
  readonly conll: number;
  readonly right: number;
  readonly merged: number;
}

const THRESHOLDS = [0.38, 0.41, 0.44, 0.47, 0.5, 0.53, 0.56, 0.59];
/** One draw in ten is worse than the bad one. */
const DRAWS = { count: 2000, topics: 10, worse: 0.1 };
/** A point of precision in a bad draw is worth this much CoNLL F1. */
const PRECISION_WORTH = 0.4;

/** Clusters each topic whole, without blocks. */
export function tryThresholds(topics: readonly Topic[], weights: Weights): Trial[] {
  const weighed = topics.map((topic) => ({ topic, pairs: remembered(new Scales(weights, topic.lexicon)) }));
  return THRESHOLDS.map((least) => {
    const outcomes = weighed.map(({ topic, pairs }) => outcomeOf(topic, pairs, least));
    const conll = outcomes.reduce((total, each) => total + each.conll, 0) / outcomes.length;
    return { least, conll, precision: precisionOf(outcomes), badPrecision: inBadDraw(outcomes) };
  });
}

/** One merge of two large events moves the figures, so a threshold is judged together with its neighbours. */
export function bestThreshold(trials: readonly Trial[]): number {
  const worth = ({ conll, badPrecision }: Trial): number => conll + PRECISION_WORTH * badPrecision;
  const runs = trials.slice(2).map((_, at) => trials.slice(at, at + 3));
  const middle = best(runs, (run) => run.reduce((total, trial) => total + worth(trial), 0))?.[1];
  if (!middle) throw new Error("Choosing a threshold takes three trials.");
  return middle.least;
}

function outcomeOf({ reports }: Topic, pairs: Pairs, least: number): Outcome {
  const clusters = cluster(
    reports.flatMap(({ profile }) => profile ?? []),
    pairs,
    least,
  );
  const leaders = new Map(clusters.flatMap((members) => members.map(({ report }) => [report, members[0].report])));
  const mentions = reports.flatMap(({ id, events }) =>
    events.map((event): Assignment => [event, leaders.get(id) ?? id]),
  );
  const pairsSharing = (keyOf: (mention: Assignment) => unknown): number =>
    [...groupBy(mentions, keyOf).values()].reduce((total, { length }) => total + (length * (length - 1)) / 2, 0);
  return {
    conll: scoreCoreference(mentions)["CoNLL F1"] ?? 0,
    right: pairsSharing((mention) => mention.join(" ")),
    merged: pairsSharing(([, predicted]) => predicted),
  };
}

function precisionOf(outcomes: readonly Outcome[]): number {
  const sum = (count: "right" | "merged"): number => outcomes.reduce((total, each) => total + each[count], 0);
  return (100 * sum("right")) / sum("merged");
}

function inBadDraw(outcomes: readonly Outcome[]): number {
  const draw = (seed: number): Outcome[] =>
    Array.from(
      { length: DRAWS.topics },
      (_, at) => outcomes[quickHash(`${seed} ${at}`) % outcomes.length] ?? [],
    ).flat();
  const precisions = Array.from({ length: DRAWS.count }, (_, seed) => precisionOf(draw(seed)));
  return precisions.sort((a, b) => a - b)[DRAWS.count * DRAWS.worse] ?? 0;
}

import type { TemporalLink } from "../core/analysis.js";
import { groupBy } from "../core/group-by.js";
import type { PairLabel } from "../core/heads.js";
import type { ScoredPair } from "../encoder/encoding.js";
import { neighbours } from "./neighbours.js";
import { type Reading, rounded } from "./reading.js";
import { isNear } from "./starts.js";
import type { Event } from "./triggers.js";

type Relation = Exclude<PairLabel<"distant">, "vague">;

const RELATIONS: readonly Relation[] = ["before", "after", "includes", "within", "simultaneous"];
/** Each event is set against so many later ones. */
const MOST_EVENTS_APART = 200;
const NEAR_INTERVAL_WEIGHT = 0.4;
/** A relation that goes against the order of starts is so much less likely. */
const AGAINST_ORDER = 0.5;

/** The likeliest relation of each pair of events as intervals, however unlikely even that is. */
export async function likelyRelations(
  reading: Reading,
  events: readonly Event[],
  order: readonly (readonly [string, string])[],
): Promise<TemporalLink[]> {
  const pairs = neighbours(reading, events, Number.POSITIVE_INFINITY, MOST_EVENTS_APART);
  const later = new Map(
    [...groupBy(order, ([first]) => first)].map(([id, own]) => [id, new Set(own.map(([, second]) => second))]),
  );
  const precedes = (a: Event, b: Event): number => Number(later.get(a.id)?.has(b.id) ?? false);
  return (await reading.encoding.pairs(pairs)).map((pair) =>
    likeliest(reading, pair, precedes(pair.first, pair.second) - precedes(pair.second, pair.first)),
  );
}

/** `lead` is 1 if the first is known to start first, and -1 if the second is. */
function likeliest(reading: Reading, { first, second, head }: ScoredPair<Event, Event>, lead: number): TemporalLink {
  const near = isNear(reading, first, second);
  const [intervals, distant] = [head("interval"), head("distant")];
  const nearWeight = near ? NEAR_INTERVAL_WEIGHT : 0;
  const [forwards, backwards] = [lead < 0 ? AGAINST_ORDER : 1, lead > 0 ? AGAINST_ORDER : 1];
  const weights = {
    before: forwards,
    after: backwards,
    includes: forwards,
    within: backwards,
    simultaneous: Math.min(forwards, backwards),
  };
  const scores = RELATIONS.map(
    (label) => weights[label] * intervals.of(label) ** nearWeight * distant.of(label) ** (1 - nearWeight),
  );
  const top = Math.max(...scores);
  const label = RELATIONS[scores.indexOf(top)] ?? "simultaneous";
  const share = top / (scores.reduce((sum, score) => sum + score) || 1);
  const [from, to] = label === "after" || label === "within" ? [second, first] : [first, second];
  return {
    from: from.id,
    to: to.id,
    relation: label === "after" ? "before" : label === "within" ? "includes" : label,
    confidence: rounded(near ? share * (1 - intervals.of("vague")) : share),
  };
}

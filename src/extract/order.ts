import type { TemporalLink } from "../core/analysis.js";
import type { TemporalRelation } from "../core/relations.js";
import type { ScoredPair } from "../encoder/encoding.js";
import { sentencesApart } from "../text/document.js";
import { neighbours } from "./neighbours.js";
import { type Reading, rounded } from "./reading.js";
import type { Event } from "./triggers.js";
import { lemmaOf } from "./word-forms.js";

const NEAR_SENTENCES = 1;
const FAR_SENTENCES = 4;
const START_THRESHOLD = 0.45;
const INTERVAL_THRESHOLD = 0.4;
const DISTANT_THRESHOLD = 0.7;
/** The model is less often right about events that lie far apart than its probabilities say. */
const DISTANT_TRUST = 0.75;
/** A wrong "at the same time" would copy a whole date, so it is never firm. */
const EQUAL_TRUST = 0.75;
const SAME_THRESHOLD = 0.6;

/** What the wording says of the order and the identity of events. */
export async function orderByText(reading: Reading, events: readonly Event[]): Promise<TemporalLink[]> {
  const isNear = (a: Event, b: Event): boolean => sentencesApart(reading, a.word, b.word) <= NEAR_SENTENCES;
  const isMain = (event: Event): boolean => event.type !== null || event.class === "OCCURRENCE";
  const pairs = neighbours(reading, events, FAR_SENTENCES).filter(([a, b]) => isNear(a, b) || (isMain(a) && isMain(b)));
  const links: TemporalLink[] = [];
  const repeated = new Set<Event>();
  for (const pair of await reading.encoding.pairs(pairs)) {
    const { first, second } = pair;
    const same = pair.head("sameEvent").of("same");
    if (same >= SAME_THRESHOLD && !repeated.has(second) && mayBeOne(reading, first, second)) {
      repeated.add(second);
      links.push({
        from: first.id,
        to: second.id,
        relation: "simultaneous",
        confidence: rounded(same),
        basis: "coreference",
      });
    } else if (first.factuality !== "generic" || second.factuality !== "generic") {
      links.push(...(isNear(first, second) ? nearLinks(pair) : distantLinks(pair)));
    }
  }
  return links;
}

function mayBeOne(reading: Reading, a: Event, b: Event): boolean {
  if (
    a.class === "REPORTING" ||
    b.class === "REPORTING" ||
    (a.factuality === "negated") !== (b.factuality === "negated")
  )
    return false;
  return a.type === b.type || lemmaOf(reading, a.word) === lemmaOf(reading, b.word) || !a.type || !b.type;
}

/** The start head decides which comes first; the interval head may then say more about the ends. */
function nearLinks({ first, second, head }: ScoredPair<Event, Event>): TemporalLink[] {
  const [starts, intervals] = [head("start"), head("interval")];
  const order = starts.best();
  if (order === "vague" || starts.of(order) < START_THRESHOLD) return [];
  const [from, to] = order === "after" ? [second.id, first.id] : [first.id, second.id];
  const link = (relation: TemporalRelation, confidence: number): TemporalLink => ({
    from,
    to,
    relation,
    confidence: rounded(order === "equal" ? confidence * EQUAL_TRUST : confidence),
  });
  const refinements: readonly (readonly [TemporalRelation, number])[] =
    order === "equal"
      ? [["simultaneous", intervals.of("simultaneous")]]
      : [
          ["before", intervals.of(order)],
          ["includes", intervals.of(order === "before" ? "includes" : "within")],
        ];
  return [
    link(order === "equal" ? "starts_with" : "starts_before", starts.of(order)),
    ...refinements
      .filter(([, probability]) => probability >= INTERVAL_THRESHOLD)
      .map(([relation, probability]) => link(relation, Math.min(probability, starts.of(order)))),
  ];
}

function distantLinks({ first, second, head }: ScoredPair<Event, Event>): TemporalLink[] {
  const [starts, intervals] = [head("start"), head("distant")];
  const forwards = (starts.of("before") + intervals.of("before", "includes")) / 2;
  const backwards = (starts.of("after") + intervals.of("after", "within")) / 2;
  const [from, to, probability] =
    forwards > backwards ? [first.id, second.id, forwards] : [second.id, first.id, backwards];
  if (probability < DISTANT_THRESHOLD) return [];
  const [before, includes] = forwards > backwards ? (["before", "includes"] as const) : (["after", "within"] as const);
  const relation =
    intervals.of(before) >= INTERVAL_THRESHOLD
      ? "before"
      : intervals.of(includes) >= INTERVAL_THRESHOLD
        ? "includes"
        : "starts_before";
  return [{ from, to, relation, confidence: rounded(probability * DISTANT_TRUST) }];
}

/** For each repeated mention, the id of the article's first mention of that event. */
export function firstMentions(events: readonly Event[], accepted: readonly TemporalLink[]): Map<string, string> {
  const earlier = new Map(accepted.filter(({ basis }) => basis === "coreference").map(({ from, to }) => [to, from]));
  const first = new Map<string, string>();
  for (const { id } of events) {
    const previous = earlier.get(id);
    if (previous !== undefined) first.set(id, first.get(previous) ?? previous);
  }
  return first;
}

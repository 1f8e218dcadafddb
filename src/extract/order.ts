import type { TemporalLink } from "../core/analysis.js";
import type { TemporalRelation } from "../core/relations.js";
import { packVector, similarity } from "../core/vector.js";
import { isActual } from "../core/vocabulary.js";
import { sentencesApart } from "../text/document.js";
import type { DayGuess } from "./days.js";
import { neighbours } from "./neighbours.js";
import { usuallyStartsBefore } from "./priors.js";
import { type Reading, rounded } from "./reading.js";
import { inOtherStories } from "./roundups.js";
import { type EventPair, isNear, probabilityOf, withLead } from "./starts.js";
import type { Event } from "./triggers.js";
import { lemmaOf } from "./word-forms.js";

const FAR_SENTENCES = 4;
/** Each event is also paired with those so many main events on, which ties the whole article together. */
const STRIDES = [12, 24, 48, 96];
const NEAR_THRESHOLD = 0.4;
const EQUAL_THRESHOLD = 0.7;
const FAR_THRESHOLD = 0.75;
const TLINK_THRESHOLD = 0.2;
const INTERVAL_THRESHOLD = 0.92;
/** The model says "at the same time" too readily, and a wrong one would copy a whole date, so it is never firm. */
const EQUAL_TRUST = 0.6;
const SAME_THRESHOLD = 0.6;
/** Two mentions whose vectors are less alike are as often two events, and joining them would mix their dates. */
const SAME_COSINE = 0.7;
const PRIOR_CONFIDENCE = 0.65;

const isMain = (event: Event): boolean => event.type !== null || event.class === "OCCURRENCE";

/** The pairs whose order is read: a bounded number for each event, in text order. */
export async function scoreEventPairs(
  reading: Reading,
  events: readonly Event[],
  guesses: ReadonlyMap<Event, DayGuess>,
): Promise<EventPair[]> {
  const main = events.filter(isMain);
  const far = main.flatMap((first, index) =>
    STRIDES.flatMap((stride): [Event, Event][] => {
      const second = main[index + stride];
      return second && !isInReach(reading, first, second) ? [[first, second]] : [];
    }),
  );
  const close = neighbours(reading, events, FAR_SENTENCES).filter(
    (pair) => isNear(reading, pair[0], pair[1]) || pair.every(isMain),
  );
  const scored = await reading.encoding.pairs(close.concat(far).sort((a, b) => a[0].word - b[0].word));
  return scored.map((pair) => withLead(pair, guesses));
}

function isInReach(reading: Reading, a: Event, b: Event): boolean {
  return sentencesApart(reading, a.word, b.word) <= FAR_SENTENCES;
}

export interface TextOrder {
  readonly links: readonly TemporalLink[];
  /** The pairs of which the wording says too little. */
  readonly silent: readonly EventPair[];
}

/** What the wording says of the order and the identity of events. */
export function orderByText(reading: Reading, pairs: readonly EventPair[]): TextOrder {
  const [links, silent]: [TemporalLink[], EventPair[]] = [[], []];
  const repeated = new Set<Event>();
  const areOtherStories = inOtherStories(reading);
  for (const pair of pairs) {
    const { first, second } = pair;
    const same = pair.head("sameEvent").of("same");
    const isRepeat = same >= SAME_THRESHOLD && !repeated.has(second) && mayBeOne(reading, first, second);
    if (isRepeat && !areOtherStories(first.word, second.word)) {
      repeated.add(second);
      const confidence = rounded(same);
      links.push({ from: first.id, to: second.id, relation: "simultaneous", confidence, basis: "coreference" });
    } else if (first.factuality !== "generic" || second.factuality !== "generic") {
      const found = isNear(reading, first, second) ? nearLinks(pair) : farLinks(pair);
      if (found.length === 0) silent.push(pair);
      links.push(...found);
    }
  }
  return { links, silent };
}

function mayBeOne(reading: Reading, a: Event, b: Event): boolean {
  if (
    !isInReach(reading, a, b) ||
    a.class === "REPORTING" ||
    b.class === "REPORTING" ||
    (a.factuality === "negated") !== (b.factuality === "negated")
  )
    return false;
  const vectorOf = ({ word }: Event): string => packVector(reading.encoding.vector(word));
  if (similarity(vectorOf(a), vectorOf(b)) < SAME_COSINE) return false;
  return a.type === b.type || lemmaOf(reading, a.word) === lemmaOf(reading, b.word) || !a.type || !b.type;
}

function linkOf(
  { first, second }: EventPair,
  lead: number,
  relation: TemporalRelation,
  confidence: number,
): TemporalLink {
  return {
    from: (lead < 0 ? second : first).id,
    to: (lead < 0 ? first : second).id,
    relation,
    confidence: rounded(confidence),
  };
}

/** The starts come first. A link speaks of the ends too only where the text makes that evident. */
function nearLinks(pair: EventPair): TemporalLink[] {
  const { head, lead } = pair;
  const starts = head("start");
  const tlink = head("tlink");
  const equal = starts.of("equal");
  const confidence = probabilityOf(Math.abs(lead)) * (1 - equal - starts.of("vague"));
  if (equal >= EQUAL_THRESHOLD) {
    const relation = tlink.of("simultaneous") >= TLINK_THRESHOLD ? "simultaneous" : "starts_with";
    return [linkOf(pair, 0, relation, equal * EQUAL_TRUST)];
  }
  if (confidence < NEAR_THRESHOLD) return [];
  const apart = lead < 0 ? "after" : "before";
  const around = lead < 0 ? "within" : "includes";
  const intervals = head("interval");
  const support = (label: typeof apart | typeof around): number =>
    intervals.of(label) + head("distant").of(label) + tlink.of(label) / (1 - tlink.of("none") + 1e-6);
  const label = support(apart) >= support(around) ? apart : around;
  const links = [linkOf(pair, lead, "starts_before", confidence)];
  if (tlink.of(label) >= TLINK_THRESHOLD || intervals.of(label) >= INTERVAL_THRESHOLD) {
    const share = support(label) / (support(apart) + support(around));
    links.push(linkOf(pair, lead, label === apart ? "before" : "includes", confidence * share));
  }
  return links;
}

function farLinks(pair: EventPair): TemporalLink[] {
  const confidence = probabilityOf(Math.abs(pair.lead)) * (1 - pair.head("start").of("equal"));
  return confidence >= FAR_THRESHOLD ? [linkOf(pair, pair.lead, "starts_before", confidence)] : [];
}

/** The usual order of their kinds, for events that happened. */
export function orderByPriors(pairs: readonly EventPair[]): TemporalLink[] {
  return pairs.flatMap((pair) => {
    const { first, second } = pair;
    const lead =
      Number(usuallyStartsBefore(first.type, second.type)) - Number(usuallyStartsBefore(second.type, first.type));
    return lead !== 0 && isActual(first.factuality) && isActual(second.factuality)
      ? [{ ...linkOf(pair, lead, "starts_before", PRIOR_CONFIDENCE), basis: "prior" as const }]
      : [];
  });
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

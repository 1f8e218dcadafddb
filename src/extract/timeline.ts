import {
  type CausalLink,
  FIRM,
  PUBLICATION_ID,
  type RejectedLink,
  type TemporalLink,
  type TimeBounds,
  type TimeMention,
} from "../core/analysis.js";
import { TEMPORAL_RELATIONS, type TemporalRelation } from "../core/relations.js";
import { isActual } from "../core/vocabulary.js";
import { type Link, type Reconciled, reconcile, Timeline } from "../temporal/index.js";
import { durationRange, intervalOf, publicationInterval } from "../timex/index.js";
import { directLinks } from "./direct-links.js";
import { type Proposal, PUBLICATION } from "./evidence.js";
import type { Event } from "./triggers.js";

export interface Evidence {
  readonly text: string;
  readonly published: string | undefined;
  readonly events: readonly Event[];
  readonly times: readonly TimeMention[];
  readonly statedDurations: ReadonlyMap<Event, TimeMention>;
  readonly proposals: readonly Proposal[];
}

export interface ArticleTimeline {
  readonly temporal: readonly TemporalLink[];
  readonly rejected: readonly RejectedLink[];
  readonly accepted: readonly Proposal[];
  readonly bounds: ReadonlyMap<string, TimeBounds>;
  startsBefore(first: string, second: string): boolean;
}

/** How a rejected link is shown when the reasoner's own relation is weaker than any in the interface. */
const NEAREST: Readonly<Record<Exclude<Link["relation"], TemporalRelation>, TemporalRelation>> = {
  starts_no_later: "starts_before",
  starts_by: "starts_before",
  starts_within: "starts_with",
  ends_within: "finishes",
  ends_by: "before",
};

/** Accepts dates first, then causes and firm links, takes the bounds, and lets the weaker links fill in the order. */
export function buildTimeline({
  text,
  published,
  events,
  times,
  statedDurations,
  proposals,
}: Evidence): ArticleTimeline {
  const timeline = new Timeline<Proposal>();
  const day = published === undefined ? undefined : publicationInterval(published);
  timeline.addTime(PUBLICATION, day);
  for (const { id, value, mod } of times) timeline.addTime(id, intervalOf(value, published, mod));
  for (const { id, factuality } of events) timeline.addInterval(id, {}, { tentative: !isActual(factuality) });

  const eventIds = new Set(events.map((event) => event.id));
  const joinsEvents = ({ from, to }: Link): boolean => eventIds.has(from) && eventIds.has(to);
  const accept = (chosen: (link: Proposal) => boolean): Reconciled<Proposal> =>
    reconcile(timeline, proposals.filter(chosen));
  const dates = accept((link) => !joinsEvents(link));
  for (const [event, { value, mod }] of statedDurations) {
    const range = durationRange(value, mod);
    // What is under way has lasted that long so far.
    if (range)
      timeline.limitDuration(
        event.id,
        range.min,
        event.factuality === "ongoing" ? Number.POSITIVE_INFINITY : range.max,
      );
  }
  const causes = accept((link) => link.basis === "cause");
  const isOrder = (link: Proposal): boolean => joinsEvents(link) && link.basis !== "cause";
  const firm = accept((link) => isOrder(link) && link.confidence >= FIRM);
  const bounds = new Map(events.map(({ id }) => [id, timeline.bounds(id)]));
  const weak = accept((link) => isOrder(link) && link.confidence < FIRM);

  const accepted = [dates, causes, firm, weak].flatMap((round) => round.accepted);
  const refused = [dates, causes, firm, weak].flatMap((round) => round.rejected);
  // A reason is read far from its analysis, where ids mean nothing.
  const names = new Map([...events, ...times].map(({ id, start, end }) => [id, `‘${text.slice(start, end)}’`]));
  names.set(PUBLICATION, "publication");
  const isShown = ({ from, to, relation }: Link): boolean =>
    from !== PUBLICATION && to !== PUBLICATION && (TEMPORAL_RELATIONS as readonly string[]).includes(relation);
  return {
    temporal: directLinks(accepted.filter(isShown).map(toLink)),
    rejected: refused.map((link) => ({
      ...toLink(link),
      reason: link.reason.replace(/[^\s",]+/g, (token) => names.get(token) ?? token),
      clashesWith: link.clashesWith.map(toLink),
    })),
    accepted,
    bounds,
    startsBefore: (first, second) => timeline.startsBefore(first, second),
  };
}

export function startOrder(events: readonly Event[], timeline: ArticleTimeline): [string, string][] {
  return events.flatMap((first) =>
    events
      .filter((second) => timeline.startsBefore(first.id, second.id))
      .map((second): [string, string] => [first.id, second.id]),
  );
}

/** An effect never starts before its cause, so a claim that says so is kept only among the rejected links. */
export function consistentClaims(links: readonly CausalLink[], { rejected }: ArticleTimeline): CausalLink[] {
  const refused = new Set(rejected.filter(({ basis }) => basis === "cause").map(({ from, to }) => `${from} ${to}`));
  return links.filter(({ from, to }) => !refused.has(`${from} ${to}`));
}

function toLink({ from, to, relation, confidence, basis }: Proposal): TemporalLink {
  const named = (id: string): string => (id === PUBLICATION ? PUBLICATION_ID : id);
  const shown = relation in NEAREST ? NEAREST[relation as keyof typeof NEAREST] : (relation as TemporalRelation);
  return { from: named(from), to: named(to), relation: shown, confidence, ...(basis && { basis }) };
}

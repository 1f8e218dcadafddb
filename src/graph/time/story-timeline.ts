import { FIRM } from "../../core/analysis.js";
import { groupBy } from "../../core/group-by.js";
import { Timeline, toMsBounds } from "../../temporal/index.js";
import { countSources, distinct, distinctBy } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import type { Outline } from "../messages.js";
import type { View } from "../view.js";
import { type EventLink, eventLinks, inWords, linkKey, type Standing } from "./links.js";
import { reconcileInRounds, type WeighedLink } from "./rounds.js";

interface StoryLink extends WeighedLink {
  readonly articles: readonly string[];
}

/** The article's merged events and the links that lead from one to another; `undefined` if there are none. */
export function outlineOf(view: View, standings: ReadonlyMap<string, Standing>): Outline | undefined {
  const all = distinctBy(standings.values(), ({ event }) => event);
  const shared = new Set(all.filter((standing) => standing.shared).map(({ event }) => event));
  const links = shared.size < 2 ? [] : dropDeadEnds(eventLinks(view, standings), shared);
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  // An event's first article lists it even with no link, so that the story knows the event for its own.
  const listed = all.filter(({ event, shared }) => linked.has(event) || shared?.first === view.order);
  if (listed.length === 0) return undefined;
  return {
    // Copies sort last, as they add little and a story reads only so many outlines.
    order: `${view.origin === view.article.id ? "a" : "b"} ${view.order}`,
    article: view.article.id,
    origin: view.origin,
    events: listed.map(({ event, account, actual, shared }) => ({
      id: event,
      label: account.label,
      actual,
      ...(shared && { bounds: shared.bounds, first: shared.first === view.order }),
    })),
    links: links.map(({ from, relation, to, confidence }) => [from, relation, to, confidence]),
  };
}

/** Reasons over a story's articles together. A link with more independent sources wins over a more confident one. */
export function reasonOverStory(inbox: Inbox, out: Output): void {
  const outlines = inbox.all("outline");
  const events = outlines.flatMap((outline) => outline.events);
  const timeline = new Timeline<StoryLink>();
  const labels = new Map<string, string>();
  for (const { id, label, actual, bounds } of distinctBy(events, ({ id }) => id)) {
    timeline.addInterval(id, bounds && toMsBounds(bounds), { tentative: !actual });
    labels.set(id, label);
  }
  const claimed = outlines.flatMap(({ article, origin, links }) =>
    links.map(([from, relation, to, confidence]) => ({ from, relation, to, confidence, article, origin })),
  );
  const links = [...groupBy(claimed, linkKey).values()].map((same) => ({
    ...same[0],
    confidence: countSources(same) + Math.max(...same.map(({ confidence }) => confidence)),
    firm: countSources(same) > 1 || same.some(({ confidence }) => confidence >= FIRM),
    articles: distinct(same.map(({ article }) => article)),
  }));
  const reasoned = reconcileInRounds(timeline, links, labels.keys());
  for (const { from, relation, to, reason, articles } of reasoned.rejected) {
    for (const article of articles)
      out.send("overruled", article, { from, relation, to, reason: inWords(reason, labels) });
  }
  for (const { id, bounds, first } of events) {
    const tightened = first && reasoned.bounds.get(id);
    if (tightened && JSON.stringify(tightened) !== JSON.stringify(bounds)) out.send("tightened", id, tightened);
  }
}

/** Drops links to events of the article's own through which nothing can pass from one merged event to another. */
function dropDeadEnds(links: readonly EventLink[], shared: ReadonlySet<string>): readonly EventLink[] {
  const earlier = new Map<string, string[]>();
  const later = new Map<string, string[]>();
  const join = (from: string, to: string): void => {
    later.set(from, [...(later.get(from) ?? []), to]);
    earlier.set(to, [...(earlier.get(to) ?? []), from]);
  };
  for (const { from, relation, to } of links) {
    join(from, to);
    if (relation !== "before" && relation !== "starts_before") join(to, from);
  }
  const reach = (next: ReadonlyMap<string, readonly string[]>): Set<string> => {
    const reached = new Set(shared);
    for (const event of reached) for (const other of next.get(event) ?? []) reached.add(other);
    return reached;
  };
  const [after, before] = [reach(later), reach(earlier)];
  return links.filter(({ from, to }) => [from, to].every((event) => after.has(event) && before.has(event)));
}

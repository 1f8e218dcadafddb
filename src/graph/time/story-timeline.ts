import { distinctBy } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import type { Outline } from "../messages.js";
import type { View } from "../view.js";
import { dropDeadEnds } from "./dead-ends.js";
import { eventLinks, type Standing } from "./links.js";
import { partLinks } from "./parts.js";
import { weighLinks } from "./story-links.js";

/** The article's merged events and the links that lead from one to another; `undefined` if there are none. */
export function outlineOf(view: View, standings: ReadonlyMap<string, Standing>): Outline | undefined {
  const all = distinctBy(standings.values(), ({ event }) => event);
  const shared = new Set(all.filter((standing) => standing.shared).map(({ event }) => event));
  const links =
    shared.size < 2
      ? []
      : [...dropDeadEnds(eventLinks(view, standings), shared), ...dropDeadEnds(partLinks(view, standings), shared)];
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

/** Reasons over a story's articles together, and offers the links that hold to the stories beside it. */
export function reasonOverStory(inbox: Inbox, out: Output, story: string): void {
  const outlines = inbox.all("outline");
  const listed = outlines.flatMap((outline) => outline.events);
  const events = distinctBy(listed, ({ id }) => id);
  const claims = outlines.flatMap(({ article, origin, links }) =>
    links.map(([from, relation, to, confidence]) => ({ from, relation, to, confidence, article, origin })),
  );
  const weighed = weighLinks(events, claims, out);
  for (const { id, bounds, first } of listed) {
    const tightened = first && weighed.bounds.get(id);
    if (tightened && JSON.stringify(tightened) !== JSON.stringify(bounds)) out.send("tightened", id, tightened);
  }

  if (weighed.kept.length === 0) return;
  const ends = new Set(weighed.kept.flatMap(({ from, to }) => [from, to]));
  const linked = events.filter(({ id }) => ends.has(id));
  for (const { id, bounds } of linked) if (bounds) out.send("linkedIn", id, story);
  out.send("storyLinks", story, { order: story, events: linked, claims: weighed.kept });
}

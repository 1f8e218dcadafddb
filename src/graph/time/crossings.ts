import { compareText, distinctBy } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output, Step } from "../engine/step.js";
import { dropDeadEnds } from "./dead-ends.js";
import { weighLinks } from "./story-links.js";

// Stories that link the same event are neighbours. Each story's links are checked again with those of its neighbours
// that sort after it, so the first of up to three stories always sees the whole of a cycle through them. For longer
// cycles, word of the first story around is passed from neighbour to neighbour, and all who hear of it meet there.

const MOST_NEIGHBOURS = 4;
/** Enough to cross any group of as many stories as a crossing reads. */
const HOPS = 5;
/** Fewer stories than this have all met as neighbours. */
const LEAST_FAR_STORIES = 4;
const FAR = "far ";

export function introduceStories(inbox: Inbox, out: Output, event: string): void {
  const stories = inbox.all("linkedIn");
  if (stories.length > 1) for (const story of stories) out.send("sharedEvent", story, event);
  for (const story of stories) for (const other of stories) if (other !== story) out.send("neighbour", story, other);
}

export const PASS_ON_FIRST: readonly Step[] = Array.from({ length: HOPS }, (_, hops) => ({
  family: "border",
  run(inbox: Inbox, out: Output, story: string): void {
    const first = firstAround(inbox, story, hops);
    // What was passed on a hop earlier need not be again.
    if (first === undefined || (hops > 0 && first === firstAround(inbox, story, hops - 1))) return;
    for (const other of inbox.all("neighbour").slice(0, MOST_NEIGHBOURS)) out.send("first", other, { hops, first });
  },
}));

export function shareLinks(inbox: Inbox, out: Output, story: string): void {
  const neighbours = inbox.all("neighbour");
  const before = neighbours.filter((other) => other < story);
  const near = before.length < neighbours.length ? [...before, story] : before;
  const [links] = neighbours.length > 0 ? inbox.all("storyLinks") : [];
  if (!links) return;
  for (const host of near.slice(0, MOST_NEIGHBOURS)) out.send("crossing", host, links);
  const first = firstAround(inbox, story, HOPS);
  if (first === undefined) return;
  // Only what leads from one neighbour to another goes so far. It is little, and seldom changes.
  const claims = dropDeadEnds(links.claims, new Set(inbox.all("sharedEvent")));
  const ends = new Set(claims.flatMap(({ from, to }) => [from, to]));
  const events = links.events.filter(({ id }) => ends.has(id));
  if (claims.length > 0) out.send("crossing", FAR + first, { order: story, events, claims });
}

/** The first story within so many hops. No long cycle runs through a story with one neighbour, so those take no part. */
function firstAround(inbox: Inbox, story: string, hops: number): string | undefined {
  if (inbox.all("neighbour").length < 2) return undefined;
  const heard = inbox.all("first").filter((word) => word.hops < hops);
  return [story, ...heard.map(({ first }) => first)].sort(compareText)[0];
}

export function reasonOverCrossing(inbox: Inbox, out: Output, key: string): void {
  if (inbox.mail.size < (key.startsWith(FAR) ? LEAST_FAR_STORIES : 2)) return;
  const stories = inbox.all("crossing");
  const events = stories.flatMap((story) => story.events);
  const claims = stories.flatMap((story) => story.claims);
  weighLinks(
    distinctBy(events, ({ id }) => id),
    claims,
    out,
  );
}

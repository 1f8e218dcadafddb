import { compareText, distinct, distinctBy } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output, Step } from "../engine/step.js";
import { weighLinks } from "./story-links.js";

// Stories that link the same event are neighbours. Each story's links are checked again with those of its neighbours
// that sort after it, so the first of up to three stories always sees the whole of a cycle through them. For longer
// cycles, word of the first story around is passed from neighbour to neighbour, and all who hear of it meet there.

const MOST_NEIGHBOURS = 4;
/** Enough to cross any group of as many stories as a crossing reads. */
const HOPS = 5;

export function introduceStories(inbox: Inbox, out: Output): void {
  const stories = inbox.all("linkedIn");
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
  const hosts = distinct([...near.slice(0, MOST_NEIGHBOURS), firstAround(inbox, story, HOPS) ?? []].flat());
  for (const host of hosts) for (const links of inbox.all("storyLinks")) out.send("crossing", host, links);
}

/** The first story within so many hops. No long cycle runs through a story with one neighbour, so those take no part. */
function firstAround(inbox: Inbox, story: string, hops: number): string | undefined {
  if (inbox.all("neighbour").length < 2) return undefined;
  const heard = inbox.all("first").filter((word) => word.hops < hops);
  return [story, ...heard.map(({ first }) => first)].sort(compareText)[0];
}

export function reasonOverCrossing(inbox: Inbox, out: Output): void {
  const stories = inbox.all("crossing");
  if (stories.length < 2) return;
  const events = stories.flatMap((story) => story.events);
  const claims = stories.flatMap((story) => story.claims);
  weighLinks(
    distinctBy(events, ({ id }) => id),
    claims,
    out,
  );
}

import { idOf } from "../core/article-id.js";

const PREFIXES = { Mention: "m", Claim: "c", Event: "e", Entity: "n", Story: "s", Concept: "k", Correction: "x" };

/** An opaque id that comes from content. Its first letter keeps the ids of different labels apart. */
export function contentId(label: keyof typeof PREFIXES, ...parts: readonly string[]): string {
  return PREFIXES[label] + idOf(label, ...parts).slice(0, 15);
}

/** An event takes its id from its earliest mention. */
export function eventId(firstMention: string): string {
  return PREFIXES.Event + firstMention.slice(1);
}

/** The mention that an event id was taken from. For any other id, the result names nothing. */
export function firstMentionOf(event: string): string {
  return event.startsWith(PREFIXES.Event) ? PREFIXES.Mention + event.slice(1) : "";
}

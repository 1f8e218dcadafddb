import type { EventMention } from "../core/analysis.js";
import { neighbours } from "./neighbours.js";
import { type Reading, rounded } from "./reading.js";
import type { Event } from "./triggers.js";
import { isNoun } from "./word-forms.js";

const SENTENCES = 2;
const THRESHOLD = 0.6;

export type Wholes = ReadonlyMap<Event, NonNullable<EventMention["partOf"]>>;

/** For each sub-event, the larger event that it is most likely a part of. No event comes to be a part of itself. */
export async function findWholes(reading: Reading, events: readonly Event[]): Promise<Wholes> {
  // What has parts is nearly always named by a noun: a war, a trial, a match.
  const nouns = new Set(events.filter(({ word }) => isNoun(reading, word)));
  const candidates: [part: Event, whole: Event][] = [];
  const consider = (part: Event, whole: Event): void => {
    if (nouns.has(whole) && part.factuality !== "generic") candidates.push([part, whole]);
  };
  for (const pair of neighbours(reading, events, SENTENCES)) {
    consider(pair[0], pair[1]);
    consider(pair[1], pair[0]);
  }
  const links = (await reading.encoding.pairs(candidates))
    .map(({ first, second, head }) => ({ part: first, whole: second, confidence: head("part").of("part") }))
    .filter(({ confidence }) => confidence >= THRESHOLD)
    .sort((a, b) => b.confidence - a.confidence);

  const wholeOf = new Map<Event, (typeof links)[number]>();
  const liesIn = (event: Event | undefined, other: Event): boolean =>
    event !== undefined && (event === other || liesIn(wholeOf.get(event)?.whole, other));
  for (const link of links) {
    if (!wholeOf.has(link.part) && !liesIn(link.whole, link.part)) wholeOf.set(link.part, link);
  }
  return new Map(
    [...wholeOf].map(([part, { whole, confidence }]) => [part, { id: whole.id, confidence: rounded(confidence) }]),
  );
}

import type { TimeMention } from "../core/analysis.js";
import type { PairLabel } from "../core/heads.js";
import { sentenceMates } from "./neighbours.js";
import type { Reading } from "./reading.js";
import type { Time } from "./times.js";
import type { Event } from "./triggers.js";

export type Placing = Exclude<PairLabel<"anchor">, "none">;

/** The text ties an event to a time: a date, a stated duration or a recurrence. */
export interface Anchor {
  readonly event: Event;
  readonly time: TimeMention;
  readonly placing: Placing;
  readonly confidence: number;
}

const PLACINGS: readonly Placing[] = ["within", "includes", "before", "after", "begins", "ends"];
const THRESHOLD = 0.5;

export async function findAnchors(
  reading: Reading,
  events: readonly Event[],
  times: readonly Time[],
): Promise<Anchor[]> {
  return (await reading.encoding.pairs(sentenceMates(reading, events, times))).flatMap(({ first, second, head }) => {
    const placings = head("anchor");
    const placing = placings.best(PLACINGS);
    const confidence = placings.of(placing);
    return confidence >= THRESHOLD ? [{ event: first, time: second.mention, placing, confidence }] : [];
  });
}

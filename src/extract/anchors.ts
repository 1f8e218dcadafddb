import type { TimeMention } from "../core/analysis.js";
import type { PairLabel } from "../core/heads.js";
import type { Interval } from "../core/interval.js";
import type { Distribution } from "../encoder/distribution.js";
import { sentencesApart } from "../text/document.js";
import { sentenceMates } from "./neighbours.js";
import type { Reading } from "./reading.js";
import type { Time } from "./times.js";
import type { Event } from "./triggers.js";

export type Placing = Exclude<PairLabel<"anchor">, "none">;

/** An event's own sentence ties it to a time: a date, a stated duration or a recurrence. */
export interface Anchor {
  readonly event: Event;
  readonly time: TimeMention;
  readonly placing: Placing;
  readonly confidence: number;
  readonly tlink: Distribution<PairLabel<"tlink">>;
}

/** An event probably lies within a date, which may stand anywhere in the article. */
export interface Dating {
  readonly event: Event;
  readonly time: TimeMention;
  readonly interval: Interval;
  readonly confidence: number;
}

export interface Ties {
  readonly anchors: readonly Anchor[];
  readonly datings: readonly Dating[];
}

const PLACINGS: readonly Placing[] = ["within", "includes", "before", "after", "begins", "ends"];
const ANCHOR_THRESHOLD = 0.5;
const DATING_THRESHOLD = 0.4;
/** An event is tried with the different dates among so many on either side of it. */
const DATES_EACH_WAY = 6;

export async function tieToTimes(reading: Reading, events: readonly Event[], times: readonly Time[]): Promise<Ties> {
  const isMate = (event: Event, time: Time): boolean => sentencesApart(reading, event.word, time.word) === 0;
  const pairs = [
    ...sentenceMates(reading, events, times),
    ...nearestDates(events, times).filter((pair) => !isMate(pair[0], pair[1])),
  ].sort((a, b) => a[0].word - b[0].word);
  const [anchors, datings]: [Anchor[], Dating[]] = [[], []];
  for (const { first: event, second, head } of await reading.encoding.pairs(pairs)) {
    const { mention: time, interval } = second;
    let within = head("dated").of("within");
    if (isMate(event, second)) {
      const placings = head("anchor");
      const placing = placings.best(PLACINGS);
      const confidence = placings.of(placing);
      if (confidence >= ANCHOR_THRESHOLD) anchors.push({ event, time, placing, confidence, tlink: head("tlink") });
      within = Math.max(within, placings.of("within"));
    }
    if (interval && within >= DATING_THRESHOLD) datings.push({ event, time, interval, confidence: within });
  }
  return { anchors, datings };
}

/** Each event with the nearest mention of each date around it. */
function nearestDates(events: readonly Event[], times: readonly Time[]): [Event, Time][] {
  const dates = times.filter((time) => time.interval);
  let next = 0;
  return events.flatMap((event) => {
    if (event.factuality === "generic") return [];
    while ((dates[next]?.word ?? event.word) < event.word) next++;
    const farthestFirst = dates
      .slice(Math.max(0, next - DATES_EACH_WAY), next + DATES_EACH_WAY)
      .sort((a, b) => Math.abs(b.word - event.word) - Math.abs(a.word - event.word));
    const byValue = new Map(farthestFirst.map((time) => [time.mention.value, time]));
    return [...byValue.values()].map((time): [Event, Time] => [event, time]);
  });
}

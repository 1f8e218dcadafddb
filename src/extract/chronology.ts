import type { Analysis, CausalLink, EventMention } from "../core/analysis.js";
import { groupBy } from "../core/group-by.js";
import { inSequence, toTimeBounds } from "../temporal/index.js";
import { publicationInterval } from "../timex/index.js";
import { tieToTimes } from "./anchors.js";
import { guessDays } from "./days.js";
import { ordersStarts } from "./direct-links.js";
import { durationOf, findStatedDurations } from "./durations.js";
import { orderByAnchor, orderByCause, orderByDating, orderByPublication, publicationRelation } from "./evidence.js";
import { orderByGaps } from "./gaps.js";
import { likelyRelations } from "./likely-relations.js";
import { likelyTime } from "./likely-time.js";
import { firstMentions, orderByPriors, orderByText, scoreEventPairs } from "./order.js";
import type { Reading } from "./reading.js";
import { placesOf } from "./starts.js";
import { type ArticleTimeline, buildTimeline, unreasonedTimeline } from "./timeline.js";
import type { Time } from "./times.js";
import type { Event } from "./triggers.js";

/** A part that can be left out, to measure what it adds. */
export type Ablation = "reasoner" | "priors";

export interface Told {
  readonly published: string | undefined;
  readonly events: readonly Event[];
  readonly times: readonly Time[];
  readonly claimed: readonly CausalLink[];
}

type Timing = Pick<
  EventMention,
  "sameAs" | "recurrence" | "publication" | "datedBy" | "duration" | "time" | "likelyTime" | "position"
>;

/** All that an article says of time. */
export interface Chronology {
  readonly timeline: ArticleTimeline;
  timingOf(event: Event): Timing;
  allPairs(): Promise<Pick<Analysis, "order" | "likelyRelations">>;
}

export async function findChronology(reading: Reading, told: Told, without?: Ablation): Promise<Chronology> {
  const { published, events, times, claimed } = told;
  const today = publicationInterval(published);
  const { anchors, datings } = await tieToTimes(reading, events, times);
  const statedDurations = findStatedDurations(reading, anchors);
  const guesses = guessDays(reading, events, datings);
  const pairs = await scoreEventPairs(reading, events, guesses);
  const { links, silent } = orderByText(reading, pairs);

  const timeline = (without === "reasoner" ? unreasonedTimeline : buildTimeline)({
    text: reading.text,
    today,
    events,
    times,
    statedDurations,
    proposals: [
      ...anchors.flatMap((anchor) => orderByAnchor(anchor, statedDurations)),
      ...orderByDating(guesses.values(), anchors),
      ...events.flatMap((event) => orderByPublication(reading, event)),
      ...orderByCause(claimed, events),
      ...orderByGaps(reading, events, times),
      ...links,
      ...(without === "priors" ? [] : orderByPriors(silent)),
    ],
  });

  const anchorsOf = groupBy(anchors, ({ event }) => event);
  const firstMention = firstMentions(events, timeline.temporal);
  const places = placesOf(events, pairs);
  const placed = events.map((event, index) => {
    const { earliestStart, latestStart } = timeline.boundsOf(event.id);
    return { id: event.id, place: places[index] ?? 0, earliestStart, latestStart };
  });
  const positions = new Map(
    inSequence(placed, timeline.temporal.filter(ordersStarts)).map((id, position) => [id, position]),
  );
  return {
    timeline,
    timingOf: (event) => {
      const [bounds, guess] = [timeline.boundsOf(event.id), guesses.get(event)];
      const kind = without === "priors" ? null : event.type;
      return {
        sameAs: firstMention.get(event.id),
        recurrence: anchorsOf.get(event)?.find(({ time }) => time.type === "SET")?.time.value,
        publication: publicationRelation(reading, event),
        datedBy: timeline.datedBy.get(event.id),
        likelyTime: guess && event.factuality !== "generic" ? likelyTime(bounds, guess, today) : undefined,
        position: positions.get(event.id),
        duration: durationOf(reading, event, statedDurations.get(event), bounds, kind),
        time: toTimeBounds(bounds),
      };
    },
    allPairs: async () => {
      const order = timeline.startOrder();
      return { order, likelyRelations: await likelyRelations(reading, events, without === "reasoner" ? [] : order) };
    },
  };
}

import type { TimeBounds } from "../../core/analysis.js";
import { groupBy } from "../../core/group-by.js";
import { isActual } from "../../core/vocabulary.js";
import { Timeline, toMsBounds } from "../../temporal/index.js";
import { durationRange } from "../../timex/duration-range.js";
import { compareText, countSources } from "../collections.js";
import type { Account } from "../messages.js";

export interface Dating {
  readonly actual: boolean;
  readonly bounds: TimeBounds;
  /** The reports whose date for the start could not be kept. */
  readonly rejected: readonly Account[];
}

const EVENT = "event";
const UNBOUNDED: TimeBounds = { earliestStart: null, latestStart: null, earliestEnd: null, latestEnd: null };

/** What all the bounds allow, leaving out any that contradict earlier ones. */
export function intersect(all: readonly TimeBounds[]): TimeBounds {
  if (all.length <= 1) return all[0] ?? UNBOUNDED;
  const timeline = new Timeline();
  timeline.addInterval(EVENT);
  for (const bounds of all) timeline.constrain(EVENT, toMsBounds(bounds));
  return timeline.bounds(EVENT);
}

/**
 * Dates an event from its reports. Once it has happened, plans have no say. Where reports disagree, the date with
 * more independent sources is kept, and between equals the later report's; among plans, always the later report's.
 */
export function dateEvent(accounts: readonly Account[]): Dating {
  const facts = accounts.filter(({ factuality }) => isActual(factuality));
  const actual = facts.length > 0;
  const startOf = ({ bounds }: Account): string => `${bounds.earliestStart} ${bounds.latestStart}`;
  const backing = new Map([...groupBy(facts, startOf)].map(([start, same]) => [start, countSources(same)]));
  const weightOf = (account: Account): number =>
    account.bounds.earliestStart === null ? 0 : (backing.get(startOf(account)) ?? 0);
  const isCopy = ({ origin, article }: Account): number => Number(origin !== article);
  const ranked = (actual ? facts : accounts).toSorted(
    (a, b) => isCopy(a) - isCopy(b) || weightOf(b) - weightOf(a) || compareText(b.order, a.order),
  );

  const timeline = new Timeline();
  timeline.addInterval(EVENT);
  const rejected = ranked.filter(({ bounds }) => {
    const { earliestStart, latestStart } = toMsBounds(bounds);
    return !timeline.constrain(EVENT, { earliestStart, latestStart }).accepted;
  });
  for (const { bounds, duration } of ranked.filter((account) => !rejected.includes(account))) {
    const { earliestEnd, latestEnd } = toMsBounds(bounds);
    timeline.constrain(EVENT, { earliestEnd, latestEnd });
    // What has gone on for three days may go on for longer.
    const stated = duration.value === undefined ? undefined : durationRange(duration.value, duration.mod);
    if (stated && ranked.every(({ factuality }) => factuality !== "ongoing")) {
      timeline.limitDuration(EVENT, stated.min, stated.max);
    }
  }
  return { actual, bounds: timeline.bounds(EVENT), rejected };
}

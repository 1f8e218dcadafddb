import { FIRM } from "../../core/analysis.js";
import { groupBy } from "../../core/group-by.js";
import { compareText } from "../../graph/collections.js";
import { DAY_MS } from "../../graph/periods.js";
import type { Store } from "../../store/store.js";
import { toMsBounds } from "../../temporal/index.js";
import { oldestFirst } from "../citations.js";
import { type Edge, edgesOf } from "../links.js";
import type { EventSummary } from "../types.js";

interface Place {
  readonly event: EventSummary;
  /** The publisher's day under which it is listed. */
  readonly day: number;
  /** In a day: what came by then, what came on it, and what may have come later. */
  readonly tier: number;
  readonly first: number;
  readonly last: number;
}

/** An earliest bound this far back, with no words behind it, says little of where an event belongs. */
const LOOSE_MS = 45 * DAY_MS;

/** By the day of the start. Within a day the reported order decides, and then the order of telling. */
export async function inEventOrder(store: Store, events: readonly EventSummary[]): Promise<EventSummary[]> {
  const sorted = events.map(placeOf).sort(byPlace);
  const places = new Map(sorted.map((place) => [place.event.id, place]));
  const crowded = [...groupBy(sorted, ({ day }) => String(day)).values()].filter((same) => same.length > 1).flat();
  const ids = crowded.map(({ event }) => event.id);
  const edges = await edgesOf(store, ids, ["leading"], "incoming");
  const earlier = groupBy(
    edges.filter((edge) => decidesOrder(edge, places.get(edge.from), places.get(edge.to))),
    ({ to }) => to,
  );
  const seen = new Set<string>();
  const ordered: EventSummary[] = [];
  const visit = ({ event }: Place): void => {
    if (seen.has(event.id)) return;
    seen.add(event.id);
    const before = (earlier.get(event.id) ?? []).flatMap(({ from }) => places.get(from) ?? []);
    for (const place of before.sort(byPlace)) visit(place);
    ordered.push(event);
  };
  for (const place of sorted) visit(place);
  return ordered;
}

/** Only a firm link may break up a run of events with one date. */
function decidesOrder({ status, confidence }: Edge, from?: Place, to?: Place): boolean {
  if (!from || !to || from.day !== to.day || status !== "asserted") return false;
  return confidence >= FIRM || from.event.when.text === to.event.when.text;
}

function placeOf(event: EventSummary): Place {
  const { words, utcOffset } = event.when;
  const { earliestStart, latestStart } = toMsBounds(event.when);
  const dayOf = (ms: number): number => Math.floor((ms + utcOffset * 60_000) / DAY_MS);
  const last = latestStart === null ? Number.MAX_SAFE_INTEGER : latestStart - 1;
  const loose = earliestStart === null || (latestStart !== null && words === null && last - earliestStart > LOOSE_MS);
  if (loose) return { event, day: dayOf(last), tier: 0, first: earliestStart ?? 0, last };
  return { event, day: dayOf(earliestStart), tier: last - earliestStart < DAY_MS ? 1 : 2, first: earliestStart, last };
}

function byPlace(a: Place, b: Place): number {
  return (
    a.day - b.day ||
    a.tier - b.tier ||
    a.first - b.first ||
    a.last - b.last ||
    oldestFirst(a.event.report, b.event.report) ||
    a.event.report.start - b.event.report.start ||
    compareText(a.event.id, b.event.id)
  );
}

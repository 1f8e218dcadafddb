import { Duration, Info } from "luxon";
import { plural } from "../../core/plural.js";
import { tally } from "../../graph/collections.js";
import { DAY_MS } from "../../graph/periods.js";
import type { Store } from "../../store/store.js";
import { toMsBounds } from "../../temporal/index.js";
import { asAnalysed } from "../analyses.js";
import { reportsOf } from "../citations.js";
import { formsOf, shares, wordsOf } from "../find/words.js";
import { timeline } from "../timeline/timeline.js";
import type { EventSummary } from "../types.js";
import { localTime, rangeText } from "../when.js";
import { nameOf } from "../wording.js";
import { likelyDuration } from "./priors.js";
import { caveats, dating, evidence, neverHappened, type Reply } from "./reply.js";

export async function when(store: Store, event: EventSummary): Promise<Reply> {
  const { kind, text, until, words, disputed } = event.when;
  const unreal = neverHappened([event], "answered");
  if (unreal) return unreal;
  if (kind === "undated")
    return { verdict: "unknown", text: `No report dates ${nameOf(event)}.`, evidence: [dating(event)] };
  const outweighed = disputed ? (await reportsOf(store, event.id)).filter(({ timeRejected }) => timeRejected) : [];
  const basis = words ? "" : " No report dates it: this follows from other events and from when it was reported.";
  return {
    verdict: "answered",
    text: `${nameOf(event)}: ${text}${until ? `, until ${until}` : ""}.${basis}${disputed ? " Reports differ." : ""}${caveats(event)}`,
    evidence: [
      dating(event),
      ...outweighed.map((report) =>
        evidence(`Another date, “${report.timeText}”, was set aside: ${report.timeRejected}`, report),
      ),
    ],
  };
}

export async function end(store: Store, event: EventSummary): Promise<Reply> {
  const { earliestEnd, latestEnd } = toMsBounds(event.when);
  if (latestEnd !== null) {
    const text = `The end of ${nameOf(event)}: ${rangeText(earliestEnd, latestEnd, event.when.utcOffset)}.${caveats(event)}`;
    return { verdict: "answered", text, evidence: [dating(event)] };
  }
  const ongoing = event.factuality === "ongoing" ? " It was still going on when last reported." : "";
  const text = `No report gives an end for ${nameOf(event)}.${ongoing}`;
  return { verdict: "unknown", text, inferred: await likelyDuration(store, event), evidence: [dating(event)] };
}

export async function duration(store: Store, event: EventSummary): Promise<Reply> {
  const { stated, value } = event.duration;
  if (stated && value) {
    const length = lengthText(value) ?? event.duration.unit;
    const text = `${nameOf(event)}: ${length}${event.factuality === "ongoing" ? " so far, when last reported" : ""}.${caveats(event)}`;
    const reports = (await asAnalysed(store, await reportsOf(store, event.id))).filter(
      ({ found }) => found.duration.stated,
    );
    const cited = reports.map(({ report, found }) =>
      evidence(`Stated: ${lengthText(found.duration.value ?? "") ?? found.duration.unit}`, report),
    );
    return { verdict: "answered", text, evidence: cited.length > 0 ? cited : [dating(event)] };
  }
  const { earliestStart, latestStart, earliestEnd, latestEnd } = toMsBounds(event.when);
  const length = spanText(difference(earliestEnd, latestStart), difference(latestEnd, earliestStart));
  const inferred = await likelyDuration(store, event);
  const text = length
    ? `${nameOf(event)}: ${length}, going by the dates of its start and end.`
    : `No report says how long ${nameOf(event)} lasted.`;
  return (
    neverHappened([event], "answered") ?? {
      verdict: length ? "answered" : "unknown",
      text,
      inferred,
      evidence: [dating(event)],
    }
  );
}

/** From the start of one event to the start of the other. */
export function gap(a: EventSummary, b: EventSummary): Reply {
  const [first, second] = (a.when.earliestStart ?? "") <= (b.when.earliestStart ?? "") ? [a, b] : [b, a];
  const [from, to] = [toMsBounds(first.when), toMsBounds(second.when)];
  const [least, most] = [
    difference(to.earliestStart, from.latestStart),
    difference(to.latestStart, from.earliestStart),
  ];
  const widest = most === null || least === null ? null : Math.max(most, -least);
  // Two days that are each known to the day are a whole number of days apart.
  const exact = least !== null && most !== null && least >= 0 && most - least <= 2 * DAY_MS;
  const length = exact
    ? `about ${plural(Math.max(1, Math.round((least + most) / 2 / DAY_MS)), "day")}`
    : spanText(least, widest);
  const between = `the start of ${nameOf(first)} and that of ${nameOf(second)}`;
  const text = length
    ? `Between ${between}: ${exact && most < DAY_MS ? "under a day" : length}.${caveats(a, b)}`
    : `The dates do not give the time between ${between}.`;
  return (
    neverHappened([a, b], "answered") ?? {
      verdict: length ? "answered" : "unknown",
      text,
      evidence: [dating(first), dating(second)],
    }
  );
}

/** The rate that a report states, or else a count of the distinct events that happened. */
export async function frequency(
  store: Store,
  words: string,
  named: EventSummary | null,
  limit?: number,
): Promise<Reply> {
  if (named?.recurrence) {
    const every = lengthText(named.recurrence)?.replace(/^1 /, "") ?? weekdayText(named.recurrence) ?? named.recurrence;
    return {
      verdict: "answered",
      text: `${nameOf(named)}: every ${every}.`,
      evidence: [evidence(`Recurs: ${named.recurrence}`, named.report)],
    };
  }
  const asked = (await wordsOf(store, words)).flatMap(({ terms }) => terms);
  const isInstance = ({ report, type }: EventSummary): boolean =>
    shares(asked, [report.text, type?.split(".")[1] ?? ""].flatMap(formsOf));
  const all = await timeline(store, { words, factuality: ["happened", "ongoing"], limit });
  const found = { ...all, events: all.events.filter(isInstance), undated: all.undated.filter(isInstance) };
  const instances = [...found.events, ...found.undated];
  if (instances.length === 0) return { verdict: "unknown", text: `The graph has no such event as “${words}”.` };
  const months = tally(instances.map((event) => [monthOf(event), 1])).map(([month, count]) => `${count} ${month}`);
  const text = `The graph has ${found.more ? "at least " : ""}${plural(instances.length, "such event")}: ${months.join(", ")}. No report states a rate.`;
  return { verdict: "answered", text, timeline: found };
}

function monthOf({ when }: EventSummary): string {
  const { earliestStart, latestStart } = toMsBounds(when);
  const [first, last] = [earliestStart, latestStart && latestStart - 1].map(
    (ms) => ms !== null && localTime(ms, when.utcOffset).toFormat("LLL y"),
  );
  return first && first === last ? `in ${first}` : "with no sure month";
}

function difference(later: number | null, earlier: number | null): number | null {
  return later === null || earlier === null ? null : later - earlier;
}

function spanText(least: number | null, most: number | null): string | undefined {
  const [low, high] = [Math.floor((least ?? 0) / DAY_MS), most === null ? null : Math.ceil(most / DAY_MS)];
  if (high === null) return low > 0 ? `at least ${plural(low, "day")}` : undefined;
  return low > 0 ? `${low} to ${high} days` : `at most ${plural(high, "day")}`;
}

function lengthText(value: string): string | undefined {
  const length = Duration.fromISO(value, { locale: "en-US" });
  return (length.isValid && length.toHuman()) || undefined;
}

function weekdayText(set: string): string | undefined {
  const weekday = /^XXXX-WXX-([1-7])$/.exec(set)?.[1];
  return weekday && Info.weekdays("long", { locale: "en-US" })[Number(weekday) - 1];
}

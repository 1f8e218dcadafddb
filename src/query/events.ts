import type { TimeBounds } from "../core/analysis.js";
import type { DurationUnit } from "../core/vocabulary.js";
import { firstMentionOf } from "../graph/ids.js";
import { nodesById } from "../pipeline/graph/tables.js";
import type { Store } from "../store/store.js";
import { type MsBounds, toTimeBounds } from "../temporal/index.js";
import { reportsById, reportsOf } from "./citations.js";
import type { EventSummary, EventsById, Report } from "./types.js";
import { type Dating, whenOf } from "./when.js";

type Copied = "id" | "label" | "type" | "factuality" | "wasPlanned" | "salience" | "confidence" | "sources" | "story";

/** An Event node. */
export interface EventRow extends Pick<EventSummary, Copied | "recurrence">, Omit<Dating, keyof TimeBounds> {
  readonly lemma: string;
  /** Null until a graph from before there were languages is derived again. */
  readonly language: string | null;
  readonly terms: readonly string[] | null;
  readonly earliestStart: Date | null;
  readonly latestStart: Date | null;
  readonly earliestEnd: Date | null;
  readonly latestEnd: Date | null;
  readonly timeMention: string | null;
  readonly durationUnit: DurationUnit;
  readonly durationStated: boolean;
  readonly durationValue: string | null;
  readonly durationLikely: readonly DurationUnit[] | null;
}

export function eventRows(store: Store, ids: readonly string[]): Promise<Map<string, EventRow>> {
  return nodesById<EventRow>(store, "Event", ids);
}

export function boundsOf({ earliestStart, latestStart, earliestEnd, latestEnd }: EventRow): MsBounds {
  return {
    earliestStart: earliestStart?.getTime() ?? null,
    latestStart: latestStart?.getTime() ?? null,
    earliestEnd: earliestEnd?.getTime() ?? null,
    latestEnd: latestEnd?.getTime() ?? null,
  };
}

/** The events that have these ids, in their order, each with one report to cite. */
export async function summaries(store: Store, ids: readonly string[]): Promise<EventSummary[]> {
  const found = await eventRows(store, ids);
  const rows = [...new Set(ids)].flatMap((id) => found.get(id) ?? []);
  const mentionOf = (row: EventRow): string => row.timeMention ?? firstMentionOf(row.id);
  const reports = await reportsById(store, rows.map(mentionOf));
  const events: EventSummary[] = [];
  for (const row of rows) {
    const usual = reports.get(mentionOf(row));
    // The first report of an event that has since happened, or been called off, is only of the plan.
    const all =
      usual?.factuality === row.factuality || (usual && row.timeMention) ? [] : await reportsOf(store, row.id);
    const report = all.find(({ factuality }) => factuality === row.factuality) ?? usual ?? all[0];
    if (report) events.push(summaryOf(row, report));
  }
  return events;
}

export async function summariesById(store: Store, ids: readonly string[]): Promise<EventsById> {
  return Object.fromEntries((await summaries(store, ids)).map((event) => [event.id, event]));
}

function summaryOf(row: EventRow, report: Report): EventSummary {
  const { id, label, type, factuality, wasPlanned, salience, confidence, sources, story, recurrence } = row;
  const { timeText, timeValue, timeDisputed } = row;
  return {
    id,
    label,
    language: row.language ?? "en",
    type,
    factuality,
    wasPlanned,
    salience,
    confidence,
    sources,
    story,
    when: whenOf({ ...toTimeBounds(boundsOf(row)), timeText, timeValue, timeDisputed }, report.article.published),
    duration: {
      unit: row.durationUnit,
      stated: row.durationStated,
      value: row.durationValue,
      likely: row.durationLikely ?? [],
    },
    recurrence,
    report,
  };
}

import { tally } from "../../graph/collections.js";
import { conceptNode } from "../../graph/concepts.js";
import { nodesById } from "../../pipeline/graph/tables.js";
import type { Store } from "../../store/store.js";
import { eventRows } from "../events.js";
import type { EventSummary } from "../types.js";
import { nameOf } from "../wording.js";
import type { Guess } from "./reply.js";

interface Kind {
  readonly lemma: string;
  readonly concept: string;
}

/** A tendency is worth telling when this many independent reports state it, and they are this share of all. */
const FEWEST_REPORTS = 2;
const CLEAR_SHARE = 0.75;

/** Which of two events probably started first, going by what articles state of other events of their kinds. */
export async function usualOrder(store: Store, a: EventSummary, b: EventSummary): Promise<Guess | undefined> {
  const [kindOfA, kindOfB] = [await kindOf(store, a), await kindOf(store, b)];
  const [forwards, backwards] = [await timesFirst(store, kindOfA, kindOfB), await timesFirst(store, kindOfB, kindOfA)];
  const [most, total] = [Math.max(forwards, backwards), forwards + backwards];
  if (most < FEWEST_REPORTS || most / total < CLEAR_SHARE) return undefined;
  const [first, kind, otherKind] = forwards > backwards ? [a, kindOfA, kindOfB] : [b, kindOfB, kindOfA];
  const text = `${nameOf(first)} probably came first: “${kind.lemma}” starts before “${otherKind.lemma}” in ${most} of the ${total} reports that order such events.`;
  return { holds: first === a, text };
}

/** How long events of its kind are stated to last, or else the model's estimate. */
export async function likelyDuration(store: Store, event: EventSummary): Promise<string> {
  const { duration } = event;
  const { lemma, concept: id } = await kindOf(store, event);
  const [concept] = (await nodesById<{ id: string; durations: string }>(store, "Concept", [id])).values();
  const counts = tally(Object.entries<number>(JSON.parse(concept?.durations ?? "{}")));
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const [unit, count = 0] = counts[0] ?? [];
  if (count >= FEWEST_REPORTS && count > total / 2) {
    return `Probably ${unit}: that is the unit in ${count} of the ${total} reports that state how long a “${lemma}” lasted.`;
  }
  const [shortest, longest] = duration.likely;
  const range = shortest && shortest !== longest ? ` (between ${shortest} and ${longest})` : "";
  return `Probably ${duration.unit}${range}, as the model estimates from the wording.`;
}

async function kindOf(store: Store, { id, language }: EventSummary): Promise<Kind> {
  const lemma = (await eventRows(store, [id])).get(id)?.lemma ?? "";
  return { lemma, concept: conceptNode({ lemma, language }).id };
}

/** A stated cause usually comes with a stated order, so the two counts are not added. */
async function timesFirst(store: Store, first: Kind, second: Kind): Promise<number> {
  const rows = await store.readEach<{ reports: number }>(
    `MATCH (:Concept {id: $id})-[r:TENDS_TO]->(k:Concept)
     WHERE k.id = $second AND (r.relation = 'starts_before' OR r.relation = 'causes') RETURN r.reports AS reports`,
    [first.concept],
    { second: second.concept },
  );
  return Math.max(0, ...rows.map(({ reports }) => reports));
}

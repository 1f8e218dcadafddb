import { distinct, distinctBy } from "../../graph/collections.js";
import { Rulings } from "../../graph/corrections.js";
import { compareVersions, type EventChange } from "../../graph/history.js";
import { eventId } from "../../graph/ids.js";
import { read } from "../../graph/reading.js";
import {
  type ArticleRecord,
  type ArticleVersion,
  decodeVersion,
  publicDate,
  versionIds,
} from "../../graph/versions.js";
import type { Store } from "../../store/store.js";
import { eventsOf } from "./resolve.js";
import { deriveAfresh } from "./scratch.js";
import { nodesById } from "./tables.js";
import { loadCorrections, recordPages } from "./truth.js";

/** When a version counts from: when the graph stored it, or when the public could read it. */
export type Clock = "learned" | "published";

export interface GraphChanges {
  /** Oldest first. */
  readonly events: EventChange[];
  /** Their text is erased, so nothing more can be said of them. */
  readonly removedArticles: { id: string; removed: Date }[];
}

type Head = Pick<ArticleVersion, "id" | "article" | "learned" | "metadata">;

/** The graph as the articles published by `date` told it, in a temporary store that closing deletes. */
export async function graphAsOf(store: Store, date: Date): Promise<Store> {
  async function* versions(): AsyncGenerator<ArticleVersion[]> {
    for await (const records of recordPages(store)) {
      const ids = (await headsOf(store, records)).flatMap(
        (heads) => heads.findLast((head) => publicDate(head) <= date)?.id ?? [],
      );
      yield [...(await nodesById<ArticleVersion>(store, "ArticleVersion", ids)).values()];
    }
  }
  return (await deriveAfresh(store, versions())).store;
}

/** The salient events that were added, reported again, corrected or withdrawn after `date`. */
export async function changesSince(store: Store, date: Date, by: Clock = "learned"): Promise<GraphChanges> {
  const dateOf = (head: Head): Date => (by === "learned" ? head.learned : publicDate(head));
  const rulings = new Rulings(await loadCorrections(store));
  const changes: Omit<EventChange, "event">[] = [];
  const newMentions = new Set<string>();
  const removedArticles: GraphChanges["removedArticles"] = [];
  for await (const records of recordPages(store)) {
    for (const { id, removed, learned } of records)
      if (learned && removed && removed > date) removedArticles.push({ id, removed });
    const candidates = records.filter(({ learned }) => by === "published" || (learned !== null && learned > date));
    for (const heads of await headsOf(store, candidates)) {
      const [old, current] = [heads.findLast((head) => dateOf(head) <= date), heads.at(-1)];
      if (!current || old === current) continue;
      const versions = await nodesById<ArticleVersion>(
        store,
        "ArticleVersion",
        old ? [old.id, current.id] : [current.id],
      );
      const [before, after] = [old, current].map((head) => {
        const version = head && versions.get(head.id);
        return version && read(decodeVersion(version), rulings);
      });
      if (!after) continue;
      const compared = compareVersions(before, after, dateOf(current));
      changes.push(...compared.changes);
      for (const mention of compared.newMentions) newMentions.add(mention);
    }
  }
  changes.sort((a, b) => a.date.getTime() - b.date.getTime());
  return { events: await onEvents(store, changes, newMentions), removedArticles };
}

/** Only an event's first new report adds it, and only if it has no older one. */
async function onEvents(
  store: Store,
  changes: readonly Omit<EventChange, "event">[],
  newMentions: ReadonlySet<string>,
): Promise<EventChange[]> {
  const events = await eventsOf(
    store,
    changes.map(({ mention }) => mention),
  );
  const mentions = await store.readEach<{ event: string; mention: string }>(
    "MATCH (e:Event {id: $id})<-[:REFERS_TO]-(m:Mention) RETURN e.id AS event, m.id AS mention",
    distinct(events.values()),
  );
  const known = new Set(mentions.filter(({ mention }) => !newMentions.has(mention)).map(({ event }) => event));
  const placed = changes.map((change) => ({ ...change, event: events.get(change.mention) ?? eventId(change.mention) }));
  return distinctBy(placed, ({ change, event, article }) => `${change} ${event} ${article}`).map((each) => {
    if (each.change !== "added") return each;
    const change = known.has(each.event) ? "reported" : "added";
    known.add(each.event);
    return { ...each, change };
  });
}

/** For each record, its versions without their bulk, oldest first. */
async function headsOf(store: Store, records: readonly ArticleRecord[]): Promise<Head[][]> {
  const heads = await nodesById<Head>(store, "ArticleVersion", records.flatMap(versionIds), [
    "article",
    "learned",
    "metadata",
  ]);
  return records.map((record) => versionIds(record).flatMap((id) => heads.get(id) ?? []));
}

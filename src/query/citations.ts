import { DateTime, FixedOffsetZone } from "luxon";
import { compareText } from "../graph/collections.js";
import { nodesById } from "../pipeline/graph/tables.js";
import type { Store } from "../store/store.js";
import { pageOf } from "./limits.js";
import type { ArticleRef, Citation, ClaimCitation, Page, Report } from "./types.js";

type ArticleRow = Pick<ArticleRef, "id" | "language" | "title" | "source" | "url"> & {
  readonly published: Date | null;
  readonly utcOffset: number | null;
  readonly origin: string;
};
type MentionRow = Omit<Report, "article" | "mention" | "end"> & { readonly id: string; readonly stop: number };
type ClaimRow = Omit<ClaimCitation, "article"> & { readonly id: string };

export async function articlesById(store: Store, ids: readonly string[]): Promise<Map<string, ArticleRef>> {
  const rows = await nodesById<ArticleRow>(store, "Article", ids);
  return new Map([...rows].map(([id, row]) => [id, toArticleRef(row)]));
}

export async function newestFirst(store: Store, articles: readonly string[]): Promise<string[]> {
  const dates = await nodesById<Pick<ArticleRow, "id" | "published">>(store, "Article", articles, ["published"]);
  return [...dates.values()]
    .sort((a, b) => Number(b.published) - Number(a.published) || compareText(a.id, b.id))
    .map(({ id }) => id);
}

export async function newestArticles(store: Store, ids: readonly string[], limit: number): Promise<Page<ArticleRef>> {
  const { items, more } = pageOf(await newestFirst(store, ids), limit);
  const articles = await articlesById(store, items);
  return { items: items.flatMap((id) => articles.get(id) ?? []), more };
}

/** By the id of the Mention. */
export function reportsById(store: Store, mentions: readonly string[]): Promise<Map<string, Report>> {
  return cited(store, "Mention", mentions, (row: MentionRow, article) => ({
    mention: row.id,
    article,
    quote: row.quote,
    speaker: row.speaker,
    text: row.text,
    start: row.start,
    end: row.stop,
    factuality: row.factuality,
    timeText: row.timeText,
    timeRejected: row.timeRejected,
    quantities: row.quantities ?? [],
  }));
}

export function claimsById(store: Store, claims: readonly string[]): Promise<Map<string, ClaimCitation>> {
  return cited(store, "Claim", claims, ({ quote, speaker, stance, signal, condition }: ClaimRow, article) => ({
    article,
    quote,
    speaker,
    stance,
    signal,
    condition,
  }));
}

/** Every report of an event, oldest first. */
export async function reportsOf(store: Store, event: string): Promise<Report[]> {
  const mentions = await idsFrom(store, "MATCH (:Event {id: $id})<-[:REFERS_TO]-(m:Mention) RETURN m.id AS id", [
    event,
  ]);
  const reports = await reportsById(store, mentions);
  return [...reports.values()].sort((a, b) => oldestFirst(a, b) || a.start - b.start);
}

/** The `id` column of a statement that is run for each of `ids`, without repeats. */
export async function idsFrom(store: Store, cypher: string, ids: readonly string[]): Promise<string[]> {
  return [...new Set((await store.readEach<{ id: string }>(cypher, ids)).map(({ id }) => id))];
}

/** Each origin is one independent source. */
export function originOf({ article }: Pick<Citation, "article">): string {
  return article.reprintOf ?? article.id;
}

/** An undated article sorts as the newest. */
export function oldestFirst(a: Pick<Citation, "article">, b: Pick<Citation, "article">): number {
  const [first, second] = [publishedMs(a.article), publishedMs(b.article)];
  return first - second || compareText(a.article.id, b.article.id);
}

function publishedMs({ published }: ArticleRef): number {
  return published === null ? Number.MAX_SAFE_INTEGER : Date.parse(published);
}

/** The nodes of `label`, each with the article that says it. One that a writer removes meanwhile is left out. */
async function cited<R extends { readonly id: string }, T>(
  store: Store,
  label: "Mention" | "Claim",
  ids: readonly string[],
  build: (row: R, article: ArticleRef) => T,
): Promise<Map<string, T>> {
  const [rows, edges] = await Promise.all([
    nodesById<R>(store, label, ids),
    store.readEach<{ id: string; article: string }>(
      `MATCH (n:${label} {id: $id})-[:IN_ARTICLE]->(a:Article) RETURN n.id AS id, a.id AS article`,
      [...new Set(ids)],
    ),
  ]);
  const articles = await articlesById(
    store,
    edges.map(({ article }) => article),
  );
  const built = new Map<string, T>();
  for (const edge of edges) {
    const [row, article] = [rows.get(edge.id), articles.get(edge.article)];
    if (row && article) built.set(edge.id, build(row, article));
  }
  return built;
}

function toArticleRef({ id, language, title, source, url, published, utcOffset, origin }: ArticleRow): ArticleRef {
  const local = published && DateTime.fromJSDate(published, { zone: FixedOffsetZone.instance(utcOffset ?? 0) });
  return {
    id,
    language,
    title,
    source,
    url,
    published: local?.toISO({ suppressMilliseconds: true }) ?? null,
    reprintOf: origin === id ? null : origin,
  };
}

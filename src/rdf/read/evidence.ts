import { nodesById } from "../../pipeline/graph/tables.js";
import type { Store } from "../../store/store.js";
import { readNeighbours, readNodes } from "./neighbours.js";
import type { ArticleRecord, ClaimRecord, MentionRecord } from "./records.js";

type Source = Pick<MentionRecord, "article" | "language">;

/** The id of each mention's or claim's article, under its own id. */
export type ArticleOf = ReadonlyMap<string, string>;

export async function readArticles(store: Store, ids: readonly string[], withText = false): Promise<ArticleRecord[]> {
  const [articles, stories, entities, texts] = await Promise.all([
    readNodes<ArticleRecord>(store, "Article", ids),
    readNeighbours(store, "Article", ids, "-[:IN_STORY]->(other:Story)"),
    readNeighbours(store, "Article", ids, "-[:NAMES]->(other:Entity)"),
    withText ? readTexts(store, ids) : undefined,
  ]);
  return articles.map((article) => {
    const { id } = article;
    return { ...article, stories: stories(id), entities: entities(id), text: texts?.get(id) };
  });
}

async function readTexts(store: Store, ids: readonly string[]): Promise<Map<string, string>> {
  const records = await readNodes<{ id: string; versions: number }>(store, "ArticleRecord", ids, ["versions"]);
  const latest = await readNodes<{ id: string; article: string; text: string }>(
    store,
    "ArticleVersion",
    records.map(({ id, versions }) => `${versions}:${id}`),
    ["article", "text"],
  );
  return new Map(latest.map(({ article, text }) => [article, text]));
}

/** The mentions or claims of these articles, article by article. */
export async function readContents(
  store: Store,
  label: "Mention" | "Claim",
  articles: readonly string[],
): Promise<ArticleOf> {
  const contents = await readNeighbours(store, "Article", articles, `<-[:IN_ARTICLE]-(other:${label})`);
  return new Map(articles.flatMap((article) => contents(article).map((id) => [id, article])));
}

export async function readArticleOf(
  store: Store,
  label: "Mention" | "Claim",
  ids: readonly string[],
): Promise<ArticleOf> {
  const articles = await readNeighbours(store, label, ids, "-[:IN_ARTICLE]->(other:Article)");
  return new Map(ids.flatMap((id) => articles(id).map((article) => [id, article])));
}

export async function readMentions(store: Store, articleOf: ArticleOf): Promise<MentionRecord[]> {
  const ids = [...articleOf.keys()];
  const [mentions, events, sourceOf] = await Promise.all([
    readNodes<MentionRecord>(store, "Mention", ids),
    readNeighbours(store, "Mention", ids, "-[:REFERS_TO]->(other:Event)"),
    readSources(store, articleOf),
  ]);
  return mentions.map((mention) =>
    Object.assign(mention, sourceOf(mention.id), { event: events(mention.id)[0] ?? null }),
  );
}

export async function readClaims(store: Store, articleOf: ArticleOf): Promise<ClaimRecord[]> {
  const claims = await readNodes<ClaimRecord>(store, "Claim", [...articleOf.keys()]);
  const sourceOf = await readSources(store, articleOf);
  return claims.map((claim) => Object.assign(claim, sourceOf(claim.id)));
}

/** For each mention or claim, its article and so its language. */
async function readSources(store: Store, articleOf: ArticleOf): Promise<(id: string) => Partial<Source>> {
  const articles = await nodesById<ArticleRecord>(store, "Article", [...articleOf.values()], ["language"]);
  return (id) => ({ article: articleOf.get(id), language: articles.get(articleOf.get(id) ?? "")?.language });
}

import { compareText, distinct } from "../../graph/collections.js";
import { findCountry } from "../../graph/entities/gazetteer.js";
import { areaTerm, nameTerm } from "../../graph/terms.js";
import { resolveId } from "../../pipeline/graph/resolve.js";
import { nodesById } from "../../pipeline/graph/tables.js";
import type { Store } from "../../store/store.js";
import { idsFrom } from "../citations.js";
import type { EntitySummary, StorySummary } from "../types.js";
import { checkedText, hasPhrase, type Word, wordsOf } from "./words.js";

export type StoryRow = Omit<StorySummary, "language" | "firstReported" | "lastReported"> & {
  readonly language: string | null;
  readonly firstReported: Date | null;
  readonly lastReported: Date | null;
};

const MOST_LITERAL_MATCHES = 2000;
const OPAQUE_ID = /^[a-z][0-9a-f]{15}$/;

/** What an id of ours, current or former, names today, if that is a node of `label`. */
export async function currentId(store: Store, label: string, id: string): Promise<string | undefined> {
  const node = OPAQUE_ID.test(id) ? await resolveId(store, id) : undefined;
  return node?.label === label ? node.id : undefined;
}

/** The most named first. */
export async function entitiesById(store: Store, ids: readonly string[]): Promise<EntitySummary[]> {
  const properties = ["name", "type", "aliases", "articles", "region", "country", "latitude", "longitude", "link"];
  const entities = await nodesById<EntitySummary>(store, "Entity", ids, properties);
  return [...entities.values()].sort((a, b) => b.articles - a.articles || compareText(a.id, b.id));
}

export async function storiesById(store: Store, ids: readonly string[]): Promise<StorySummary[]> {
  const rows = await nodesById<StoryRow>(store, "Story", ids);
  return ids
    .flatMap((id) => rows.get(id) ?? [])
    .map((row) => ({
      ...row,
      language: row.language ?? "en",
      firstReported: row.firstReported?.toISOString() ?? null,
      lastReported: row.lastReported?.toISOString() ?? null,
    }));
}

/** The entities that have this id or go by exactly this name. */
export async function entitiesCalled(store: Store, name: string): Promise<string[]> {
  const id = await currentId(store, "Entity", checkedText(name));
  return id ? [id] : indexedUnder(store, "Entity", [nameTerm(name)]);
}

/** Those, or else the entities with all its words in their names. */
export async function findEntities(store: Store, name: string): Promise<string[]> {
  const exact = await entitiesCalled(store, name);
  return exact.length > 0 ? exact : withAllWords(store, "Entity", await wordsOf(store, name));
}

/** The entities of this name, and the places that lie in a region or country of it. */
export async function entitiesCalledOrWithin(store: Store, name: string): Promise<string[]> {
  const called = await entitiesById(store, await entitiesCalled(store, name));
  const areas = [findCountry(name, "en")?.name ?? name, name, ...called.map((entity) => entity.name)].map(areaTerm);
  return distinct([...called.map(({ id }) => id), ...(await indexedUnder(store, "Entity", areas))]);
}

/** Those, or else the entities with all its words in their names. */
export async function findPlaces(store: Store, name: string): Promise<string[]> {
  const places = await entitiesCalledOrWithin(store, name);
  return places.length > 0 ? places : findEntities(store, name);
}

/** The articles with all the words of `text` in their headlines. */
export async function findHeadlines(store: Store, text: string): Promise<string[]> {
  const words = await wordsOf(store, text);
  return words.length > 0 ? withAllWords(store, "Article", words) : withPhrase(store, "Article", "title", text);
}

/** The story with this id, or those with these words in one of their headlines. */
export async function findStories(store: Store, name: string): Promise<string[]> {
  const id = await currentId(store, "Story", checkedText(name));
  return id ? [id] : storiesOfArticles(store, await findHeadlines(store, name));
}

export function storiesOfArticles(store: Store, articles: readonly string[]): Promise<string[]> {
  return idsFrom(store, "MATCH (:Article {id: $id})-[:IN_STORY]->(s:Story) RETURN s.id AS id", articles);
}

export async function withAllWords(store: Store, label: string, words: readonly Word[]): Promise<string[]> {
  let ids: string[] | undefined;
  for (const { terms } of words) {
    if (ids?.length === 0) break;
    const having = new Set(await indexedUnder(store, label, terms));
    ids = (ids ?? [...having]).filter((id) => having.has(id));
  }
  return ids ?? [];
}

/** For text with no indexed word. It reads the table until it has found so many. */
export async function withPhrase(store: Store, label: string, property: string, phrase: string): Promise<string[]> {
  if (phrase.trim() === "") return [];
  const rows = await store.read<{ id: string; text: string }>(
    `MATCH (n:${label}) WHERE toLower(n.${property}) CONTAINS $phrase RETURN n.id AS id, n.${property} AS text
     LIMIT ${MOST_LITERAL_MATCHES}`,
    { phrase: phrase.trim().toLowerCase() },
  );
  return rows.filter(({ text }) => hasPhrase(text, phrase.trim())).map(({ id }) => id);
}

function indexedUnder(store: Store, label: string, terms: readonly string[]): Promise<string[]> {
  return idsFrom(store, `MATCH (:Term {id: $id})<-[:HAS_TERM]-(n:${label}) RETURN n.id AS id`, distinct(terms));
}

import { EVENT_TYPES } from "../../../schema/event-types.js";
import { SALIENT } from "../../core/analysis.js";
import { UsageError } from "../../core/errors.js";
import { FACTUALITIES, type Factuality } from "../../core/vocabulary.js";
import { distinct } from "../../graph/collections.js";
import { contentId } from "../../graph/ids.js";
import { nodesById } from "../../pipeline/graph/tables.js";
import type { Store } from "../../store/store.js";
import { idsFrom } from "../citations.js";
import { matchEvents } from "../find/matches.js";
import {
  currentId,
  entitiesCalledOrWithin,
  findEntities,
  findHeadlines,
  findPlaces,
  findStories,
  withPhrase,
} from "../find/named.js";
import { checkedText, hiddenNames, wordsOf, wordTests } from "../find/words.js";
import type { TimelineOptions } from "../types.js";
import { byId, type Condition, indexedUnder, involving, type Route, reportedIn } from "./routes.js";
import type { Selection } from "./selection.js";

/** How many events are tried for a topic whose words are spread over an event, its sentence and its headline. */
const LOOSE_MATCHES = 25;

/** Gives a note for each name that the graph does not have. */
export async function selectionOf(store: Store, options: TimelineOptions): Promise<Selection & { notes: string[] }> {
  const { topic, words, entity, place, story, all = false } = options;
  const notes: string[] = [];
  const known = (kind: string, name: string, ids: string[]): string[] => {
    if (ids.length === 0) notes.push(`The graph has no ${kind} called ${JSON.stringify(name)}.`);
    return ids;
  };
  const filters: Route[][] = [];
  if (topic) filters.push(await topicRoutes(store, topic, all));
  if (words) filters.push([await wordRoute(store, words, all)]);
  if (entity) filters.push([await entityRoute(store, known("entity", entity, await findEntities(store, entity)))]);
  if (place) filters.push([await entityRoute(store, known("place", place, await findPlaces(store, place)))]);
  if (story) {
    const stories = known("story", story, await findStories(store, story));
    filters.push([await reportedIn(store, await articlesOfStories(store, stories))]);
  }
  return { filters, conditions: conditionsOf(options), notes };
}

export async function topicRoutes(store: Store, topic: string, all: boolean): Promise<Route[]> {
  const name = checkedText(topic);
  const [event, story] = [await currentId(store, "Event", name), await currentId(store, "Story", name)];
  if (event) return [byId([event])];
  const headlines = await findHeadlines(store, name);
  // A story has the id of the article whose headline names it.
  const named = await nodesById<{ id: string; articles: number }>(
    store,
    "Story",
    headlines.map((article) => contentId("Story", article)),
    ["articles"],
  );
  const stories = story ? [story] : [...named.values()].filter(({ articles }) => articles > 1).map(({ id }) => id);
  const spread =
    (await wordsOf(store, name)).length + hiddenNames(name).length > 1
      ? await matchEvents(store, name, LOOSE_MATCHES)
      : [];
  return [
    await wordRoute(store, name, all),
    byId(spread.filter(({ complete }) => complete).map(({ id }) => id)),
    await entityRoute(store, await entitiesCalledOrWithin(store, name)),
    await reportedIn(store, distinct([...headlines, ...(await articlesOfStories(store, stories))])),
  ];
}

export function articlesOfStories(store: Store, stories: readonly string[]): Promise<string[]> {
  return idsFrom(store, "MATCH (:Story {id: $id})<-[:IN_STORY]-(a:Article) RETURN a.id AS id", stories);
}

async function wordRoute(store: Store, text: string, all: boolean): Promise<Route> {
  const words = await wordsOf(store, text);
  if (words.length === 0) return byId(await withPhrase(store, "Event", "label", text));
  const { tests, parameters } = wordTests(words);
  for (const [at, name] of hiddenNames(text).entries()) {
    tests.push(`e.label CONTAINS $name${at}`);
    parameters[`name${at}`] = name;
  }
  // A minor event is indexed only under its trigger, which may be any of the words.
  const route = indexedUnder(all ? words : words.slice(0, 1));
  return tests.length > 1 ? { ...route, condition: { where: tests.join(" AND "), parameters } } : route;
}

async function entityRoute(store: Store, ids: readonly string[]): Promise<Route> {
  const entities = await nodesById<{ id: string; articles: number }>(store, "Entity", ids, ["articles"]);
  return involving([...entities.values()]);
}

function conditionsOf({ type, factuality = [], all }: TimelineOptions): Condition[] {
  const conditions: Condition[] = [];
  if (!all) conditions.push({ where: `e.salience >= ${SALIENT}` });
  if (type) conditions.push({ where: "e.type IN $types", parameters: { types: typesCalled(type) } });
  if (factuality.length > 0) {
    conditions.push({
      where: "e.factuality IN $factualities",
      parameters: { factualities: factuality.map(checkedFactuality) },
    });
  } else if (!all) conditions.push({ where: "e.factuality <> 'generic'" });
  return conditions;
}

function checkedFactuality(factuality: Factuality): Factuality {
  if (FACTUALITIES.includes(factuality)) return factuality;
  throw new UsageError(`${JSON.stringify(factuality)} is no factuality. Give any of ${FACTUALITIES.join(", ")}.`);
}

function typesCalled(name: string): string[] {
  const all = Object.keys(EVENT_TYPES);
  const types = all.filter((type) =>
    [type, ...type.split(".")].some((part) => part.toLowerCase() === name.toLowerCase()),
  );
  if (types.length > 0) return types;
  throw new UsageError(
    `${JSON.stringify(name)} is no event type. Give one of these, or either half of one: ${all.join(", ")}.`,
  );
}

import { groupBy } from "../../core/group-by.js";
import { isActual } from "../../core/vocabulary.js";
import { compareText, distinct } from "../../graph/collections.js";
import { nodesById } from "../../pipeline/graph/tables.js";
import type { Store } from "../../store/store.js";
import { readArticleOf } from "./evidence.js";
import { readLinks } from "./links.js";
import { readNeighbours, readNodes } from "./neighbours.js";
import type { ConceptRecord, EntityRecord, EventRecord, Participant, StoryRecord } from "./records.js";

export async function readEvents(store: Store, ids: readonly string[]): Promise<EventRecord[]> {
  const [events, concepts, mentions, participants, links] = await Promise.all([
    readNodes<EventRecord>(store, "Event", ids),
    readNeighbours(store, "Event", ids, "-[:INSTANCE_OF]->(other:Concept)"),
    readNeighbours(store, "Event", ids, "<-[:REFERS_TO]-(other:Mention)"),
    readParticipants(store, ids),
    readLinks(store, "Event", ids),
  ]);
  const offsetOf = await readOffsets(
    store,
    events.flatMap(({ timeMention }) => timeMention ?? []),
  );
  const own = new Set(ids);
  const elsewhere = distinct(links.map(({ to }) => to).filter((id) => !own.has(id)));
  const ends = [...events, ...(await readNodes<EventRecord>(store, "Event", elsewhere, ["factuality"]))];
  const actual = new Set(ends.filter(({ factuality }) => isActual(factuality)).map(({ id }) => id));
  const linksFrom = groupBy(
    links.map((link) => ({ ...link, actual: { from: actual.has(link.from), to: actual.has(link.to) } })),
    ({ from }) => from,
  );
  return events.map((event) =>
    Object.assign(event, {
      utcOffset: offsetOf(event.timeMention ?? ""),
      concepts: concepts(event.id),
      mentions: mentions(event.id),
      participants: participants.get(event.id) ?? [],
      links: linksFrom.get(event.id) ?? [],
    }),
  );
}

/** For each of the mentions, the UTC offset in which its article's days are days. */
async function readOffsets(store: Store, mentions: readonly string[]): Promise<(mention: string) => number> {
  const articleOf = await readArticleOf(store, "Mention", mentions);
  const articles = await nodesById<{ id: string; utcOffset: number | null }>(
    store,
    "Article",
    [...articleOf.values()],
    ["utcOffset"],
  );
  return (mention) => articles.get(articleOf.get(mention) ?? "")?.utcOffset ?? 0;
}

async function readParticipants(store: Store, events: readonly string[]): Promise<Map<string, Participant[]>> {
  const rows = await store.readEach<Participant & { owner: string }>(
    `MATCH (e:Event {id: $id})-[r:INVOLVES]->(n:Entity)
     RETURN e.id AS owner, n.id AS entity, r.role AS role, r.typeRole AS typeRole`,
    events,
  );
  rows.sort((a, b) => compareText(a.role, b.role) || compareText(a.entity, b.entity));
  return groupBy(rows, ({ owner }) => owner);
}

export async function readEntities(store: Store, ids: readonly string[]): Promise<EntityRecord[]> {
  const [entities, roles] = await Promise.all([
    readNodes<EntityRecord>(store, "Entity", ids),
    readNeighbours(store, "Entity", ids, "<-[r:INVOLVES]-(:Event) WITH DISTINCT n, r.role AS role", "role"),
  ]);
  return entities.map((entity) => ({ ...entity, roles: roles(entity.id) }));
}

export function readStories(store: Store, ids: readonly string[]): Promise<StoryRecord[]> {
  return readNodes<StoryRecord>(store, "Story", ids);
}

export async function readConcepts(store: Store, ids: readonly string[]): Promise<ConceptRecord[]> {
  const [concepts, links] = await Promise.all([
    readNodes<ConceptRecord>(store, "Concept", ids),
    readLinks(store, "Concept", ids),
  ]);
  const linksFrom = groupBy(links, ({ from }) => from);
  return concepts.map((concept) => ({ ...concept, links: linksFrom.get(concept.id) ?? [] }));
}

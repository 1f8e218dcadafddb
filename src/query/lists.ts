import type { Store } from "../store/store.js";
import { entitiesById, storiesById } from "./find/named.js";
import { checkedCount, DEFAULT_LIMIT, pageOf } from "./limits.js";
import type { EntitySummary, LimitOptions, Page, StorySummary } from "./types.js";

/** The stories with the most independent sources. */
export async function topStories(store: Store, options: LimitOptions = {}): Promise<Page<StorySummary>> {
  const { items, more } = await top(store, "Story", "sources", options);
  return { items: await storiesById(store, items), more };
}

/** The entities that the most articles name. */
export async function topEntities(store: Store, options: LimitOptions = {}): Promise<Page<EntitySummary>> {
  const { items, more } = await top(store, "Entity", "articles", options);
  return { items: await entitiesById(store, items), more };
}

async function top(store: Store, label: string, count: string, options: LimitOptions): Promise<Page<string>> {
  const limit = checkedCount(options.limit ?? DEFAULT_LIMIT.list);
  const rows = await store.read<{ id: string }>(
    `MATCH (n:${label}) WHERE n.${count} > 0 RETURN n.id AS id, n.${count} AS total ORDER BY total DESC, id LIMIT ${limit + 1}`,
  );
  return pageOf(
    rows.map(({ id }) => id),
    limit,
  );
}

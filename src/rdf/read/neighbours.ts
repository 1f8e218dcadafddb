import { groupBy } from "../../core/group-by.js";
import { compareText } from "../../graph/collections.js";
import { nodesById } from "../../pipeline/graph/tables.js";
import type { Store } from "../../store/store.js";

// The two stores return rows in different orders, so everything that is read here is sorted.

/** The nodes that exist among `ids`, in that order. */
export async function readNodes<T extends { readonly id: string }>(
  store: Store,
  label: string,
  ids: readonly string[],
  properties?: readonly string[],
): Promise<T[]> {
  const nodes = await nodesById<T>(store, label, ids, properties);
  return ids.flatMap((id) => nodes.get(id) ?? []);
}

/** For each of `ids`, the distinct values of `value` where `pattern` leads from that node. */
export async function readNeighbours(
  store: Store,
  label: string,
  ids: readonly string[],
  pattern: string,
  value = "other.id",
): Promise<(id: string) => string[]> {
  const rows = await store.readEach<{ owner: string; found: string }>(
    `MATCH (n:${label} {id: $id})${pattern} RETURN n.id AS owner, ${value} AS found`,
    ids,
  );
  const groups = groupBy(rows, ({ owner }) => owner);
  return (id) => [...new Set(groups.get(id)?.map(({ found }) => found))].sort(compareText);
}

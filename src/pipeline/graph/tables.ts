import { NODE_TABLES } from "../../../schema/graph.js";
import type { NodeTable } from "../../../schema/table.js";
import type { GraphNode, Properties } from "../../core/changes.js";
import { chunks } from "../../core/chunks.js";
import type { Store } from "../../store/store.js";

export type NodeRow = Properties & { readonly id: string };

const ID_PAGE = 10_000;
/** A page of a table may cost a scan of all of it. So that time stays linear, a large table gets larger pages and no more. */
export const MOST_SCANS = 64;

export function tableOf(label: string): NodeTable {
  const table = NODE_TABLES.find((each) => each.label === label);
  if (!table) throw new Error(`There is no node table "${label}".`);
  return table;
}

/** Returns each property of `variable` under its own name. */
export function columns(variable: string, properties: readonly string[]): string[] {
  return properties.map((name) => `${variable}.\`${name}\` AS \`${name}\``);
}

export function toNode(label: string, { id, ...properties }: NodeRow): GraphNode {
  return { label, id, properties };
}

/** The nodes that have these ids, by id; with `properties`, only those. */
export async function nodesById<T extends { readonly id: string } = NodeRow>(
  store: Store,
  label: string,
  ids: readonly string[],
  properties: readonly string[] = Object.keys(tableOf(label).properties),
): Promise<Map<string, T>> {
  if (ids.length === 0) return new Map();
  const rows = await store.read<T>(
    `UNWIND $ids AS x MATCH (n:${label} {id: x}) RETURN ${columns("n", ["id", ...properties]).join(", ")}`,
    { ids: [...new Set(ids)] },
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** All the ids of a label in order, `size` at a time. One statement, which may scan the table, reads at least `leastPerScan`. */
export async function* idPages(
  store: Store,
  label: string,
  size: number,
  leastPerScan: number = ID_PAGE,
): AsyncGenerator<string[]> {
  const [table] = await store.read<{ nodes: number }>(`MATCH (n:${label}) RETURN count(n) AS nodes`);
  const perScan = Math.max(leastPerScan, Math.ceil((table?.nodes ?? 0) / MOST_SCANS));
  let rows: { id: string }[] = [];
  do {
    const after = rows.at(-1)?.id;
    rows = await store.read(
      `MATCH (n:${label}) WHERE n.id ${after === undefined ? ">=" : ">"} $after RETURN n.id AS id ORDER BY id LIMIT ${perScan}`,
      { after: after ?? "" },
    );
    yield* chunks(
      rows.map(({ id }) => id),
      size,
    );
  } while (rows.length === perScan);
}

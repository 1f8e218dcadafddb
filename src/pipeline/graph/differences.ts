import { EDGE_TABLES } from "../../../schema/graph.js";
import type { EdgeTable, NodeTable } from "../../../schema/table.js";
import type { Changes, EdgeKey, Properties } from "../../core/changes.js";
import { chunks } from "../../core/chunks.js";
import { groupBy } from "../../core/group-by.js";
import { nodeKey, Rows } from "../../graph/engine/rows.js";
import { STATE_LABELS } from "../../graph/engine/step.js";
import { quickHash } from "../../graph/words.js";
import type { Store } from "../../store/store.js";
import { UNFINISHED } from "./marks.js";
import { unpackState } from "./states.js";
import { columns, idPages, MOST_SCANS, nodesById, toNode } from "./tables.js";

/** The ids above `after` and up to `last`. */
interface Range {
  readonly after?: string;
  readonly last?: string;
}

// A range of ids may cost a scan of its table. So ranges are few and read only light columns: nodes are then looked
// up by id, and a table of edges is cut by how many edges it has.
const IDS_A_RANGE = 100_000;
const EDGES_A_RANGE = 50_000;
const IDS_A_CUT = 100;
const NODES_A_PAGE = 10_000;
/** Nodes of these labels are large. */
const SMALL_PAGES: Readonly<Record<string, number>> = { ArticleVersion: 500, Derivation: 5000 };
const NOTHING = { deleteEdges: [], deleteNodes: [], putNodes: [], putEdges: [] };

/**
 * What would make `actual` equal `wanted` in these tables and their edges, a page at a time. Nodes come before the
 * edges that need them, and are deleted last, so each page can be written as it comes.
 */
export async function* differences(
  actual: Store,
  wanted: Store,
  tables: readonly NodeTable[],
): AsyncGenerator<Required<Changes>> {
  const cuts = new Map<string, string[]>();
  const withSurplus: [string, Range][] = [];
  for (const { label } of tables) {
    const ids = await cutsOf(wanted, label);
    cuts.set(label, ids);
    for (const range of ranges(ids, (ids.length * IDS_A_CUT) / IDS_A_RANGE)) {
      let hasSurplus = false;
      for await (const { putNodes, deleteNodes } of nodeDifferences(actual, wanted, label, range)) {
        hasSurplus ||= deleteNodes.length > 0;
        yield { ...NOTHING, putNodes };
      }
      if (hasSurplus) withSurplus.push([label, range]);
    }
  }
  for (const [label, ids] of cuts) {
    for (const edge of EDGE_TABLES) {
      for (const [, to] of edge.ends.filter(([from]) => from === label)) {
        const count = (store: Store): Promise<number> => countEdges(store, edge, label, to);
        const edges = ids.length > 1 ? Math.max(await count(actual), await count(wanted)) : 0;
        for (const range of ranges(ids, edges / EDGES_A_RANGE)) {
          const load = (store: Store): Promise<Rows> => loadEdges(store, edge, label, to, range);
          yield* inPages((await load(actual)).changesTo(await load(wanted)));
        }
      }
    }
  }
  for (const [label, range] of withSurplus) {
    for await (const { deleteNodes } of nodeDifferences(actual, wanted, label, range)) {
      yield { ...NOTHING, deleteNodes };
    }
  }
}

async function* nodeDifferences(
  actual: Store,
  wanted: Store,
  label: string,
  range: Range,
): AsyncGenerator<Required<Changes>> {
  const ids = new Set([...(await idsWithin(wanted, label, range)), ...(await idsWithin(actual, label, range))]);
  for (const page of chunks([...ids], SMALL_PAGES[label] ?? NODES_A_PAGE)) {
    yield (await loadNodes(actual, label, page)).changesTo(await loadNodes(wanted, label, page));
  }
}

/** A node's edges stay together, since a redirect is found from the one that goes and the one that takes its place. */
function* inPages({ deleteEdges, putEdges }: Required<Changes>): Generator<Required<Changes>> {
  const pages = Math.ceil((deleteEdges.length + putEdges.length) / EDGES_A_RANGE);
  const pageOf = ({ from }: EdgeKey): number => quickHash(from.id) % pages;
  const [gone, put] = [groupBy(deleteEdges, pageOf), groupBy(putEdges, pageOf)];
  for (let page = 0; page < pages; page++) {
    yield { ...NOTHING, deleteEdges: gone.get(page) ?? [], putEdges: put.get(page) ?? [] };
  }
}

/** Evenly spaced ids of a label, in order. */
async function cutsOf(store: Store, label: string): Promise<string[]> {
  const cuts: string[] = [];
  for await (const ids of idPages(store, label, IDS_A_CUT, IDS_A_RANGE)) cuts.push(...ids.slice(-1));
  return cuts;
}

/** About `count` ranges of equal size, from one to `MOST_SCANS`. Together they hold every possible id. */
function ranges(cuts: readonly string[], count: number): Range[] {
  const step = Math.ceil(cuts.length / Math.min(MOST_SCANS, Math.max(1, Math.ceil(count))));
  const lasts = cuts.slice(0, -1).filter((_, at) => (at + 1) % step === 0);
  return [undefined, ...lasts].map((after, at) => ({ after, last: lasts[at] }));
}

function within({ after, last }: Range): [where: string, parameters: Record<string, string>] {
  const lower = after === undefined ? "n.id >= $after" : "n.id > $after";
  if (last === undefined) return [lower, { after: after ?? "" }];
  return [`${lower} AND n.id <= $last`, { after: after ?? "", last }];
}

async function idsWithin(store: Store, label: string, range: Range): Promise<string[]> {
  const [where, parameters] = within(range);
  const rows = await store.read<{ id: string }>(`MATCH (n:${label}) WHERE ${where} RETURN n.id AS id`, parameters);
  return rows.map(({ id }) => id);
}

async function countEdges(store: Store, { type }: EdgeTable, from: string, to: string): Promise<number> {
  const [row] = await store.read<{ edges: number }>(
    `MATCH (n:${from})-[r:\`${type}\`]->(m:${to}) RETURN count(r) AS edges`,
  );
  return row?.edges ?? 0;
}

async function loadNodes(store: Store, label: string, ids: readonly string[]): Promise<Rows> {
  const rows = new Rows();
  for (const row of (await nodesById(store, label, ids)).values()) {
    rows.addNode(toNode(label, STATE_LABELS.includes(label) ? { ...row, state: unpackState(String(row.state)) } : row));
  }
  rows.nodes.delete(nodeKey(UNFINISHED));
  return rows;
}

async function loadEdges(store: Store, table: EdgeTable, from: string, to: string, range: Range): Promise<Rows> {
  const [where, parameters] = within(range);
  const returned = ["n.id AS tail", "m.id AS head", ...columns("r", Object.keys(table.properties))].join(", ");
  const found = await store.read<Properties & { tail: string; head: string }>(
    `MATCH (n:${from})-[r:\`${table.type}\`]->(m:${to}) WHERE ${where} RETURN ${returned}`,
    parameters,
  );
  const rows = new Rows();
  for (const { tail, head, ...properties } of found) {
    const key = table.key && Object.fromEntries(table.key.map((name) => [name, String(properties[name])]));
    rows.addEdge({ type: table.type, from: { label: from, id: tail }, to: { label: to, id: head }, key, properties });
  }
  return rows;
}

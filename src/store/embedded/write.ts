import { isDeepStrictEqual } from "node:util";
import { EDGE_TABLES } from "../../../schema/graph.js";
import type { EdgeTable, NodeTable } from "../../../schema/table.js";
import type { EdgeKey, GraphEdge, GraphNode, NodeKey, Properties } from "../../core/changes.js";
import { type Batches, checkAllJoined, type EdgeBatch, keyValues, type NodeBatch } from "../batches.js";
import { quote } from "../cypher/tokens.js";
import type { Row } from "../store.js";
import { field, type Packable, pack, UNPACK } from "./packing.js";
import type { Session } from "./session.js";

const LABELS_WITH_EDGES = new Set(EDGE_TABLES.flatMap((table) => table.ends.flat()));

/**
 * Each statement here has a shape that the engine answers from its primary-key index. The obvious ones, `MERGE` and
 * an edge pattern after `UNWIND`, scan whole tables.
 */
export async function applyBatches(session: Session, batches: Batches): Promise<void> {
  for (const batch of batches.deleteEdges) deleteEdges(session, batch);
  for (const batch of batches.deleteNodes) await deleteNodes(session, batch);
  const created = new Map<string, ReadonlySet<string>>();
  for (const batch of batches.putNodes) created.set(batch.table.label, await putNodes(session, batch));
  for (const batch of batches.putEdges) {
    const [newSources, newTargets] = [created.get(batch.from), created.get(batch.to)];
    const mayExist = batch.edges.filter((edge) => !newSources?.has(edge.from.id) && !newTargets?.has(edge.to.id));
    deleteEdges(session, { ...batch, edges: mayExist });
    await createEdges(session, batch);
  }
}

function byIds(table: NodeTable): string {
  return `UNWIND $ids AS wanted MATCH (n:${quote(table.label)} {id: wanted})`;
}

async function deleteNodes(session: Session, { table, nodes }: NodeBatch<NodeKey>): Promise<void> {
  await session.all({ text: `${byIds(table)} DETACH DELETE n`, bindings: { ids: nodes.map((node) => node.id) } });
}

/**
 * Gives the ids of the nodes that are new. Changing one text makes the next checkpoint rewrite that column for a whole
 * row group, so a node that can have no edges is made anew, and any other changes only where it differs.
 */
async function putNodes(session: Session, batch: NodeBatch<GraphNode>): Promise<Set<string>> {
  const { table, nodes } = batch;
  const stored = new Map<unknown, Row>();
  if (LABELS_WITH_EDGES.has(table.label)) {
    const columns = ["id", ...Object.keys(table.properties)].map((name) => `n.${quote(name)} AS ${quote(name)}`);
    const bindings = { ids: nodes.map((node) => node.id) };
    for (const row of await session.all({ text: `${byIds(table)} RETURN ${columns}`, bindings }))
      stored.set(row.id, row);
  } else {
    await deleteNodes(session, batch);
  }

  const label = quote(table.label);
  const run = async (text: string, rows: readonly Packable[]): Promise<void> => {
    if (rows.length > 0) await session.all({ text: `${UNPACK} ${text}`, bindings: pack(rows) });
  };
  const created = nodes.filter((node) => !stored.has(node.id));
  await run(
    `CREATE (:${label} ${map([["id", field(0, "string")], ...columnsOf(table, 1)])})`,
    created.map((node) => [node.id, ...valuesOf(table, node.properties)]),
  );
  const kept = nodes.filter((node) => stored.has(node.id));
  for (const [name, { type }] of Object.entries(table.properties)) {
    await run(
      `WITH ${field(0, "string")} AS wanted, r MATCH (n:${label} {id: wanted}) SET n.${quote(name)} = ${field(1, type)}`,
      kept
        .filter(({ id, properties }) => !isDeepStrictEqual(properties[name] ?? null, stored.get(id)?.[name]))
        .map(({ id, properties }) => [id, properties[name]]),
    );
  }
  return new Set(created.map((node) => node.id));
}

function deleteEdges(session: Session, { table, from, to, edges }: EdgeBatch<EdgeKey>): void {
  const key = map((table.key ?? []).map((name, index) => [quote(name), `$key${index}`]));
  const remove = session.repeated(
    `MATCH (a:${quote(from)} {id: $source})-[e:${quote(table.type)} ${key}]->(b:${quote(to)} {id: $target}) DELETE e`,
  );
  for (const edge of edges) {
    const keys = keyValues(table, edge).map((value, index) => [`key${index}`, value]);
    remove({ source: edge.from.id, target: edge.to.id, ...Object.fromEntries(keys) });
  }
}

async function createEdges(session: Session, batch: EdgeBatch<GraphEdge>): Promise<void> {
  const { table, from, to, edges } = batch;
  const [result] = await session.all({
    text: `${UNPACK} WITH ${field(0, "string")} AS source, ${field(1, "string")} AS target, r
      MATCH (a:${quote(from)} {id: source}) WITH a, target, r MATCH (b:${quote(to)} {id: target})
      CREATE (a)-[:${quote(table.type)} ${map(columnsOf(table, 2))}]->(b) RETURN count(*) AS joined`,
    bindings: pack(edges.map((edge) => [edge.from.id, edge.to.id, ...valuesOf(table, edge.properties)])),
  });
  checkAllJoined(batch, Number(result?.joined), edges.length);
}

type Column = readonly [name: string, value: string];

function columnsOf(table: NodeTable | EdgeTable, firstField: number): Column[] {
  return Object.entries(table.properties).map(([name, { type }], index) => [
    quote(name),
    field(firstField + index, type),
  ]);
}

function valuesOf(table: NodeTable | EdgeTable, properties: Properties): Packable {
  return Object.keys(table.properties).map((name) => properties[name]);
}

function map(columns: readonly Column[]): string {
  return columns.length === 0 ? "" : `{${columns.map(([name, value]) => `${name}: ${value}`).join(", ")}}`;
}

import type { EdgeTable, NodeTable } from "../../../schema/table.js";
import type { EdgeKey, GraphEdge, GraphNode, Properties, PropertyValue } from "../../core/changes.js";
import { type Batches, checkAllJoined, type EdgeBatch, keyValues, type NodeBatch } from "../batches.js";
import { quote } from "../cypher/tokens.js";
import { field, pack, UNPACK } from "./packing.js";
import type { Session } from "./session.js";

/**
 * Each statement here has a shape that the engine answers from its primary-key index. The obvious ones, `MERGE` and
 * an edge pattern after `UNWIND`, scan whole tables.
 */
export async function applyBatches(session: Session, batches: Batches): Promise<void> {
  for (const batch of batches.deleteEdges) deleteEdges(session, batch);
  for (const { table, nodes } of batches.deleteNodes) {
    const ids = nodes.map((node) => node.id);
    await session.all({ text: `${byIds(table)} DETACH DELETE n`, bindings: { ids } });
  }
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

/** Gives the ids of the nodes that are new. */
async function putNodes(session: Session, { table, nodes }: NodeBatch<GraphNode>): Promise<Set<string>> {
  const created = new Set(nodes.map((node) => node.id));
  const found = await session.all({ text: `${byIds(table)} RETURN n.id AS id`, bindings: { ids: [...created] } });
  for (const { id } of found) created.delete(id as string);

  const label = quote(table.label);
  const columns = columnsOf(table, 1);
  const run = async (text: string, some: readonly GraphNode[]): Promise<void> => {
    const rows = some.map((node) => [node.id, ...valuesOf(table, node.properties)]);
    if (rows.length > 0) await session.all({ text: `${UNPACK} ${text}`, bindings: pack(rows) });
  };
  await run(
    `CREATE (:${label} ${map([["id", field(0, "string")], ...columns])})`,
    nodes.filter((node) => created.has(node.id)),
  );
  await run(
    `WITH ${field(0, "string")} AS wanted, r MATCH (n:${label} {id: wanted})
     SET ${columns.map(([name, value]) => `n.${name} = ${value}`).join(", ")}`,
    nodes.filter((node) => !created.has(node.id)),
  );
  return created;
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

function valuesOf(table: NodeTable | EdgeTable, properties: Properties): (PropertyValue | undefined)[] {
  return Object.keys(table.properties).map((name) => properties[name]);
}

function map(columns: readonly Column[]): string {
  return columns.length === 0 ? "" : `{${columns.map(([name, value]) => `${name}: ${value}`).join(", ")}}`;
}

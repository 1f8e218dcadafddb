import type { ManagedTransaction } from "neo4j-driver";
import type { EdgeTable, NodeTable } from "../../../schema/table.js";
import type { EdgeKey, Properties } from "../../core/changes.js";
import { type Batches, checkAllJoined, type EdgeBatch, keyValues } from "../batches.js";
import { quote } from "../cypher/tokens.js";
import { allLabels, ownLabel } from "./scope.js";
import { toNeo4j } from "./values.js";

/** Keeps each message, which the server holds whole, small. */
const ROWS_PER_STATEMENT = 5000;

export async function applyBatches(transaction: ManagedTransaction, batches: Batches): Promise<void> {
  /** Gives the number of rows that matched. */
  async function forRows(statement: string, rows: readonly unknown[]): Promise<number> {
    let matched = 0;
    for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
      const { records } = await transaction.run(`UNWIND $rows AS row ${statement} RETURN count(*)`, {
        rows: rows.slice(start, start + ROWS_PER_STATEMENT),
      });
      matched += records[0]?.get(0);
    }
    return matched;
  }

  for (const batch of batches.deleteEdges) {
    const rows = batch.edges.map((edge) => edgeRow(batch, edge));
    await forRows(`${matchEnds(batch)} MATCH ${edgePattern(batch.table)} DELETE e`, rows);
  }
  for (const { table, nodes } of batches.deleteNodes) {
    const ids = nodes.map((node) => node.id);
    await forRows(`MATCH (n:${ownLabel(table.label)} {id: row}) DETACH DELETE n`, ids);
  }
  for (const { table, nodes } of batches.putNodes) {
    const rows = nodes.map((node) => ({ id: node.id, ...stored(table, node.properties) }));
    const labels = allLabels(table.label);
    await forRows(`MERGE (n:${ownLabel(table.label)} {id: row.id}) ON CREATE SET n:${labels} SET n = row`, rows);
  }
  for (const batch of batches.putEdges) {
    const rows = batch.edges.map((edge) => [...edgeRow(batch, edge), stored(batch.table, edge.properties)]);
    const joined = await forRows(`${matchEnds(batch)} MERGE ${edgePattern(batch.table)} SET e = row[-1]`, rows);
    checkAllJoined(batch, joined, rows.length);
  }
}

function edgeRow({ table }: EdgeBatch<EdgeKey>, edge: EdgeKey): string[] {
  return [edge.from.id, edge.to.id, ...keyValues(table, edge)];
}

/** The hints keep a plan that was made for an empty graph from scanning a full one. */
function matchEnds({ from, to }: EdgeBatch<EdgeKey>): string {
  const end = (variable: string, label: string, index: number): string =>
    `MATCH (${variable}:${label} {id: row[${index}]}) USING INDEX ${variable}:${label}(id)`;
  return `${end("a", ownLabel(from), 0)} ${end("b", ownLabel(to), 1)}`;
}

function edgePattern(table: EdgeTable): string {
  const key = (table.key ?? []).map((name, index) => `${quote(name)}: row[${index + 2}]`);
  return `(a)-[e:${quote(table.type)} {${key.join(", ")}}]->(b)`;
}

/** A float stays a float even when it is whole. */
function stored(table: NodeTable | EdgeTable, properties: Properties): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in properties) {
    const value = properties[name] ?? null;
    if (value !== null) values[name] = table.properties[name]?.type === "float" ? value : toNeo4j(value);
  }
  return values;
}

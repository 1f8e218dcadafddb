// The engine keeps each text column of a group of rows in one piece, which a checkpoint rewrites in memory. A full group
// of articles would take gigabytes, so a group that has grown heavy is closed early.
import { randomUUID } from "node:crypto";
import { NODE_TABLES } from "../../../schema/graph.js";
import type { Properties } from "../../core/changes.js";
import type { Batches } from "../batches.js";
import { quote } from "../cypher/tokens.js";
import type { Session } from "./session.js";

const GROUP_ROWS = 131_072;
const PAGE_BYTES = 4096;

/** About the most text that a write adds to any one column, which holds a repeated text once. */
export function longestColumnBytes({ putNodes }: Batches): number {
  const columns = putNodes.map(({ nodes }) => [...new Set(nodes.map(({ properties }) => longestText(properties)))]);
  return Math.max(0, ...columns.map((texts) => texts.reduce((sum, { length }) => sum + length, 0)));
}

function longestText(properties: Properties): string {
  let longest = "";
  for (const value of Object.values(properties))
    if (typeof value === "string" && value.length > longest.length) longest = value;
  return longest;
}

/** Fills each heavy last group with deleted rows, which take almost no room. It comes before a checkpoint, which then writes the group for the last time. */
export async function sealHeavyGroups(session: Session, maxColumnBytes: number): Promise<void> {
  for (const { label } of NODE_TABLES) {
    const [last] = await session.command(`CALL storage_info('${label}') WHERE column_name <> '_PK'
      WITH node_group_id AS rowGroup, column_name, sum(CAST(num_pages AS INT64)) AS pages, sum(CAST(num_values AS INT64)) AS held
      RETURN rowGroup, max(pages) AS pages, max(CASE WHEN column_name = 'id_index' THEN held ELSE 0 END) AS used
      ORDER BY rowGroup DESC LIMIT 1`);
    const free = GROUP_ROWS - Number(last?.used);
    if (!(Number(last?.pages) * PAGE_BYTES > maxColumnBytes && free > 0)) continue;
    const id = `'${randomUUID().slice(0, 5)}\t' + CAST(i AS STRING)`;
    await session.command(`UNWIND range(1, ${free}) AS i CREATE (n:${quote(label)} {id: ${id}}) DELETE n`);
  }
}

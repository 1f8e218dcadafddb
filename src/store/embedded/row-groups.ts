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

/** About the most text that a write adds to any one column. */
export function longestColumnBytes({ putNodes }: Batches): number {
  const lengths = putNodes.map(({ nodes }) => nodes.reduce((sum, { properties }) => sum + longestText(properties), 0));
  return Math.max(0, ...lengths);
}

function longestText(properties: Properties): number {
  let longest = 0;
  for (const value of Object.values(properties))
    if (typeof value === "string") longest = Math.max(longest, value.length);
  return longest;
}

/** Fills each heavy last group with deleted rows, which take almost no room. It tells whether there was one. */
export async function sealHeavyGroups(session: Session, maxColumnBytes: number): Promise<boolean> {
  let sealed = false;
  for (const { label } of NODE_TABLES) {
    const [last] = await session.command(`CALL storage_info('${label}') WHERE column_name <> '_PK'
      RETURN node_group_id AS rowGroup, max(num_pages) AS pages,
        sum(CASE WHEN column_name = 'id_index' THEN CAST(num_values AS INT64) ELSE 0 END) AS used
      ORDER BY rowGroup DESC LIMIT 1`);
    const free = GROUP_ROWS - Number(last?.used);
    if (!(Number(last?.pages) * PAGE_BYTES > maxColumnBytes && free > 0)) continue;
    const id = `'${randomUUID().slice(0, 6)}\t' + CAST(i AS STRING)`;
    await session.command(`UNWIND range(1, ${free}) AS i CREATE (n:${quote(label)} {id: ${id}}) DELETE n`);
    sealed = true;
  }
  return sealed;
}

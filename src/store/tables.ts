import { EDGE_TABLES, NODE_TABLES } from "../../schema/graph.js";
import type { EdgeTable, NodeTable } from "../../schema/table.js";

/** The store's own bookkeeping, in one node. Every release must be able to read its `format`. */
export const STATE_TABLE: NodeTable = {
  label: "StoreState",
  description: "The store's own bookkeeping.",
  properties: {
    format: { type: "integer", description: "The number of the last migration that was applied." },
    version: { type: "integer", description: "How many fenced writes were made." },
    lastWrite: { type: "string", description: "The token of the last fenced write, by which a retry is known." },
  },
};

export const STORED_TABLES: readonly NodeTable[] = [STATE_TABLE, ...NODE_TABLES];
export const NODES_BY_LABEL: ReadonlyMap<string, NodeTable> = new Map(NODE_TABLES.map((table) => [table.label, table]));
export const EDGES_BY_TYPE: ReadonlyMap<string, EdgeTable> = new Map(EDGE_TABLES.map((table) => [table.type, table]));

import { DERIVED_TABLES, EVIDENCE_TABLES } from "./graph-nodes.js";
import { TRUTH_TABLES } from "./graph-truth.js";
import type { NodeTable } from "./table.js";

export { EDGE_TABLES } from "./graph-edges.js";
export { DERIVED_TABLES, EVIDENCE_TABLES, TRUTH_TABLES };

export const NODE_TABLES: readonly NodeTable[] = [...TRUTH_TABLES, ...EVIDENCE_TABLES, ...DERIVED_TABLES];

import type { Row } from "../store.js";

/** Where the engine keeps a node's or an edge's identity among its properties. */
const INTERNAL_FIELDS = new Set(["_id", "_label", "_src", "_dst"]);

export function plainRow(row: Row): Row {
  for (const column in row) row[column] = plain(row[column]);
  return row;
}

function plain(value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map(plain);
  if ("_nodes" in value && "_rels" in value) {
    const [nodes, edges] = [plain(value._nodes), plain(value._rels)] as [unknown[], unknown[]];
    // A variable-length edge has the same form as a path, less its two end nodes.
    return nodes.length > edges.length ? { nodes, edges } : edges;
  }
  if (!("_label" in value)) return plainRow(value as Row);
  // An unmatched optional node comes as an object of nulls, and a node of any label has every table's properties.
  if (value._label === null) return null;
  return Object.fromEntries(
    Object.entries(value).filter(([name, item]) => item !== null && !INTERNAL_FIELDS.has(name)),
  );
}

import type { Changes, EdgeKey, GraphEdge, GraphNode, NodeKey, Properties } from "../../core/changes.js";

export function nodeKey({ label, id }: NodeKey): string {
  return `${label} ${id}`;
}

export function edgeKey({ type, from, to, key }: EdgeKey): string {
  // An article's id may hold any character, but no edge joins two articles.
  return `${type} ${to.label} ${to.id} ${key ? JSON.stringify(key) : ""} ${from.label} ${from.id}`;
}

/** Nodes and edges, by their keys. */
export class Rows {
  readonly nodes = new Map<string, GraphNode>();
  readonly edges = new Map<string, GraphEdge>();

  addNode(node: GraphNode): void {
    this.nodes.set(nodeKey(node), node);
  }

  addEdge(edge: GraphEdge): void {
    this.edges.set(edgeKey(edge), edge);
  }

  /** What turns these rows into `wanted`. Both must list the properties of a row in the same order. */
  changesTo(wanted: Rows): Required<Changes> {
    return {
      deleteEdges: gone(this.edges, wanted.edges).map(({ type, from, to, key }) => ({ type, from, to, key })),
      deleteNodes: gone(this.nodes, wanted.nodes).map(({ label, id }) => ({ label, id })),
      putNodes: fresh(this.nodes, wanted.nodes),
      putEdges: fresh(this.edges, wanted.edges),
    };
  }
}

function gone<T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): T[] {
  return [...before].filter(([key]) => !after.has(key)).map(([, row]) => row);
}

function fresh<T extends { readonly properties: Properties }>(
  before: ReadonlyMap<string, T>,
  after: ReadonlyMap<string, T>,
): T[] {
  const rows: T[] = [];
  for (const [key, row] of after) {
    const old = before.get(key);
    if (!old || JSON.stringify(old.properties) !== JSON.stringify(row.properties)) rows.push(row);
  }
  return rows;
}

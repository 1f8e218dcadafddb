import type { Changes, EdgeKey, GraphEdge, GraphNode, NodeKey, Properties, PropertyValue } from "../../core/changes.js";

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

  /** What turns these rows into `wanted`. A row stays `isNew` only if it is not among these. */
  changesTo(wanted: Rows): Required<Changes> {
    return {
      deleteEdges: gone(this.edges, wanted.edges).map(({ type, from, to, key }) => ({ type, from, to, key })),
      deleteNodes: gone(this.nodes, wanted.nodes).map(({ label, id }) => ({ label, id })),
      putNodes: fresh(this.nodes, wanted.nodes),
      putEdges: fresh(this.edges, wanted.edges),
    };
  }
}

/** What some cells gave. Only an edge that has a key may be among them twice. */
export interface Given {
  readonly nodes: GraphNode[];
  readonly edges: GraphEdge[];
}

/** As `changesTo`, but most rows are plainly new, and are spared the making of a key to compare them by. */
export function changesBetween(before: Given, after: Given): Required<Changes> {
  const [old, current] = [new Rows(), new Rows()];
  for (const node of before.nodes) old.addNode(node);
  for (const edge of before.edges) old.addEdge(edge);
  const oldIds = new Set(before.nodes.map(({ id }) => id));
  const oldTails = new Set(before.edges.map(({ from }) => from.id));
  const plain: Given = { nodes: [], edges: [] };
  for (const node of after.nodes) {
    if (oldIds.has(node.id)) current.addNode(node);
    else plain.nodes.push(node);
  }
  for (const edge of after.edges) {
    if (edge.key || oldTails.has(edge.from.id)) current.addEdge(edge);
    else plain.edges.push(edge);
  }
  const changes = old.changesTo(current);
  return { ...changes, putNodes: plain.nodes.concat(changes.putNodes), putEdges: plain.edges.concat(changes.putEdges) };
}

function gone<T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): T[] {
  const rows: T[] = [];
  for (const [key, row] of before) if (!after.has(key)) rows.push(row);
  return rows;
}

function fresh<T extends GraphNode | GraphEdge>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): T[] {
  const rows: T[] = [];
  after.forEach((row, key) => {
    const old = before.get(key);
    if (!old) rows.push(row);
    else if (!areSame(old.properties, row.properties)) rows.push(row.isNew ? { ...row, isNew: false } : row);
  });
  return rows;
}

/** Both rows are of one table, and so have the same properties. */
export function areSame(a: Properties, b: Properties): boolean {
  for (const name in a) if (!isSameValue(a[name], b[name])) return false;
  return true;
}

function isSameValue(a: PropertyValue | undefined, b: PropertyValue | undefined): boolean {
  if (a instanceof Date) return b instanceof Date && a.getTime() === b.getTime();
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

import { Graph, layout } from "@dagrejs/dagre";
import type { Collection, Position } from "cytoscape";

export const NODE = { width: 164, height: 54 } as const;
const GAP = 28;

interface Block {
  readonly width: number;
  readonly height: number;
  readonly centres: ReadonlyMap<string, Position>;
}

function layered(component: Collection): Block {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 18, ranksep: 104 });
  for (const node of component.nodes()) graph.setNode(node.id(), { ...NODE });
  for (const edge of component.edges()) graph.setEdge(edge.source().id(), edge.target().id(), {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, centres: new Map(graph.nodes().map((id) => [id, graph.node(id)])) };
}

/** Causes to the left of their effects. Unconnected parts are set in rows, where a single layout would stack them. */
export function positionsOf(components: readonly Collection[], room: number): Record<string, Position> {
  const blocks = components.map(layered).sort((a, b) => b.centres.size - a.centres.size);
  // Rows may be a little too wide, and be drawn smaller.
  const rowWidth = Math.max(room * 1.1, ...blocks.map(({ width }) => width));
  const positions: Record<string, Position> = {};
  let [left, top, bottom] = [0, 0, 0];
  for (const { width, height, centres } of blocks) {
    if (left + width > rowWidth) [left, top] = [0, bottom + GAP];
    for (const [id, { x, y }] of centres) positions[id] = { x: left + x, y: top + y };
    [left, bottom] = [left + width + 1.5 * GAP, Math.max(bottom, top + height)];
  }
  return positions;
}

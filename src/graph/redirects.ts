import type { Changes, EdgeKey, GraphNode, NodeKey } from "../core/changes.js";
import { groupBy } from "../core/group-by.js";
import { compareText, tally } from "./collections.js";
import { nodeKey } from "./engine/rows.js";

/** The edges by which evidence points at something derived. */
const POINTERS = ["REFERS_TO", "NAMES", "IN_STORY"];
export const REDIRECTED: readonly string[] = ["Event", "Entity", "Story"];

/** Leads each id that these changes end to where most of its evidence went. */
export function redirectsFor({ deleteNodes, deleteEdges, putEdges }: Required<Changes>): GraphNode[] {
  const ended = new Set(deleteNodes.map(nodeKey));
  const tailOf = ({ type, from, key }: EdgeKey): string => JSON.stringify([type, from.id, key]);
  const moved = deleteEdges.filter(({ type, to }) => POINTERS.includes(type) && ended.has(nodeKey(to)));
  if (moved.length === 0) return [];
  const heads = new Map(
    putEdges.filter(({ type }) => POINTERS.includes(type)).map((edge) => [tailOf(edge), edge.to.id]),
  );
  return [...groupBy(moved, ({ to }) => nodeKey(to)).values()].flatMap((edges) => {
    const successors = edges.flatMap((edge) => heads.get(tailOf(edge)) ?? []).sort(compareText);
    const successor = tally(successors.map((id) => [id, 1]))[0]?.[0];
    return successor ? [redirect(edges[0].to, successor)] : [];
  });
}

function redirect({ label, id }: NodeKey, successor: string): GraphNode {
  return { label: "Redirect", id, properties: { kind: label, successor } };
}

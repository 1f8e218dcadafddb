import { isActual } from "../../core/vocabulary.js";
import { distinct, distinctBy } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { type Link, type LinkRelation, reconcile, Timeline } from "../../temporal/index.js";
import { boundsOf, type EventRow, eventRows } from "../events.js";
import { type Edge, edgeKey, edgesOf } from "../links.js";

export interface StatedLink extends Link {
  readonly confidence: number;
  readonly edge: Edge;
}

export interface Reasoning {
  readonly timeline: Timeline<StatedLink>;
  readonly events: ReadonlyMap<string, EventRow>;
  /** Links lead on to events that were not read. */
  readonly cut: boolean;
}

/** The most events that links are followed to. Stored bounds already carry what lies further off. */
const REACH = 150;

/** Loads the reasoner with some events, those that links join them to, and `others` with their links among these. */
export async function reasonAround(
  store: Store,
  seeds: readonly string[],
  others: readonly string[] = [],
): Promise<Reasoning> {
  const reached = new Set(seeds);
  const edges = await edgesOf(store, others, ["temporal", "causal"], "outgoing");
  let [frontier, cut] = [[...reached], false];
  while (frontier.length > 0) {
    const found = await edgesOf(store, frontier, ["temporal", "causal"]);
    edges.push(...found);
    const fresh = distinct(found.flatMap(({ from, to }) => [from, to])).filter((id) => !reached.has(id));
    frontier = fresh.slice(0, Math.max(0, REACH - reached.size));
    cut ||= frontier.length < fresh.length;
    for (const id of frontier) reached.add(id);
  }
  return { ...(await reasonOver(store, [...reached, ...others], edges)), cut };
}

/** With no `edges`, it knows only their dates. */
export async function reasonOver(
  store: Store,
  ids: readonly string[],
  edges: readonly Edge[] = [],
): Promise<Reasoning> {
  const events = await eventRows(store, ids);
  const timeline = new Timeline<StatedLink>();
  for (const row of events.values())
    timeline.addInterval(row.id, boundsOf(row), { tentative: !isActual(row.factuality) });
  reconcile(
    timeline,
    distinctBy(edges, edgeKey).flatMap((edge) => linkOf(edge, events) ?? []),
  );
  return { timeline, events, cut: false };
}

/** The links that rule out a relation which the reasoner has found impossible. None means that dates alone do. */
export function against(
  { timeline }: Reasoning,
  from: string,
  relation: LinkRelation,
  to: string,
): readonly StatedLink[] {
  const edge: Edge = { from, to, relation, status: "rejected", reason: null, confidence: 0, sources: 0, claims: [] };
  const verdict = timeline.propose({ from, to, relation, confidence: 0, edge });
  return verdict.accepted ? [] : verdict.clashesWith.filter((link) => link.edge.sources > 0);
}

/** Of causal links, only an undisputed cause between things that happened puts them in order. */
function linkOf(edge: Edge, events: ReadonlyMap<string, EventRow>): StatedLink | undefined {
  const [from, to] = [events.get(edge.from), events.get(edge.to)];
  if (!from || !to || edge.status !== "asserted" || edge.relation === "prevents" || edge.relation === "intends")
    return undefined;
  const causal = edge.relation === "causes" || edge.relation === "enables";
  if (causal && !(isActual(from.factuality) && isActual(to.factuality))) return undefined;
  const relation = causal ? "starts_no_later" : (edge.relation as LinkRelation);
  // As in the graph, more sources outweigh more confidence.
  return { from: edge.from, to: edge.to, relation, confidence: edge.sources + edge.confidence, edge };
}

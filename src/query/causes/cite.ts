import type { CausalRelation } from "../../core/relations.js";
import { distinct, isNonEmpty } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { oldestFirst, originOf } from "../citations.js";
import { summariesById } from "../events.js";
import { citing, type Edge, edgeKey } from "../links.js";
import type { Chain, Conflict, EventsById, Step, Support } from "../types.js";
import type { Path } from "./neighbourhood.js";
import type { Denial } from "./walk.js";

export interface Cited {
  readonly chains: readonly Chain[];
  readonly conflicts: readonly Conflict[];
  readonly events: EventsById;
}

/** Gives paths and denials their quotes and their events. */
export async function cite(store: Store, paths: readonly Path[], denials: readonly Denial[]): Promise<Cited> {
  const edges = [...paths, ...denials, ...denials.flatMap((denial) => denial.paths)].flatMap((each) => each.edges);
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  const [supportOf, events] = await Promise.all([citing(store, edges), summariesById(store, ends)]);
  const pooled = (same: readonly Edge[]): Support => {
    const claims = same.flatMap((edge) => supportOf(edge).claims).sort(oldestFirst);
    return {
      confidence: Math.max(...same.map(({ confidence }) => confidence)),
      sources: distinct(claims.map(originOf)).length,
      claims,
    };
  };
  const stepOf = (...same: readonly [Edge, ...Edge[]]): Step => {
    const support = pooled(same);
    const hedged = support.claims.every(({ stance, condition }) => stance === "hedged" || condition !== null);
    return { ...endsOf(same[0]), hedged, ...support };
  };
  const chainOf = (path: Path): Chain => {
    const steps = path.edges.map((edge) => stepOf(edge));
    const hedged = path.hedged || steps.some((step) => step.hedged);
    return {
      ...endsOf(path),
      inferred: steps.length > 1,
      hedged,
      confidence: Number(path.confidence.toFixed(3)),
      steps,
    };
  };
  const conflictOf = (denial: Denial): Conflict => {
    const stated = denial.paths.filter((path) => path.edges.length === 1).flatMap((path) => path.edges);
    const defeated = denial.paths.filter((path) => path.edges.length > 1);
    return {
      kind: stated.length > 0 ? "disputed" : defeated.length > 0 ? "defeated" : "denied",
      ...endsOf(denial.paths[0] ?? denial.edges[0]),
      unmerged: distinct([...denial.edges, ...denial.paths].map(edgeKey)).length > 1,
      asserted: isNonEmpty(stated) ? stepOf(...stated) : null,
      chains: defeated.map(chainOf),
      denied: pooled(denial.edges),
    };
  };
  return { chains: paths.map(chainOf), conflicts: denials.map(conflictOf), events };
}

function endsOf({ from, relation, to }: Edge | Path): Pick<Step, "from" | "relation" | "to"> {
  return { from, relation: relation as CausalRelation, to };
}

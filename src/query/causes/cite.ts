import type { CausalRelation } from "../../core/relations.js";
import type { Store } from "../../store/store.js";
import { summariesById } from "../events.js";
import { citing, type Edge } from "../links.js";
import type { Chain, Conflict, EventsById, Step } from "../types.js";
import type { Denial, Path } from "./walk.js";

export interface Cited {
  readonly chains: readonly Chain[];
  readonly conflicts: readonly Conflict[];
  readonly events: EventsById;
}

/** Gives paths and denials their quotes and their events. */
export async function cite(store: Store, paths: readonly Path[], denials: readonly Denial[]): Promise<Cited> {
  const edges = [
    ...[...paths, ...denials.flatMap((denial) => denial.paths)].flatMap((path) => path.edges),
    ...denials.flatMap(({ edge, asserted }) => (asserted ? [edge, asserted] : [edge])),
  ];
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  const [supportOf, events] = await Promise.all([citing(store, edges), summariesById(store, ends)]);
  const stepOf = (edge: Edge): Step => {
    const support = supportOf(edge);
    const hedged = support.claims.every(({ stance, condition }) => stance === "hedged" || condition !== null);
    return { ...endsOf(edge), hedged, ...support };
  };
  const chainOf = (path: Path): Chain => {
    const steps = path.edges.map(stepOf);
    const hedged = path.hedged || steps.some((step) => step.hedged);
    return {
      ...endsOf(path),
      inferred: steps.length > 1,
      hedged,
      confidence: Number(path.confidence.toFixed(3)),
      steps,
    };
  };
  const conflictOf = ({ edge, asserted, paths: defeated }: Denial): Conflict => ({
    kind: asserted ? "disputed" : defeated.length > 0 ? "defeated" : "denied",
    ...endsOf(edge),
    asserted: asserted ? stepOf(asserted) : null,
    chains: defeated.map(chainOf),
    denied: supportOf(edge),
  });
  return { chains: paths.map(chainOf), conflicts: denials.map(conflictOf), events };
}

function endsOf({ from, relation, to }: Edge | Path): Pick<Step, "from" | "relation" | "to"> {
  return { from, relation: relation as CausalRelation, to };
}

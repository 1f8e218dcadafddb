import type { GraphNode } from "../../core/changes.js";
import { EventloomError } from "../../core/errors.js";
import { RULES_VERSION } from "../../graph/derive.js";
import type { Store } from "../../store/store.js";
import { nodesById } from "./tables.js";

/** Says which rules the graph was derived by. */
export const RULES: GraphNode = { label: "Derivation", id: "rules", properties: { state: String(RULES_VERSION) } };

/** Stands while a rebuild or a copy is under way, and after one that was cut short. No article is written meanwhile. */
export const UNFINISHED = { label: "Derivation", id: "unfinished" } as const;

export interface Marks {
  readonly rules?: number;
  readonly unfinished?: string;
}

/** Refuses a graph that a newer release derived. */
export async function readMarks(store: Store): Promise<Marks> {
  const marks = await nodesById<{ id: string; state: string }>(store, "Derivation", [RULES.id, UNFINISHED.id]);
  const rules = marks.has(RULES.id) ? Number(marks.get(RULES.id)?.state) : undefined;
  if (rules !== undefined && rules > RULES_VERSION) {
    throw new EventloomError("This graph was derived by a newer release of eventloom. Upgrade to change or check it.");
  }
  return { rules, unfinished: marks.get(UNFINISHED.id)?.state };
}

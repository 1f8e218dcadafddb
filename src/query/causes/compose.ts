import type { CausalRelation } from "../../core/relations.js";
import { type Factuality, isActual } from "../../core/vocabulary.js";

/**
 * What follows for A and C from "A `first` B" and "B `second` C", if anything does. docs/questions.md gives the
 * reason for each cell, and for each empty one.
 */
export function compose(
  first: CausalRelation,
  middle: Factuality,
  second: CausalRelation,
  last: Factuality,
): CausalRelation | undefined {
  // What generally happens says nothing of this case.
  if (middle === "generic") return undefined;
  if (first === "causes" && second !== "intends") return second;
  if (first === "enables" && (second === "causes" || second === "enables")) return "enables";
  // Removing an obstacle: it holds only if the obstacle did fail to appear, and the outcome did come about.
  if (first === "prevents" && second === "prevents" && middle === "negated" && isActual(last)) return "enables";
  return undefined;
}

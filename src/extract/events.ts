import { isActual } from "../core/vocabulary.js";
import type { CausalClaim } from "./causal-claims.js";
import type { Event, Trigger } from "./triggers.js";

/** The article's events: spare triggers stay only where a claim needs them, and what was prevented did not happen. */
export function settleEvents(triggers: readonly Trigger[], claims: readonly CausalClaim[]): Event[] {
  const claimed = new Set(claims.flatMap(({ cause, effect }) => [cause, effect]));
  const prevented = new Set(
    claims
      .filter(({ relation, stance }) => relation === "prevents" && stance === "asserted")
      .map(({ effect }) => effect),
  );
  return triggers
    .filter((trigger) => !trigger.spare || claimed.has(trigger))
    .map((trigger, index) => ({
      id: trigger.givenId ?? `e${index + 1}`,
      ...trigger,
      factuality: prevented.has(trigger) && isActual(trigger.factuality) ? "negated" : trigger.factuality,
    }));
}

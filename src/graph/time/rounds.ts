import type { TimeBounds } from "../../core/analysis.js";
import { type Link, type Reconciled, reconcile, type Timeline } from "../../temporal/index.js";

export interface WeighedLink extends Link {
  readonly confidence: number;
  /** It may carry a date from one event to the other. */
  readonly firm: boolean;
}

export interface Rounds<L> {
  readonly rejected: Reconciled<L>["rejected"];
  readonly bounds: ReadonlyMap<string, TimeBounds>;
}

/** Takes the bounds of `events` after the firm links, so that the weaker ones give order and nothing more. */
export function reconcileInRounds<L extends WeighedLink>(
  timeline: Timeline<L>,
  links: readonly L[],
  events: Iterable<string>,
): Rounds<L> {
  const round = (firm: boolean): Rounds<L>["rejected"] =>
    reconcile(
      timeline,
      links.filter((link) => link.firm === firm),
    ).rejected;
  const rejected = round(true);
  const bounds = new Map([...events].map((id) => [id, timeline.bounds(id)]));
  return { rejected: [...rejected, ...round(false)], bounds };
}

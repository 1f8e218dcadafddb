import type { Link } from "./relations.js";
import type { Timeline } from "./timeline.js";
import type { Rejection } from "./verdict.js";

export interface Reconciled<L> {
  readonly accepted: L[];
  readonly rejected: (L & Rejection<L>)[];
}

/**
 * Proposes links from the most confident down, those between facts before any that touches a tentative interval. Ties
 * go by ids and relation, so the order in which links are given does not matter.
 */
export function reconcile<L extends Link & { readonly confidence: number }>(
  timeline: Timeline<L>,
  links: readonly L[],
): Reconciled<L> {
  const ranked = links
    .map((link) => ({ link, tier: Number(timeline.isTentative(link.from) || timeline.isTentative(link.to)) }))
    .sort((a, b) => a.tier - b.tier || b.link.confidence - a.link.confidence || compareLinks(a.link, b.link));
  const result: Reconciled<L> = { accepted: [], rejected: [] };
  for (const { link } of ranked) {
    const verdict = timeline.propose(link);
    if (verdict.accepted) result.accepted.push(link);
    else result.rejected.push({ ...link, reason: verdict.reason, clashesWith: verdict.clashesWith });
  }
  return result;
}

function compareLinks(a: Link, b: Link): number {
  const field = a.from !== b.from ? "from" : a.to !== b.to ? "to" : "relation";
  return Number(a[field] > b[field]) - Number(a[field] < b[field]);
}

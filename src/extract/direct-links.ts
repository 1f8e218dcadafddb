import { FIRM, type TemporalLink } from "../core/analysis.js";
import { groupBy } from "../core/group-by.js";

const ORDERS_STARTS = new Set(["starts_before", "before", "meets", "overlaps"]);

/** Leaves out each link that says no more than another between the same ends, or than two links by way of a third. */
export function directLinks(links: readonly TemporalLink[]): TemporalLink[] {
  const leaving = groupBy(links, (link) => link.from);
  const isImplied = (link: TemporalLink): boolean => {
    // A firm link carries dates, so only firm links can stand in for it.
    const others = (from: string): TemporalLink[] =>
      (leaving.get(from) ?? []).filter(
        (other) => other !== link && (other.confidence >= FIRM || link.confidence < FIRM),
      );
    const steps = others(link.from);
    if (link.relation === "starts_with")
      return steps.some(({ to, relation }) => to === link.to && relation === "simultaneous");
    if (link.relation !== "starts_before" && link.relation !== "before") return false;
    return steps.some(({ to, relation }) => {
      if (link.relation === "before" ? relation !== "before" : !ORDERS_STARTS.has(relation)) return false;
      return to === link.to || others(to).some((next) => next.to === link.to && ORDERS_STARTS.has(next.relation));
    });
  };
  return links.filter((link) => !isImplied(link));
}

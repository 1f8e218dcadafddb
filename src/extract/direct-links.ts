import { type EventMention, FIRM, SALIENT, type TemporalLink } from "../core/analysis.js";
import { groupBy } from "../core/group-by.js";
import type { Link } from "../temporal/index.js";

const ORDERS_STARTS = new Set(["starts_before", "before", "meets", "overlaps", "includes"]);

export function ordersStarts({ relation }: Link): boolean {
  return ORDERS_STARTS.has(relation);
}

/** Leaves out each link that says no more than another between the same ends, or than two links by way of a third. */
export function directLinks(
  links: readonly TemporalLink[],
  events: readonly Pick<EventMention, "id" | "salience">[],
): TemporalLink[] {
  const salient = new Set(events.filter(({ salience }) => salience >= SALIENT).map(({ id }) => id));
  const steps = links.filter(ordersStarts);
  const [byFirm, byAny] = [impliedBy(steps.filter(({ confidence }) => confidence >= FIRM)), impliedBy(steps)];
  // A firm link between salient events carries dates across articles, so only firm links can stand in for it.
  const carries = ({ from, to, confidence }: TemporalLink): boolean =>
    confidence >= FIRM && salient.has(from) && salient.has(to);
  return links.filter((link) => !(carries(link) ? byFirm : byAny)(link));
}

function impliedBy(steps: readonly TemporalLink[]): (link: TemporalLink) => boolean {
  const leaving = groupBy(steps, ({ from }) => from);
  const earlier = new Map<string, Set<string>>();
  for (const { from, to } of steps) earlier.set(to, (earlier.get(to) ?? new Set<string>()).add(from));
  return (link) => {
    if (link.gap || (link.relation !== "starts_before" && link.relation !== "before")) return false;
    const beforeEnd = earlier.get(link.to);
    return (leaving.get(link.from) ?? []).some(
      (step) =>
        step !== link &&
        (link.relation === "starts_before" || step.relation === "before") &&
        (step.to === link.to || beforeEnd?.has(step.to)),
    );
  };
}

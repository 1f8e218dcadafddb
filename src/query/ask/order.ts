import { distinct, distinctBy } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { type AllenRelation, toMsBounds } from "../../temporal/index.js";
import { summariesById } from "../events.js";
import { citing, edgeKey } from "../links.js";
import { overlapOf, periodBetween } from "../timeline/period.js";
import type { EventSummary, Evidence } from "../types.js";
import { nameOf } from "../wording.js";
import type { AskedDate } from "./dates.js";
import type { Comparison } from "./parse.js";
import { likelyOrder } from "./priors.js";
import { against, type Reasoning, reasonAround, reasonOver, type StatedLink } from "./reasoner.js";
import { caveats, dating, evidence, neverHappened, type Reply } from "./reply.js";

const STARTS_EARLIER: readonly AllenRelation[] = ["before", "meets", "overlaps", "finished_by", "includes"];
const STARTS_LATER: readonly AllenRelation[] = ["after", "met_by", "overlapped_by", "finishes", "during"];
const APART: readonly AllenRelation[] = ["before", "meets", "after", "met_by"];

/** A chain of links whose confidences multiply to less is offered, and does not decide. */
const SURE_ENOUGH = 0.6;

/** "Before" and "after" compare starts; "during" asks whether they share any time. With no `side`, which came first. */
export async function order(
  store: Store,
  a: EventSummary,
  side: Comparison | undefined,
  b: EventSummary,
): Promise<Reply> {
  if (a.id === b.id)
    return { verdict: "unknown", text: `Both sides name the same event, ${nameOf(a)}.`, evidence: [dating(a)] };
  const unreal = neverHappened([a, b], side ? "no" : "answered");
  if (unreal) return unreal;

  const [first, second] = side === "after" ? [b, a] : [a, b];
  const compare = side === "during" ? overlap : side === "over before" ? ending : precedence;
  const find = (known: Reasoning): Finding | undefined => compare(known, first, second);
  const byDates = await reasonOver(store, [a.id, b.id]);
  const dated = find(byDates);
  const reasoning = dated ? byDates : await reasonAround(store, [a.id, b.id]);
  const finding = dated ?? find(reasoning);
  const cited = finding ? await chainEvidence(store, finding.links, a, b) : [dating(a), dating(b)];
  const confidence = (finding?.links ?? []).reduce((product, { edge }) => product * edge.confidence, 1);
  if (finding && confidence >= SURE_ENOUGH) {
    const verdict = side ? (finding.holds ? "yes" : "no") : "answered";
    return { verdict, text: finding.text + caveats(a, b), evidence: cited };
  }
  const doubtful =
    finding && `${finding.text} The links that show this have a confidence of only ${confidence.toFixed(2)}.`;
  const asked =
    compare === precedence
      ? "which started first"
      : side === "during"
        ? "whether they overlap"
        : "whether the first was over by then";
  return {
    verdict: "unknown",
    text: `For ${nameOf(a)} and ${nameOf(b)}, the reports do not settle ${asked}.`,
    inferred:
      doubtful ??
      (compare !== precedence ? null : (noLater(reasoning, first, second) ?? (await likelyOrder(store, a, b)))),
    evidence: cited,
  };
}

export function orderWithDate(event: EventSummary, side: Comparison, date: AskedDate): Reply {
  const period = periodBetween(date.value, date.value);
  const { start, end } = period.sure(event.report.article.published);
  const { earliestStart, latestStart, earliestEnd, latestEnd } = toMsBounds(event.when);
  const [earliest, latest] = [earliestStart ?? Number.NEGATIVE_INFINITY, latestStart ?? Number.POSITIVE_INFINITY];
  const shared = overlapOf(event, period);
  const [yes, no] = {
    before: [latest <= start, earliest >= start],
    after: [earliest >= end, latest <= end],
    "over before": [latestEnd !== null && latestEnd <= start, earliestEnd !== null && earliestEnd >= start],
    during: [shared === "certain", shared === "none"],
  }[side];
  const doubt = `, which does not settle whether it was ${side} ${date.text}`;
  return (
    neverHappened([event], "no") ?? {
      verdict: yes ? "yes" : no ? "no" : "unknown",
      text: `The start of ${nameOf(event)} is ${event.when.text}${yes || no ? `, so it was ${no ? "not " : ""}${side} ${date.text}` : doubt}.${caveats(event)}`,
      inferred:
        side === "during" && shared === "unlikely" ? "Probably not: such an event is usually over by then." : null,
      evidence: [dating(event)],
    }
  );
}

interface Finding {
  readonly holds: boolean;
  readonly text: string;
  readonly links: readonly StatedLink[];
}

function precedence(reasoning: Reasoning, a: EventSummary, b: EventSummary): Finding | undefined {
  const relations = reasoning.timeline.relation(a.id, b.id);
  const within = (some: readonly AllenRelation[]): boolean => relations.every((relation) => some.includes(relation));
  const startedFirst = (holds: boolean, first: EventSummary, second: EventSummary): Finding => ({
    holds,
    text: `${nameOf(first)} ${within(["before", "after"]) ? "was over before" : "started before"} ${nameOf(second)}.`,
    links: against(reasoning, second.id, "starts_no_later", first.id),
  });
  if (within(STARTS_EARLIER)) return startedFirst(true, a, b);
  if (within(STARTS_LATER)) return startedFirst(false, b, a);
  if (relations.some((relation) => STARTS_EARLIER.includes(relation))) return undefined;
  const text = relations.some((relation) => STARTS_LATER.includes(relation))
    ? `${nameOf(b)} started no later than ${nameOf(a)}.`
    : `${nameOf(a)} and ${nameOf(b)} started together.`;
  return { holds: false, text, links: against(reasoning, a.id, "starts_before", b.id) };
}

function ending(reasoning: Reasoning, a: EventSummary, b: EventSummary): Finding | undefined {
  const over = reasoning.timeline.relation(a.id, b.id).map((relation) => relation === "before" || relation === "meets");
  if (over.includes(true) && over.includes(false)) return undefined;
  const holds = over.includes(true);
  const links = holds ? against(reasoning, b.id, "starts_by", a.id) : against(reasoning, a.id, "before", b.id);
  return { holds, text: `${nameOf(a)} was ${holds ? "" : "not "}over when ${nameOf(b)} started.`, links };
}

function overlap(reasoning: Reasoning, a: EventSummary, b: EventSummary): Finding | undefined {
  const relations = reasoning.timeline.relation(a.id, b.id);
  const apart = relations.filter((relation) => APART.includes(relation));
  if (apart.length === 0) {
    const links = [...against(reasoning, a.id, "before", b.id), ...against(reasoning, b.id, "before", a.id)];
    return { holds: true, text: `${nameOf(a)} and ${nameOf(b)} were under way at the same time.`, links };
  }
  if (apart.length < relations.length) return undefined;
  const [first, second] = reasoning.timeline.startsBefore(a.id, b.id) ? [a, b] : [b, a];
  const links = against(reasoning, second.id, "starts_by", first.id);
  return { holds: false, text: `${nameOf(first)} was over when ${nameOf(second)} started.`, links };
}

function noLater({ timeline }: Reasoning, a: EventSummary, b: EventSummary): string | undefined {
  if (timeline.relation(a.id, b.id).some((relation) => STARTS_LATER.includes(relation))) return undefined;
  return `${nameOf(a)} probably came first: it started no later than ${nameOf(b)}, though they may have started together.`;
}

/** Each link's first quote, and the dates that bridge the gaps between the links. */
async function chainEvidence(
  store: Store,
  links: readonly StatedLink[],
  a: EventSummary,
  b: EventSummary,
): Promise<Evidence[]> {
  const edges = distinctBy(
    links.map(({ edge }) => edge),
    edgeKey,
  );
  const ends = [a.id, b.id, ...edges.flatMap(({ from, to }) => [from, to])];
  const [supportOf, events] = await Promise.all([citing(store, edges), summariesById(store, ends)]);
  const loose = distinct(ends).filter((id) => ends.indexOf(id) === ends.lastIndexOf(id));
  return [
    ...edges.flatMap((edge) => {
      const [claim] = supportOf(edge).claims;
      const link = `${nameOf(events[edge.from])} ${edge.relation.replace("_", " ")} ${nameOf(events[edge.to])}`;
      return claim ? [evidence(`${link} (confidence ${edge.confidence.toFixed(2)})`, claim)] : [];
    }),
    ...loose.flatMap((id) => events[id] ?? []).map(dating),
  ];
}

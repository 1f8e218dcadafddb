import type { TimeBounds } from "../core/analysis.js";
import type { Interval } from "../core/interval.js";
import { type MsBounds, toTimeBounds } from "./bounds.js";
import { type Edge, Network, type Point } from "./network.js";
import { chainAgainst, type Direction, type Path, tightestPaths } from "./paths.js";
import {
  ALLEN_AS_LINK,
  ALLEN_RELATIONS,
  type AllenRelation,
  COMPARISONS,
  type Comparison,
  INCLUDES_OR_TOUCHES,
  type Link,
} from "./relations.js";
import { linksOf, type Premise, rejection, type Verdict } from "./verdict.js";

interface Member<L> {
  readonly start: Point<Premise<L>>;
  readonly end: Point<Premise<L>>;
  readonly kind: "fact" | "tentative" | "time";
}

type Constraint<L> = Edge<Premise<L>>;
type Paths<L> = ReadonlyMap<Point<Premise<L>>, Path<Premise<L>>>;

/** Intervals, and what is known of their order, dates and durations. It never holds a contradiction. */
export class Timeline<L extends Link = Link> {
  private readonly network = new Network<Premise<L>>();
  private readonly epoch = this.network.epoch;
  private readonly members = new Map<string, Member<L>>();
  private readonly tentativeEdges = new Map<Premise<L>, readonly Constraint<L>[]>();
  /** The latest search of each kind, until something is added. */
  private readonly searches = new Map<string, { source: Point<Premise<L>>; paths: Paths<L> }>();

  /**
   * A `tentative` interval, such as a planned event, is bounded by the others and never bounds them. Bounds that
   * contradict themselves are rejected, and the interval is added without them.
   */
  addInterval(id: string, bounds: Partial<MsBounds> = {}, { tentative = false } = {}): Verdict<L> {
    return this.addMember(id, tentative ? "tentative" : "fact", bounds);
  }

  /** Adds a time expression; without `interval`, one that could not be resolved. */
  addTime(id: string, interval?: Interval): void {
    const { start = Number.NaN, end = Number.NaN, slack = 0 } = interval ?? {};
    const bounds = { earliestStart: start, latestStart: start + slack, earliestEnd: end - slack, latestEnd: end };
    this.addMember(id, "time", bounds);
  }

  has(id: string): boolean {
    return this.members.has(id);
  }

  isTentative(id: string): boolean {
    return this.member(id).kind === "tentative";
  }

  propose(link: L): Verdict<L> {
    const a = this.member(link.from);
    const b = this.member(link.to);
    const mayTouch = link.relation === "includes" && (a.kind === "time" || b.kind === "time");
    const premise = { link };
    const edges = edgesOf(mayTouch ? INCLUDES_OR_TOUCHES : COMPARISONS[link.relation], a, b, premise);
    if (link.apart) {
      const shared = { premise, tentative: this.eitherTentative(link.from, link.to), strict: false };
      const gap = [
        { ...shared, from: a.start, to: b.start, ms: link.apart.min },
        { ...shared, from: b.start, to: a.end, ms: -link.apart.max },
      ];
      edges.push(...wholeAndFinite(gap));
    }
    return this.accept(premise, edges);
  }

  constrain(id: string, { earliestStart, latestStart, earliestEnd, latestEnd }: Partial<MsBounds>): Verdict<L> {
    const { start, end } = this.member(id);
    const premise = { id, known: "dates" } as const;
    const tentative = this.isTentative(id);
    // An end is itself exclusive, so it may lie on its latest bound; a start may only when it is given exactly.
    const strict = latestStart !== earliestStart;
    const { epoch } = this;
    const edges = [
      { from: epoch, to: start, ms: earliestStart ?? Number.NaN, strict: false, tentative, premise },
      { from: epoch, to: end, ms: earliestEnd ?? Number.NaN, strict: false, tentative, premise },
      { from: start, to: epoch, ms: -(latestStart ?? Number.NaN), strict, tentative, premise },
      { from: end, to: epoch, ms: -(latestEnd ?? Number.NaN), strict: false, tentative, premise },
    ];
    return this.accept(premise, wholeAndFinite(edges));
  }

  /** `maxMs` may be infinite. */
  limitDuration(id: string, minMs: number, maxMs: number): Verdict<L> {
    const { start, end } = this.member(id);
    const premise = { id, known: "duration" } as const;
    const shared = { premise, tentative: this.isTentative(id), strict: false };
    const edges = [
      { ...shared, from: start, to: end, ms: minMs },
      { ...shared, from: end, to: start, ms: -maxMs },
    ];
    return this.accept(premise, wholeAndFinite(edges));
  }

  /** The tightest bounds that follow from all that was accepted. */
  bounds(id: string): TimeBounds {
    return toTimeBounds(this.msBounds(id));
  }

  msBounds(id: string): MsBounds {
    const { start, end } = this.member(id);
    const after = this.paths("bounds", this.epoch, "later", this.isTentative(id));
    const before = this.paths("bounds", this.epoch, "earlier", this.isTentative(id));
    const latest = (path: Path<Premise<L>> | undefined): number | null => (path ? -path.ms : null);
    return {
      earliestStart: after.get(start)?.ms ?? null,
      latestStart: latest(before.get(start)),
      earliestEnd: after.get(end)?.ms ?? null,
      latestEnd: latest(before.get(end)),
    };
  }

  /** Exactly those of Allen's relations that `a` may have to `b`: all thirteen when nothing is known. */
  relation(a: string, b: string): AllenRelation[] {
    return ALLEN_RELATIONS.filter((allen) => {
      const [relation, reading] = ALLEN_AS_LINK[allen];
      const [from, to] = reading === "forwards" ? [a, b] : [b, a];
      const edges = edgesOf(COMPARISONS[relation], this.member(from), this.member(to), { id: a, known: "order" });
      return !this.network.test(edges, () => true, this.eitherTentative(a, b));
    });
  }

  /** Whether `a` must start before `b`. Calls in a row with the same `a` share one search. */
  startsBefore(a: string, b: string): boolean {
    const paths = this.paths("order", this.member(a).start, "later", this.eitherTentative(a, b));
    const path = paths.get(this.member(b).start);
    return path !== undefined && (path.ms > 0 || (path.ms === 0 && path.strict));
  }

  /** The links by which `a` starts before `b`: none if dates alone show it, `undefined` if it does not follow. */
  explain(a: string, b: string): L[] | undefined {
    const denial = { from: this.member(b).start, to: this.member(a).start, ms: 0, strict: false, tentative: false };
    const chain = chainAgainst(denial, this.eitherTentative(a, b));
    return chain && linksOf(premisesOf(chain));
  }

  private addMember(id: string, kind: Member<L>["kind"], bounds: Partial<MsBounds>): Verdict<L> {
    if (this.has(id)) throw new Error(`The timeline already has an interval "${id}".`);
    const near = [bounds.earliestStart, bounds.earliestEnd].find(Number.isSafeInteger) ?? 0;
    const start = this.network.addPoint(this.epoch.ms + near);
    const end = this.network.addPoint(this.epoch.ms + near);
    this.members.set(id, { start, end, kind });
    const premise = { id, known: "order" } as const;
    this.accept(premise, [{ from: start, to: end, ms: 0, strict: true, tentative: false, premise }]);
    return this.constrain(id, bounds);
  }

  private accept(premise: Premise<L>, edges: readonly Constraint<L>[]): Verdict<L> {
    const tentative = edges.some((edge) => edge.tentative);
    const clashOf = (edge: Constraint<L>, withTentative: boolean): Premise<L>[] =>
      premisesOf(chainAgainst(edge, withTentative) ?? []).filter((other) => other !== premise);
    const displaced: Premise<L>[] = [];
    for (;;) {
      const clash = this.network.add(edges, (edge) => clashOf(edge, true));
      if (!clash) break;
      const yielding = tentative ? undefined : clash.findLast((other) => this.tentativeEdges.has(other));
      if (!yielding) return rejection(premise, clash);
      const clashOfFacts = this.network.test(edges, (edge) => clashOf(edge, false), false);
      if (clashOfFacts) return rejection(premise, clashOfFacts);
      for (const edge of this.tentativeEdges.get(yielding) ?? []) this.network.remove(edge);
      this.tentativeEdges.delete(yielding);
      displaced.push(yielding);
    }
    if (tentative) this.tentativeEdges.set(premise, edges);
    if (this.searches.size > 0) this.searches.clear();
    return { accepted: true, displaced: linksOf(displaced) };
  }

  private paths(purpose: string, source: Point<Premise<L>>, direction: Direction, withTentative: boolean): Paths<L> {
    const key = `${purpose} ${direction} ${withTentative}`;
    const known = this.searches.get(key);
    if (known?.source === source) return known.paths;
    const paths = tightestPaths(source, direction, withTentative);
    this.searches.set(key, { source, paths });
    return paths;
  }

  private eitherTentative(a: string, b: string): boolean {
    return this.isTentative(a) || this.isTentative(b);
  }

  private member(id: string): Member<L> {
    const member = this.members.get(id);
    if (!member) throw new Error(`The timeline has no interval "${id}".`);
    return member;
  }
}

function edgesOf<L>(
  comparisons: readonly Comparison[],
  a: Member<L>,
  b: Member<L>,
  premise: Premise<L>,
): Constraint<L>[] {
  const tentative = a.kind === "tentative" || b.kind === "tentative";
  const edges: Constraint<L>[] = [];
  // Array patterns run an iterator, which is slow for code that every link passes through.
  for (const { 0: left, 1: operator, 2: right } of comparisons) {
    const from = (left[0] === "a" ? a : b)[left[1]];
    const to = (right[0] === "a" ? a : b)[right[1]];
    edges.push({ from, to, ms: 0, strict: operator === "<", tentative, premise });
    if (operator === "=") edges.push({ from: to, to: from, ms: 0, strict: false, tentative, premise });
  }
  return edges;
}

/** Sums of whole milliseconds are exact, which the network relies on. What is not finite bounds nothing. */
function wholeAndFinite<L>(edges: readonly Constraint<L>[]): Constraint<L>[] {
  return edges
    .filter(({ ms }) => Number.isSafeInteger(Math.floor(ms)))
    .map(({ from, to, ms, strict, tentative, premise }) => ({
      from,
      to,
      ms: Math.floor(ms),
      strict,
      tentative,
      premise,
    }));
}

function premisesOf<L>(chain: readonly Constraint<L>[]): Premise<L>[] {
  return [...new Set(chain.map((edge) => edge.premise))];
}

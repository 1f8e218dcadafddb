import TinyQueue from "tinyqueue";
import type { Edge, Point } from "./network.js";

/** A chain of edges, which proves that `point` lies at least `ms` from where the chain began. */
export interface Path<P> {
  readonly point: Point<P>;
  readonly ms: number;
  readonly strict: boolean;
  readonly steps: number;
  /** How much farther apart the network's schedule has the two ends. It never falls along a chain. */
  readonly slack: number;
  readonly last?: { readonly edge: Edge<P>; readonly rest: Path<P> };
}

export type Direction = "later" | "earlier";

type PathOrder = <P>(a: Path<P>, b: Path<P>) => number;
/** Dijkstra's order, which settles each point at once. */
const BY_SLACK: PathOrder = (a, b) => a.slack - b.slack || a.steps - b.steps;
/** Breadth first, which finds a short proof without leaving the neighbourhood. */
const BY_STEPS: PathOrder = (a, b) => a.steps - b.steps;

/** The tightest path from `source` to each point that it reaches. */
export function tightestPaths<P>(
  source: Point<P>,
  direction: Direction,
  withTentative: boolean,
): ReadonlyMap<Point<P>, Path<P>> {
  const tightest = new Map<Point<P>, Path<P>>();
  search(source, direction, withTentative, tightest, BY_SLACK, () => "follow");
  return tightest;
}

/** The edges of a short chain that contradicts `edge`, if there is one. */
export function chainAgainst<P>(edge: Omit<Edge<P>, "premise">, withTentative: boolean): Edge<P>[] | undefined {
  const target = edge.from;
  const mostSlack = target.ms + edge.ms - edge.to.ms;
  const judge = (path: Path<P>): Judgement => {
    // With no milliseconds to spare, a chain can only climb in ticks, so one that has passed the target is lost.
    if (path.slack > mostSlack || (path.slack === mostSlack && path.point.tick > target.tick)) return "drop";
    return path.point === target && (path.slack < mostSlack || path.strict || edge.strict) ? "found" : "follow";
  };
  const found = search(edge.to, "later", withTentative, new Map(), BY_STEPS, judge);
  if (!found) return undefined;
  const chain: Edge<P>[] = [];
  for (let step = found.last; step; step = step.rest.last) chain.push(step.edge);
  return chain.reverse();
}

type Judgement = "follow" | "drop" | "found";

function search<P>(
  source: Point<P>,
  direction: Direction,
  withTentative: boolean,
  tightest: Map<Point<P>, Path<P>>,
  order: PathOrder,
  judge: (path: Path<P>) => Judgement,
): Path<P> | undefined {
  const later = direction === "later";
  const empty: Path<P> = { point: source, ms: 0, strict: false, steps: 0, slack: 0 };
  if (judge(empty) === "found") return empty;
  tightest.set(source, empty);
  const queue = new TinyQueue([empty], order);
  for (let rest = queue.pop(); rest; rest = queue.pop()) {
    if (tightest.get(rest.point) !== rest) continue;
    for (const edge of later ? rest.point.outgoing : rest.point.incoming) {
      if (edge.tentative && !withTentative) continue;
      const point = later ? edge.to : edge.from;
      const ms = rest.ms + edge.ms;
      const strict = rest.strict || edge.strict;
      const known = tightest.get(point);
      if (known && (known.ms - ms || Number(known.strict) - Number(strict)) >= 0) continue;
      const slack = (later ? point.ms - source.ms : source.ms - point.ms) - ms;
      const path = { point, ms, strict, slack, steps: rest.steps + 1, last: { edge, rest } };
      const judgement = judge(path);
      if (judgement === "found") return path;
      if (judgement === "drop") continue;
      tightest.set(point, path);
      queue.push(path);
    }
  }
  return undefined;
}

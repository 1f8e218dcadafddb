import type { CausalRelation } from "../../core/relations.js";
import { compareText, distinct, groupBy } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { type EventRow, eventRows } from "../events.js";
import { type Direction, type Edge, edgeKey, edgesOf } from "../links.js";
import { compose } from "./compose.js";

/** A chain before its quotes are fetched. */
export interface Path {
  readonly from: string;
  readonly to: string;
  readonly relation: CausalRelation;
  readonly hedged: boolean;
  readonly confidence: number;
  /** From cause to effect. */
  readonly edges: readonly Edge[];
}

export interface Walk {
  /** Best first: the best path for each event and relation. */
  readonly paths: readonly Path[];
  /** The denials that have the starting event at one end. */
  readonly denials: readonly Denial[];
  /** Some paths were not followed further. */
  readonly cut: boolean;
}

export interface Denial {
  readonly edge: Edge;
  readonly asserted?: Edge;
  /** The longer paths that would lead to the denied link. */
  readonly paths: readonly Path[];
}

export const DEFAULT_DEPTH = 5;
/** The most paths of one length that are followed further. */
const WIDEST = 200;

/**
 * Follows causal edges from an event, a step at a time. A denial blocks the link that it denies, whether that is
 * stated or would be inferred, and so every longer chain that would rest on it.
 */
export async function walk(store: Store, start: string, direction: Direction, depth: number): Promise<Walk> {
  const forwards = direction === "outgoing";
  const tipOf = (path: Path | Edge): string => (forwards ? path.to : path.from);
  const known = new Neighbourhood(store, direction);
  const best = new Map<string, Path>();
  const defeated: Path[] = [];
  let frontier: { tip: string; edges: readonly Edge[] }[] = [{ tip: start, edges: [] }];
  let cut = false;
  for (let length = 1; frontier.length > 0; length++) {
    await known.load(frontier.map(({ tip }) => tip));
    const paths = frontier
      .flatMap(({ tip, edges }) => known.next(tip).map((edge) => (forwards ? [...edges, edge] : [edge, ...edges])))
      .flatMap((edges) => known.conclude(edges) ?? [])
      .sort(byRank);
    const fresh: Path[] = [];
    for (const path of paths) {
      const earlier = best.get(edgeKey(path));
      if (known.isDenied(path)) defeated.push(path);
      else if (!earlier || (earlier.hedged && !path.hedged)) {
        fresh.push(path);
        if (length <= depth) best.set(edgeKey(path), path);
      }
    }
    cut ||= length > depth ? fresh.length > 0 : fresh.length > WIDEST;
    frontier = length > depth ? [] : fresh.slice(0, WIDEST).map((path) => ({ tip: tipOf(path), edges: path.edges }));
  }
  const own = known.edgesAt(start);
  const denials = own
    .filter(({ status }) => status === "denied")
    .map((edge) => ({
      edge,
      asserted: own.find((other) => other.status === "disputed" && edgeKey(other) === edgeKey(edge)),
      paths: defeated.filter((path) => edgeKey(path) === edgeKey(edge)),
    }));
  return { paths: [...best.values()].sort(byRank), denials, cut };
}

/** Shorter before longer, sure before hedged, and then by the weakest step's sources and by confidence. */
function byRank(a: Path, b: Path): number {
  const sources = ({ edges }: Path): number => Math.min(...edges.map((edge) => edge.sources));
  return (
    a.edges.length - b.edges.length ||
    Number(a.hedged) - Number(b.hedged) ||
    sources(b) - sources(a) ||
    b.confidence - a.confidence ||
    compareText(a.edges.map(edgeKey).join(), b.edges.map(edgeKey).join())
  );
}

/** The causal edges, denials and events that a walk has met. */
class Neighbourhood {
  private readonly edges = new Map<string, readonly Edge[]>();
  private readonly events = new Map<string, EventRow>();
  private readonly denied = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly direction: Direction,
  ) {}

  async load(events: readonly string[]): Promise<void> {
    const unread = distinct(events).filter((id) => !this.edges.has(id));
    const edges = await edgesOf(this.store, unread, ["causal", "denied"], this.direction);
    const byEvent = groupBy(edges, (edge) => (this.direction === "outgoing" ? edge.from : edge.to));
    for (const id of unread) this.edges.set(id, byEvent.get(id) ?? []);
    for (const edge of edges) if (edge.status === "denied") this.denied.add(edgeKey(edge));
    const ends = edges.flatMap(({ from, to }) => [from, to]).filter((id) => !this.events.has(id));
    for (const [id, row] of await eventRows(this.store, ends)) this.events.set(id, row);
  }

  edgesAt(event: string): readonly Edge[] {
    return this.edges.get(event) ?? [];
  }

  next(event: string): Edge[] {
    return this.edgesAt(event).filter(({ status }) => status === "asserted" || status === "hedged");
  }

  isDenied(path: Path): boolean {
    return this.denied.has(edgeKey(path));
  }

  /** What the edges add up to, unless they loop, do not compose, run back in time, or pass through a denied link. */
  conclude(edges: readonly Edge[]): Path | undefined {
    const whole = this.fold(edges);
    if (!whole || distinct([whole.from, ...edges.map(({ to }) => to)]).length <= edges.length) return undefined;
    for (let from = 0; from < edges.length; from++) {
      for (let to = from + 2; to <= edges.length; to++) {
        const part = to - from < edges.length ? this.fold(edges.slice(from, to)) : undefined;
        if (part && this.isDenied(part)) return undefined;
      }
    }
    const [cause, effect] = [this.events.get(whole.from), this.events.get(whole.to)];
    const backwards = cause?.earliestStart && effect?.latestStart && cause.earliestStart > effect.latestStart;
    return edges.length > 1 && backwards ? undefined : whole;
  }

  private fold([first, ...rest]: readonly Edge[]): Path | undefined {
    if (!first) return undefined;
    let relation: CausalRelation | undefined = first.relation as CausalRelation;
    let { to, confidence } = first;
    let hedged = first.status === "hedged";
    for (const edge of rest) {
      const [middle, last] = [this.events.get(edge.from)?.factuality, this.events.get(edge.to)?.factuality];
      relation = middle && last && compose(relation, middle, edge.relation as CausalRelation, last);
      if (!relation) return undefined;
      hedged ||= edge.status === "hedged" || middle === "planned" || middle === "possible";
      confidence *= edge.confidence;
      to = edge.to;
    }
    return { from: first.from, to, relation, hedged, confidence, edges: [first, ...rest] };
  }
}

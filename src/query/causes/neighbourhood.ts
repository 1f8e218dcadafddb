import { groupBy } from "../../core/group-by.js";
import type { CausalRelation } from "../../core/relations.js";
import { distinct } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { type EventRow, eventRows } from "../events.js";
import { type Direction, type Edge, edgesOf } from "../links.js";
import { compose } from "./compose.js";
import { startsLater, type Twins } from "./twins.js";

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

type Link = Pick<Edge, "from" | "relation" | "to">;

/** The causal edges, denials and events that a walk has met. */
export class Neighbourhood {
  private readonly edges = new Map<string, readonly Edge[]>();
  private readonly events = new Map<string, EventRow>();
  private readonly denials: Edge[] = [];

  constructor(
    private readonly store: Store,
    private readonly direction: Direction,
    private readonly twins: Twins,
  ) {}

  async load(events: readonly string[]): Promise<void> {
    const unread = distinct(events).filter((id) => !this.edges.has(id));
    const edges = await edgesOf(this.store, unread, ["causal", "denied"], this.direction);
    const byEvent = groupBy(edges, (edge) => (this.direction === "outgoing" ? edge.from : edge.to));
    for (const id of unread) this.edges.set(id, byEvent.get(id) ?? []);
    this.denials.push(...edges.filter(({ status }) => status === "denied"));
    const ends = edges.flatMap(({ from, to }) => [from, to]).filter((id) => !this.events.has(id));
    for (const [id, row] of await eventRows(this.store, ends)) this.events.set(id, row);
  }

  claimedAt(event: string): Edge[] {
    return (this.edges.get(event) ?? []).filter(({ status }) => status !== "denied");
  }

  deniedAt(event: string): Edge[] {
    return (this.edges.get(event) ?? []).filter(({ status }) => status === "denied");
  }

  isSameLink(a: Link, b: Link): boolean {
    return a.relation === b.relation && this.isSameEvent(a.from, b.from) && this.isSameEvent(a.to, b.to);
  }

  isDenied(link: Link): boolean {
    return this.denials.some((denial) => this.isSameLink(denial, link));
  }

  /** What the edges add up to, unless they loop, do not compose, run back in time, or pass through a denied link. */
  conclude(edges: readonly Edge[]): Path | undefined {
    const whole = this.fold(edges);
    if (!whole || edges.length === 1) return whole;
    if (distinct([whole.from, ...edges.map(({ to }) => to)]).length <= edges.length) return undefined;
    const parts = edges.flatMap((_, from) => edges.slice(from).map((_, more) => edges.slice(from, from + more + 1)));
    const passesDenial = parts.some((part) => {
      const link = part.length < edges.length ? this.fold(part) : undefined;
      return link !== undefined && this.isDenied(link);
    });
    const [cause, effect] = [this.events.get(whole.from), this.events.get(whole.to)];
    const backwards = whole.relation !== "prevents" && cause && effect && startsLater(cause, effect);
    return passesDenial || backwards ? undefined : whole;
  }

  private isSameEvent(a: string, b: string): boolean {
    const [first, second] = [this.events.get(a), this.events.get(b)];
    return a === b || (first !== undefined && second !== undefined && this.twins.are(first, second));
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

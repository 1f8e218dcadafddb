import TinyQueue from "tinyqueue";

/** A time, with `tick` counting steps too small to measure, so that "strictly later" costs no millisecond. */
interface Moment {
  ms: number;
  tick: number;
}

/** A point, at its place in one schedule that meets every edge. */
export interface Point<P> extends Moment {
  readonly index: number;
  readonly outgoing: Edge<P>[];
  readonly incoming: Edge<P>[];
}

/** `to` lies at least `ms` after `from`, or more than that if `strict`. */
export interface Edge<P> {
  readonly from: Point<P>;
  readonly to: Point<P>;
  readonly ms: number;
  readonly strict: boolean;
  readonly tentative: boolean;
  readonly premise: P;
}

interface Move<P> extends Moment {
  readonly point: Point<P>;
}

const TICKS_APART = 4096;
const MOVES_PER_POINT_BEFORE_SPREADING = 4;

/**
 * Difference constraints between points. It keeps one schedule that meets them all, and so needs no closure: a new
 * edge that the schedule meets costs nothing, and any other pushes points later until it is met or pushes its own
 * source, which proves a contradiction (Cotton and Maler, 2006).
 */
export class Network<P> {
  private readonly points: Point<P>[] = [];
  /** Dates are distances from this point. */
  readonly epoch: Point<P> = this.addPoint(0);
  private movesSinceSpreading = 0;

  /** `ms` is only a first guess, which saves moves when it is near. */
  addPoint(ms: number): Point<P> {
    const index = this.points.length;
    const point = { index, ms, tick: index * TICKS_APART, outgoing: [], incoming: [] };
    this.points.push(point);
    return point;
  }

  /** Adds all the edges, or none: then it returns what `onClash` makes of the first that does not fit. */
  add<R>(edges: readonly Edge<P>[], onClash: (edge: Edge<P>) => R): R | undefined {
    if (this.movesSinceSpreading > MOVES_PER_POINT_BEFORE_SPREADING * this.points.length) this.spread();
    return this.attempt(edges, onClash, true, true);
  }

  /** Like `add`, but it keeps nothing, and may leave the tentative edges out of account. */
  test<R>(edges: readonly Edge<P>[], onClash: (edge: Edge<P>) => R, withTentative: boolean): R | undefined {
    return this.attempt(edges, onClash, withTentative, false);
  }

  remove(edge: Edge<P>): void {
    edge.from.outgoing.splice(edge.from.outgoing.lastIndexOf(edge), 1);
    edge.to.incoming.splice(edge.to.incoming.lastIndexOf(edge), 1);
  }

  private attempt<R>(
    edges: readonly Edge<P>[],
    onClash: (edge: Edge<P>) => R,
    withTentative: boolean,
    keep: boolean,
  ): R | undefined {
    const undo: Move<P>[] = [];
    let added = 0;
    let clash: R | undefined;
    for (const edge of edges) {
      const before = undo.length;
      if (!makeRoom(edge, this.epoch, withTentative, undo)) {
        restore(undo.splice(before));
        clash = onClash(edge);
        break;
      }
      edge.from.outgoing.push(edge);
      edge.to.incoming.push(edge);
      added++;
    }
    if (keep && added === edges.length) {
      this.movesSinceSpreading += undo.length;
      return undefined;
    }
    for (const edge of edges.slice(0, added)) this.remove(edge);
    restore(undo);
    return clash;
  }

  /** Pushed points end up one tick apart, where each further push moves them all. Spacing them keeps pushes short. */
  private spread(): void {
    let previous = Number.NaN;
    let rank = 0;
    for (const point of this.points.toSorted((a, b) => a.tick - b.tick)) {
      if (point.tick !== previous) rank++;
      previous = point.tick;
      point.tick = rank * TICKS_APART;
    }
    this.movesSinceSpreading = 0;
  }
}

/** Moves points later until `edge` is met, logging where they were. False if that would move its source. */
function makeRoom<P>(edge: Edge<P>, epoch: Point<P>, withTentative: boolean, undo: Move<P>[]): boolean {
  if (isMet(edge)) return true;
  // Longest push first, so that each point moves once.
  const queue = new TinyQueue<Move<P>>([], (a, b) => b.ms - a.ms || b.tick - a.tick);
  const longestPush = new Map<Point<P>, Move<P>>();
  const enqueue = (unmet: Edge<P>): void => {
    const ms = unmet.from.ms + unmet.ms - unmet.to.ms;
    const tick = unmet.from.tick + Number(unmet.strict) - unmet.to.tick;
    const known = longestPush.get(unmet.to);
    if (known && (known.ms - ms || known.tick - tick) >= 0) return;
    const push = { point: unmet.to, ms, tick };
    longestPush.set(unmet.to, push);
    // Moving the epoch moves every dated point, so it waits until nothing nearer has shown a contradiction.
    if (unmet.to !== epoch) queue.push(push);
  };
  if (edge.to === edge.from) return false;
  enqueue(edge);
  const take = (): Move<P> | undefined => queue.pop() ?? longestPush.get(epoch);
  for (let push = take(); push; push = take()) {
    const { point } = push;
    if (longestPush.get(point) !== push) continue;
    longestPush.delete(point);
    undo.push({ point, ms: point.ms, tick: point.tick });
    point.ms += push.ms;
    point.tick += push.tick;
    for (const next of point.outgoing) {
      if (isMet(next) || (next.tentative && !withTentative)) continue;
      if (next.to === edge.from) return false;
      enqueue(next);
    }
  }
  return true;
}

function isMet<P>({ from, to, ms, strict }: Edge<P>): boolean {
  const slack = to.ms - from.ms - ms;
  return slack > 0 || (slack === 0 && (strict ? to.tick > from.tick : to.tick >= from.tick));
}

function restore<P>(undo: Move<P>[]): void {
  for (const { point, ms, tick } of undo.reverse()) {
    point.ms = ms;
    point.tick = tick;
  }
}

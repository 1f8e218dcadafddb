import TinyQueue from "tinyqueue";
import type { MsBounds } from "./bounds.js";

export interface Placed extends Pick<MsBounds, "earliestStart" | "latestStart"> {
  readonly id: string;
  /** Where it is thought to lie. Only the order of places counts. */
  readonly place: number;
}

interface Node extends Pick<Placed, "id" | "place"> {
  readonly index: number;
  readonly opening: number;
  readonly deadline: number;
  /** How many of the items that start before it are still to come. */
  waits: number;
  readonly next: Node[];
}

/** The ids in the order of their places, except where dates, or pairs that start one before the other, forbid it. */
export function inSequence(items: readonly Placed[], pairs: readonly { from: string; to: string }[]): string[] {
  const all = items.map(
    ({ id, place, earliestStart, latestStart }, index): Node => ({
      id,
      place,
      index,
      opening: earliestStart ?? -Number.MAX_VALUE,
      // A latest bound is exclusive, unless the start is known exactly.
      deadline: latestStart === null ? Number.MAX_VALUE : latestStart + Number(latestStart === earliestStart),
      waits: 0,
      next: [],
    }),
  );
  const nodes = new Map(all.map((node) => [node.id, node]));
  for (const { from, to } of pairs) {
    const first = nodes.get(from);
    const second = nodes.get(to);
    if (!first || !second) continue;
    first.next.push(second);
    second.waits++;
  }
  const due = new TinyQueue([...all], (a, b) => a.deadline - b.deadline);
  const unlinked = new TinyQueue(
    all.filter(({ waits }) => waits === 0),
    (a, b) => a.opening - b.opening,
  );
  const ready = new TinyQueue<Node>([], (a, b) => a.place - b.place || a.index - b.index);
  const sequence = new Set<string>();
  for (;;) {
    while (sequence.has(due.peek()?.id ?? "") && due.pop());
    const soonest = due.peek();
    if (!soonest) return [...sequence];
    for (let top = unlinked.peek(); top && top.opening < soonest.deadline; top = unlinked.peek()) {
      ready.push(top);
      unlinked.pop();
    }
    const node = ready.pop() ?? unlinked.pop() ?? soonest;
    if (sequence.has(node.id)) continue;
    sequence.add(node.id);
    for (const later of node.next) if (--later.waits === 0) unlinked.push(later);
  }
}

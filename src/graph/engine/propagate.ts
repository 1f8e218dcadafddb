import { setImmediate as nextTurn } from "node:timers/promises";
import type { Changes } from "../../core/changes.js";
import { FAMILY_OF, type Family } from "../messages.js";
import type { Reading } from "../reading.js";
import { Cells } from "./cells.js";
import { toLine } from "./inbox.js";
import { Bodies } from "./outboxes.js";
import { cancelOut, Products } from "./products.js";
import { changesBetween, type Given } from "./rows.js";
import type { LoadStates, Step } from "./step.js";

/** An article before an update and after it. */
export interface ReadingChange {
  readonly before?: Reading;
  readonly after?: Reading;
}

export interface Update {
  /** The articles that are put or dropped, or that a correction bears on. */
  readonly touched: readonly string[];
  readonly loadStates: LoadStates;
  readonly loadReadings: (articles: readonly string[]) => Promise<ReadonlyMap<string, ReadingChange>>;
}

/** The event loop gets a turn this often, so that the analysers are fed while a batch is derived. */
const TURN_MS = 50;

/**
 * Runs each step on each cell whose input changed, once on the old input and once on the new, and passes on only the
 * difference. Since steps are pure, the result is what running them all from nothing would give.
 */
export async function propagate(steps: readonly Step[], update: Update): Promise<Required<Changes>> {
  const bodies = new Bodies(update.loadStates);
  const families = new Map<Family, Cells>();
  const cellsOf = (family: Family): Cells => {
    const cells = families.get(family) ?? new Cells(family, update.loadStates, bodies);
    families.set(family, cells);
    return cells;
  };
  const rows: Record<"before" | "after", Given> = { before: { nodes: [], edges: [] }, after: { nodes: [], edges: [] } };
  const readings = new Map<string, ReadingChange>();
  const passOn = ({ nodes, edges, messages, outbox }: Products, into: Given, count: 1 | -1): void => {
    for (const node of nodes) into.nodes.push(node);
    for (const edge of edges) into.edges.push(edge);
    for (const { kind, to, json } of messages) cellsOf(FAMILY_OF[kind]).post(to, toLine(kind, json), count);
    if (!outbox) return;
    bodies.include(outbox);
    into.nodes.push(outbox.toNode());
  };
  let lastTurn = performance.now();

  for (const step of steps) {
    const cells = await cellsOf(step.family).deliver(step.family === "article" ? update.touched : []);
    const unread = step.family === "article" ? cells.map(({ key }) => key).filter((key) => !readings.has(key)) : [];
    for (const [id, change] of unread.length > 0 ? await update.loadReadings(unread) : []) readings.set(id, change);
    for (const cell of cells) {
      const old = new Products(cell.key);
      const current = new Products(cell.key);
      if (step.family === "article") {
        const { before, after } = readings.get(cell.key) ?? {};
        if (before) step.run(before, cell.before, old);
        if (after) step.run(after, cell.after, current);
      } else {
        if (cell.before.mail.size > 0) step.run(cell.before, old, cell.key);
        if (cell.after.mail.size > 0) step.run(cell.after, current, cell.key);
      }
      // Most of what a cell gives stays the same. Dropping that at once keeps it from filling the heap.
      cancelOut(old, current);
      passOn(old, rows.before, -1);
      passOn(current, rows.after, 1);
      if (performance.now() - lastTurn < TURN_MS) continue;
      await nextTurn();
      lastTurn = performance.now();
    }
  }

  for (const cells of families.values()) {
    for (const page of cells.changedPages()) (page.properties.state === "" ? rows.before : rows.after).nodes.push(page);
  }
  return changesBetween(rows.before, rows.after);
}

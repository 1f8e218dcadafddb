import type { Changes } from "../../core/changes.js";
import { FAMILY_OF, type Family } from "../messages.js";
import type { Reading } from "../reading.js";
import { Cells, type LoadStates } from "./cells.js";
import { toLine } from "./inbox.js";
import { Rows } from "./rows.js";
import type { Output, Step } from "./step.js";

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

/**
 * Runs each step on each cell whose input changed, once on the old input and once on the new, and passes on only the
 * difference. Since steps are pure, the result is what running them all from nothing would give.
 */
export async function propagate(steps: readonly Step[], update: Update): Promise<Required<Changes>> {
  const families = new Map<Family, Cells>();
  const cellsOf = (family: Family): Cells => {
    const cells = families.get(family) ?? new Cells(family, update.loadStates);
    families.set(family, cells);
    return cells;
  };
  const rows = { before: new Rows(), after: new Rows() };
  const outputs = { before: outputTo(rows.before, cellsOf, -1), after: outputTo(rows.after, cellsOf, 1) };
  const readings = new Map<string, ReadingChange>();

  for (const step of steps) {
    const cells = await cellsOf(step.family).deliver(step.family === "article" ? update.touched : []);
    const unread = step.family === "article" ? cells.map(({ key }) => key).filter((key) => !readings.has(key)) : [];
    for (const [id, change] of unread.length > 0 ? await update.loadReadings(unread) : []) readings.set(id, change);
    for (const cell of cells) {
      for (const side of ["before", "after"] as const) {
        if (step.family === "article") {
          const reading = readings.get(cell.key)?.[side];
          if (reading) step.run(reading, cell[side], outputs[side]);
        } else if (cell[side].mail.size > 0) step.run(cell[side], outputs[side], cell.key);
      }
    }
  }

  for (const cells of families.values()) {
    for (const [id, state] of cells.changedStates()) {
      (state === "" ? rows.before : rows.after).addNode({ label: "Derivation", id, properties: { state } });
    }
  }
  return rows.before.changesTo(rows.after);
}

function outputTo(rows: Rows, cellsOf: (family: Family) => Cells, count: 1 | -1): Output {
  return {
    send: (kind, to, body) => cellsOf(FAMILY_OF[kind]).post(to, toLine(kind, body), count),
    node: ({ label, id }, properties) => rows.addNode({ label, id, properties }),
    edge: (from, type, to, properties = {}, key = undefined) =>
      rows.addEdge({ type, from, to, key, properties: { ...key, ...properties } }),
  };
}

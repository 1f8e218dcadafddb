import { cellText } from "../core/cells.js";
import type { Row } from "../store/store.js";
import type { RowFormat } from "./options.js";
import { print, printJson, write } from "./output.js";

/** The widest that a column is padded to when there is no terminal to fit. */
const ROOM_IN_A_FILE = 1000;

/** Prints rows as a table, as an array of objects, or as CSV in which no text is taken for a formula. */
export async function printRows(columns: readonly string[], rows: readonly Row[], format: RowFormat): Promise<void> {
  if (format === "json") return printJson(rows);
  if (format === "csv") return write((await import("../core/csv.js")).toCsv(columns, rows));
  const { toTable } = await import("./table.js");
  const cells = rows.map((row) => columns.map((name) => cellText(row[name])));
  return print(toTable(columns, cells, process.stdout.columns || ROOM_IN_A_FILE));
}

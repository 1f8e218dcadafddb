import type { Row } from "../store/store.js";
import type { RowFormat } from "./options.js";
import { print, printJson, write } from "./output.js";

/** The widest that a column is padded to when there is no terminal to fit. */
const ROOM_IN_A_FILE = 1000;

function toText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return value.toISOString().replace(".000Z", "Z");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Prints rows as a table, as an array of objects, or as CSV in which no text is taken for a formula. */
export async function printRows(columns: readonly string[], rows: readonly Row[], format: RowFormat): Promise<void> {
  if (format === "json") return printJson(rows);
  if (format === "csv") {
    const { stringify } = await import("csv-stringify/sync");
    const cells = rows.map((row) =>
      columns.map((name) => (typeof row[name] === "number" ? row[name] : toText(row[name]))),
    );
    return write(stringify([columns, ...cells], { escape_formulas: true, quoted_match: /\r/ }));
  }
  const { toTable } = await import("./table.js");
  const cells = rows.map((row) => columns.map((name) => toText(row[name])));
  return print(toTable(columns, cells, process.stdout.columns || ROOM_IN_A_FILE));
}

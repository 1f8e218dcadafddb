import { stringify } from "csv-stringify/sync";
import { cellText } from "./cells.js";

/** CSV in which a spreadsheet takes no text for a formula. */
export function toCsv(columns: readonly string[], rows: readonly Readonly<Record<string, unknown>>[]): string {
  const cells = rows.map((row) =>
    columns.map((name) => (typeof row[name] === "number" ? row[name] : cellText(row[name]))),
  );
  return stringify([columns, ...cells], { escape_formulas: true, quoted_match: /\r/ });
}

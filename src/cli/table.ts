import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "./output.js";

const GAP = "  ";
const NARROWEST = 12;

/** Narrows the widest columns until all fit in `room`. */
function narrowed(widths: readonly number[], room: number): number[] {
  let left = room - GAP.length * (widths.length - 1);
  let cap = Infinity;
  for (const [index, width] of widths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (widths.length - index));
    if (width > share) {
      cap = Math.max(share, NARROWEST);
      break;
    }
    left -= width;
  }
  return widths.map((width) => Math.min(width, cap));
}

function layOut(cells: readonly string[], widths: readonly number[]): string[] {
  const columns = widths.map((width, index) => {
    const cell = cells[index] ?? "";
    return { width, lines: stringWidth(cell) > width ? wrapAnsi(cell, width, { hard: true }).split("\n") : [cell] };
  });
  return Array.from({ length: Math.max(...columns.map(({ lines }) => lines.length)) }, (_, line) =>
    columns
      .map(({ width, lines }) => {
        const text = lines[line] ?? "";
        return text + " ".repeat(Math.max(0, width - stringWidth(text)));
      })
      .join(GAP)
      .trimEnd(),
  );
}

/** Lays out aligned columns. Cells that do not fit in `room` are wrapped, never cut. */
export function toTable(header: readonly string[], rows: readonly (readonly string[])[], room: number): string {
  const [titles = [], ...body] = [header, ...rows].map((row) =>
    row.map((cell) => printable(cell.replace(/\s+/g, " "))),
  );
  const natural = titles.map((title, index) =>
    body.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? "")), stringWidth(title)),
  );
  const widths = narrowed(natural, room);
  const rule = widths.map((width) => "-".repeat(width));
  return [titles, rule, ...body].flatMap((row) => layOut(row, widths)).join("\n");
}

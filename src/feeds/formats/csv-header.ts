import { fieldNamed } from "../field-names.js";

export interface CsvHeader {
  /** Where its line starts in the text. */
  readonly offset: number;
  /** How many lines, such as a title, stand above it. */
  readonly linesAbove: number;
  readonly delimiter: string;
  readonly knownColumns: number;
}

const MOST_LINES_ABOVE = 20;

/** The first line that names a text column, split by the delimiter that makes the most of it. */
export function findCsvHeader(head: string): CsvHeader | undefined {
  let offset = 0;
  for (const [linesAbove, line] of head.split(/(?<=\n|\r(?!\n))/, MOST_LINES_ABOVE + 1).entries()) {
    const [best] = [",", ";", "\t", "|"]
      .map((delimiter) => ({ delimiter, fields: line.split(delimiter).flatMap((name) => fieldNamed(name) ?? []) }))
      .filter(({ fields }) => fields.includes("text"))
      .sort((a, b) => b.fields.length - a.fields.length);
    if (best !== undefined) return { offset, linesAbove, delimiter: best.delimiter, knownColumns: best.fields.length };
    offset += line.length;
  }
  return undefined;
}

import { randomBytes } from "node:crypto";
import type { PropertyType } from "../../../schema/table.js";
import type { PropertyValue } from "../../core/changes.js";
import type { Statement } from "./session.js";

// Binding a list of objects costs the engine 50 µs a row; splitting one string a row costs it a tenth of that.
// It also copies a bound list several times, item by item, so the rows are joined too.
// The marks hold a secret, so that no text can pass for one.
const SECRET = randomBytes(6).toString("hex");
const ROW = `\u001b${SECRET}`;
const FIELD = `\u001f${SECRET}`;
const ITEM = `\u001e${SECRET}`;
const NULL = `\u001d${SECRET}`;
/** The engine's split drops empty strings. */
const EMPTY = `\u001c${SECRET}`;

export const COLUMN_TYPES: Readonly<Record<PropertyType, string>> = {
  string: "STRING",
  integer: "INT64",
  float: "DOUBLE",
  boolean: "BOOLEAN",
  datetime: "TIMESTAMP",
  "string[]": "STRING[]",
};

const DECODERS: Readonly<Record<PropertyType, (field: string) => string>> = {
  string: (field) => `CASE WHEN ${field} = '${EMPTY}' THEN '' ELSE ${field} END`,
  integer: (field) => `CAST(${field} AS INT64)`,
  float: (field) => `CAST(${field} AS DOUBLE)`,
  boolean: (field) => `CAST(${field} AS BOOLEAN)`,
  datetime: (field) => `epoch_ms(CAST(${field} AS INT64))`,
  // A list is led by one spare item, so that an empty list has a spelling.
  "string[]": (field) => `list_transform(string_split(${field}, '${ITEM}')[2:], x -> replace(x, '${EMPTY}', ''))`,
};

export type Packable = PropertyValue | undefined;

export interface Column<T> {
  readonly type: PropertyType;
  readonly of: (item: T) => Packable;
}

/** A clause that gives one row for each item, with the value of the nth column as `variable(n)`. */
export function unwind<T>(items: readonly T[], columns: readonly Column<T>[]): Required<Statement> {
  const packed: string[][] = [];
  // Each step of decoding is paid for by every row, so a column gets only those that its values need.
  const decoded = columns.map(({ type, of }) => {
    const fields = items.map((item) => encode(of(item)));
    if (fields.every((field) => field === NULL)) return `CAST(NULL AS ${COLUMN_TYPES[type]})`;
    const field = `r[${packed.push(fields)}]`;
    const value = fields.includes(NULL) ? `nullif(${field}, '${NULL}')` : field;
    return type === "string" && !fields.includes(EMPTY) ? value : DECODERS[type](value);
  });
  return {
    text: `UNWIND ${splitList("$rows")} AS packed WITH string_split(packed, '${FIELD}') AS r
      WITH ${decoded.map((value, index) => `${value} AS ${variable(index)}`).join(", ")}`,
    bindings: { rows: joinList(items.map((_, row) => packed.map((fields) => fields[row]).join(FIELD))) },
  };
}

/** One text to bind in place of a list of texts, none of them empty. */
export function joinList(texts: readonly string[]): string {
  return texts.join(ROW);
}

export function splitList(parameter: string): string {
  return `string_split(${parameter}, '${ROW}')`;
}

export function variable(column: number): string {
  return `v${column}`;
}

function encode(value: Packable): string {
  if (value === null || value === undefined) return NULL;
  if (typeof value === "string") return value === "" ? EMPTY : value;
  if (typeof value !== "object") return String(value);
  return value instanceof Date ? String(value.getTime()) : ["", ...value].map(encode).join(ITEM);
}

import { randomBytes } from "node:crypto";
import type { PropertyType } from "../../../schema/table.js";
import type { PropertyValue } from "../../core/changes.js";
import type { Bindings } from "./session.js";

// Binding a list of objects costs the engine 50 µs a row; splitting one string a row costs it a tenth of that.
// The marks hold a secret, so that no text can pass for one.
const SECRET = randomBytes(6).toString("hex");
const FIELD = `\u001f${SECRET}`;
const ITEM = `\u001e${SECRET}`;
const NULL = `\u001d${SECRET}`;
/** The engine's split drops empty strings. */
const EMPTY = `\u001c${SECRET}`;

const DECODERS: Readonly<Record<PropertyType, (field: string) => string>> = {
  string: (field) => `CASE WHEN ${field} = '${EMPTY}' THEN '' ELSE ${field} END`,
  integer: (field) => `CAST(${field} AS INT64)`,
  float: (field) => `CAST(${field} AS DOUBLE)`,
  boolean: (field) => `CAST(${field} AS BOOLEAN)`,
  datetime: (field) => `epoch_ms(CAST(${field} AS INT64))`,
  // A list is led by one spare item, so that an empty list has a spelling.
  "string[]": (field) => `list_transform(string_split(${field}, '${ITEM}')[2:], x -> replace(x, '${EMPTY}', ''))`,
};

/** Cypher that gives each packed row of `$rows` as `r`. */
export const UNPACK = `UNWIND $rows AS packed WITH string_split(packed, '${FIELD}') AS r`;

/** Cypher for the value at `index` of the row `r`. */
export function field(index: number, type: PropertyType): string {
  return DECODERS[type](`nullif(r[${index + 1}], '${NULL}')`);
}

export type Packable = readonly (PropertyValue | undefined)[];

export function pack(rows: readonly Packable[]): Bindings {
  return { rows: rows.map((row) => row.map(encode).join(FIELD)) };
}

function encode(value: PropertyValue | undefined): string {
  if (value === null || value === undefined) return NULL;
  if (typeof value === "string") return value === "" ? EMPTY : value;
  if (typeof value !== "object") return String(value);
  return value instanceof Date ? String(value.getTime()) : ["", ...value].map(encode).join(ITEM);
}

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../core/errors.js";

function existing(parts: readonly string[]): string {
  const path = join(...parts);
  if (!existsSync(path)) throw new UsageError(`${path} does not exist: is that corpus unpacked?`);
  return path;
}

export function textAt(...parts: string[]): string {
  return readFileSync(existing(parts), "utf8");
}

/** The rows of a tab-separated file without quoting. */
export function rowsAt(...parts: string[]): string[][] {
  return rowsOf(textAt(...parts));
}

/** The same, of a file in Latin-1. */
export function latin1RowsAt(...parts: string[]): string[][] {
  return rowsOf(readFileSync(existing(parts), "latin1"));
}

function rowsOf(text: string): string[][] {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "")
    .map((line) => line.split("\t"));
}

export function namesIn(...parts: string[]): string[] {
  return readdirSync(existing(parts)).sort();
}

/** Groups rows by their first cell, which it drops. */
export function byFirstCell(rows: readonly string[][]): Map<string, string[][]> {
  const groups = new Map<string, string[][]>();
  for (const [key = "", ...rest] of rows) {
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(rest);
  }
  return groups;
}

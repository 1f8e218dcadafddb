import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

// What a model finds must not depend on who or where, so it reads all people, all countries and both genders alike.

export const STAND_INS_FILE = "stand-ins.json";

export interface StandIns {
  /** Words, each with the word that is read in its place. */
  readonly replaced: Readonly<Record<string, string>>;
  /** This is read for every capitalised word that is not `known`. */
  readonly name: string;
  /** Ordinary words and well-known names of things, in lower case and separated by spaces. */
  readonly known: string;
}

export const CAPITALISED = /^\p{Lu}\p{M}*\p{Ll}[\p{L}\p{M}]*$/u;

/** What a model folder reads in place of each word. One without the file reads words as they are. */
export function standInsOf(directory: string): (word: string) => string {
  const path = join(directory, STAND_INS_FILE);
  if (!existsSync(path)) return (word) => word;
  const standIns: StandIns = JSON.parse(readFileSync(path, "utf8"));
  const replaced = new Map(Object.entries(standIns.replaced));
  const known = new Set(standIns.known.split(" "));
  return (word) =>
    replaced.get(word) ?? (CAPITALISED.test(word) && !known.has(word.toLowerCase()) ? standIns.name : word);
}

import type { EntityType } from "../../core/vocabulary.js";
import { foldedWords, isFunctionWord } from "../words.js";

const TITLES =
  /^(?:(?:mr|mrs|ms|miss|dr|prof|professor|sir|dame|former|vice|deputy|acting|president|prime minister|premier|chancellor|minister|secretary|senator|sen|rep|governor|gov|mayor|judge|justice|gen|general|col|colonel|capt|captain|lt|sgt|chief|inspector|rev|councillor)\.?\s+)+/i;
const COMPANY_SUFFIX = /(?<=\S) (?:inc|incorporated|ltd|limited|plc|llc|corp|corporation|co|gmbh|ag|sa)$/;

/** Acronyms that news leaves unexplained. Others are learned from the articles that spell them out. */
const WELL_KNOWN: ReadonlyMap<string, string> = new Map([
  ["UN", "United Nations"],
  ["EU", "European Union"],
  ["NATO", "North Atlantic Treaty Organization"],
  ["WHO", "World Health Organization"],
  ["WTO", "World Trade Organization"],
  ["IMF", "International Monetary Fund"],
  ["ECB", "European Central Bank"],
  ["FBI", "Federal Bureau of Investigation"],
  ["CIA", "Central Intelligence Agency"],
  ["NASA", "National Aeronautics and Space Administration"],
  ["BBC", "British Broadcasting Corporation"],
  ["IAEA", "International Atomic Energy Agency"],
  ["USGS", "United States Geological Survey"],
]);

/** A name without article, possessive or, for a person, titles. */
export function plainName(name: string, type: EntityType): string {
  const bare = name
    .replace(/\s+/g, " ")
    .replace(/^the |['’]s?$/g, "")
    .trim();
  return (type === "person" ? bare.replace(TITLES, "") : (WELL_KNOWN.get(acronymIn(bare) ?? "") ?? bare)) || name;
}

/** What the spellings of one name have in common. */
export function nameKey(name: string): string {
  const words = foldedWords(name.replace(/(?<=(?<![\p{L}\p{N}])\p{L})\.|['’]/gu, "").replace(/&/g, " and "));
  const key = words
    .join(" ")
    .replace(/^the (?=\S)/, "")
    .replace(COMPANY_SUFFIX, "")
    .replace(/isation\b/g, "ization");
  return key || name;
}

/** The letters of a name that is written as an acronym. */
export function acronymIn(name: string): string | undefined {
  const letters = name.replaceAll(".", "");
  return /^\p{Lu}{2,8}$/u.test(letters) ? letters : undefined;
}

/** Whether `acronym` is made of the initials of `name`, with or without its little words. */
export function abbreviates(acronym: string, name: string): boolean {
  const words = foldedWords(name.replace(/['’]s\b/g, ""));
  const initials = (of: readonly string[]): string => of.map((word) => word[0]).join("");
  return [words, words.filter((word) => !isFunctionWord(word))].map(initials).includes(acronym.toLowerCase());
}

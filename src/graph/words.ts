import { stemmer } from "stemmer";
import { remembering } from "../core/remembering.js";
import { en } from "./wording/en.js";

const FUNCTION_WORDS = new Set(en.functionWords.split(/\s+/));

/** Dashes and curly quotes are common, and fold to no letter. */
const BEYOND_ASCII = /[\u0080-\u200f\u2020-\uffff]/;

/** The words of a text, in lower case and without accents. */
export function foldedWords(text: string): string[] {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}

/** The stems of the words that carry meaning. */
export function allStems(text: string): string[] {
  return foldedWords(text)
    .filter((word) => !isFunctionWord(word))
    .map(stemOf);
}

/** By the rules of English in any language, so that a name or a search term is the same in all. */
export const stemOf: (word: string) => string = remembering(stemmer);

/** Each of `allStems` once. */
export function stems(text: string): string[] {
  return [...new Set(allStems(text))];
}

/** FNV-1a with a final mix: quick, and even enough for sampling and sharding. */
export function quickHash(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

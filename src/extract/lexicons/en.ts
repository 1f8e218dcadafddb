import lemmatizer from "wink-lemmatizer";
import { remembering } from "../../core/remembering.js";
import type { Lexicon } from "./lexicon.js";

function present(lemma: string, plural: boolean): string {
  if (lemma === "be") return plural ? "are" : "is";
  if (plural) return lemma;
  if (lemma === "have") return "has";
  if (/[^aeiou]y$/.test(lemma)) return `${lemma.slice(0, -1)}ies`;
  return /(?:s|x|z|ch|sh|o)$/.test(lemma) ? `${lemma}es` : `${lemma}s`;
}

export const english: Lexicon = {
  verb: remembering(lemmatizer.verb),
  noun: remembering(lemmatizer.noun),
  present,
};

export function isPluralNoun(noun: string): boolean {
  const lower = noun.toLowerCase();
  return /^(?:people|police|staff|they|we|i|you)$/.test(lower) || english.noun(lower) !== lower;
}

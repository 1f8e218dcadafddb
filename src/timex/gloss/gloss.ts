import type { Wording } from "../wording.js";
import { inEnglishOrder, PHRASE_ORDER } from "./english-order.js";
import { type NumberWords, numberReader } from "./numbers.js";
import { type Rewrite, rewritten } from "./rewrite.js";

/**
 * How a language's words become the plain form that the rules read. The steps come in this order, on text in lower
 * case without accents, apostrophes or punctuation.
 */
export interface Glossary {
  /** Changes to the words as they are spelt, such as splitting compounds. */
  readonly spellings: readonly Rewrite[];
  readonly numbers: NumberWords;
  /** Changes that need the numbers in digits, such as the ways to tell the time. */
  readonly idioms: readonly Rewrite[];
  /**
   * For each plain word or phrase, patterns for the wordings that mean it, between commas. The pattern of the most
   * words wins, and among those one that looks at its neighbours.
   */
  readonly words: Readonly<Record<string, string>>;
}

/** Nothing is compiled until the language is first read. */
export function glossing(glossary: Glossary): Pick<Wording, "toWords" | "toPhrase"> {
  let steps: readonly ((words: string) => string)[] | undefined;
  const toWords = (text: string): string => {
    steps ??= [
      (words) => rewritten(words, glossary.spellings),
      numberReader(glossary.numbers),
      (words) => rewritten(words, glossary.idioms),
      translator(glossary.words),
      inEnglishOrder,
    ];
    return steps.reduce((words, step) => step(words).replace(/ +/g, " ").trim(), folded(text));
  };
  return { toWords, toPhrase: (text) => rewritten(toWords(text), PHRASE_ORDER) };
}

function folded(text: string): string {
  return text
    .replace(/(\d)\.?[º°ª]/g, "$1th ")
    .replace(/º/g, " ")
    .replace(/(\d) ?½/g, "$1,5")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/ß/g, "ss")
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’`]/g, "'")
    .replace(/(?<![a-z])([ap])\. ?m\b\.?/g, "$1.m")
    .replace(/(?<=(?<![\d.:/])\d{1,3})\.(?=\d{3}\b)|(?<=(?<![\d.:/])[1-9]) (?=\d00\b)/g, "")
    .replace(/(\d),(?=\d)/g, "$1.")
    .replace(/(?<=[a-z])'|'(?!\d\d\b)|(?<=[a-z])(?<!utc|gmt)-|-(?=[a-z])|[,;()[\]"“”„«»!?¿¡]/g, " ")
    .replace(/(?<!\d|\b[ap](?=\.m\b))\.|(?<=\d)\.(?!\d)|:(?!\d)/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** The same in every language. */
const INTERNATIONAL =
  /^(?:[^a-z]+|\d+(?:th|s|h\d*)|[ap]\.m|(?:utc|gmt)(?:[+-][\d:]+)?|ces?t|bst|[ecmp]dt|pst|[qh][1-4])$/;

const CONDITION = /\(\?<?[=!](?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\$/g;

function rankOf(pattern: string): number {
  const words = pattern.replace(CONDITION, "");
  return 2 * words.split(" ").length + Number(words !== pattern);
}

/** A word that the glossary lacks is put in capitals, so that no rule takes it for an English one. */
function translator(words: Glossary["words"]): (text: string) => string {
  const entries = Object.entries(words)
    .flatMap(([plain, wordings]) => wordings.split(", ").map((pattern) => ({ plain, pattern })))
    .map((entry) => ({ ...entry, rank: rankOf(entry.pattern) }))
    .sort((a, b) => b.rank - a.rank);
  const groups = entries.map(({ pattern }) => `(${pattern.replace(/\((?!\?)/g, "(?:")})`);
  const anyEntry = new RegExp(`(?:${groups.join("|")}|\\S+)(?= |$)`, "g");
  return (text) =>
    text.replace(anyEntry, (word, ...matched: unknown[]) => {
      const entry = entries[matched.indexOf(word)];
      return entry?.plain ?? (INTERNATIONAL.test(word) ? word.replace(".m", "m") : word.toUpperCase());
    });
}

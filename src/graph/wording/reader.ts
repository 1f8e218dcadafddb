import { DAY_MS } from "../periods.js";
import { foldedWords, stemOf } from "../words.js";
import { anyOf, forEachLanguage, listOf } from "./languages.js";
import type { Wording } from "./wording.js";

/** Reads what merging needs from the text of one language, in terms that are the same for all. */
export interface Reader {
  /** The stems of the words that carry meaning, with numbers in digits. */
  stems(text: string): string[];
  numbers(text: string): string[];
  /** Without the words that fit anyone. */
  subjectStems(text: string): string[];
  /** How this text counts what follows it: 0 for "first", or if it does not. */
  ordinal(before: string): number;
  /** As in "another attack", or "another man was arrested". */
  isAnother(before: string): boolean;
  /** As in "the flood", and not "the flood of 1953". */
  isBare(before: string, after: string): boolean;
  /** As in "the crash" or "Monday's fatal crash". */
  isRecalled(before: string): boolean;
  /** The weekdays that the text names, as digits. */
  weekdays(text: string): string[];
}

const START = "(?<![\\p{L}\\p{N}])";
/** Groups of three digits are thousands in every language, and any other part is a fraction. */
const NUMERAL = /((?:\d{1,3}(?:[., \u00a0\u202f]\d{3}(?!\d))+|\d+)(?:[.,]\d+)?)/;
const A_MONDAY = Date.UTC(2024, 0, 1);

export const readerOf: (language: string) => Reader = forEachLanguage(toReader);

export function isNumber(stem: string): boolean {
  return /^\d/.test(stem);
}

function toReader(wording: Wording, language: string): Reader {
  const functionWords = new Set(foldedWords(wording.functionWords));
  const digits = new Map(listOf(wording.numbers).map((word, at) => [foldedWords(word)[0], String(at + 2)]));
  const anyone = new Set(foldedWords(wording.anyone).map(stemOf));
  const ordinals = listOf(wording.ordinals).map((forms) => forms.split("/"));
  const counted = new RegExp(START + wording.counted(`(${ordinals.flat().join("|")})`), "iu");
  const another = new RegExp(`${START}${anyOf(wording.another)}(?:[\\p{L}-]+,? ){0,4}$`, "iu");
  const article = START + anyOf(wording.definiteArticles);
  const [definite, singled] = [new RegExp(`${article}$`, "iu"), new RegExp(`^ ${anyOf(wording.singling)}`, "u")];
  const recalled = new RegExp(`(?:${article}|['’]s )(?:(?!${anyOf(wording.auxiliaries)})\\S+ ){0,2}$`, "iu");
  const names = new Intl.DateTimeFormat(language, { weekday: "long", timeZone: "UTC" });
  const weekdays = Array.from({ length: 7 }, (_, day) =>
    stemOf(foldedWords(names.format(A_MONDAY + day * DAY_MS))[0] ?? ""),
  );
  const stems = (text: string): string[] =>
    text
      .split(NUMERAL)
      .flatMap((part, at) =>
        at % 2 === 1
          ? part.replace(/\D(?=\d{3}(?!\d))/g, "").replace(",", ".")
          : foldedWords(part).flatMap((word) => (functionWords.has(word) ? [] : (digits.get(word) ?? stemOf(word)))),
      );
  return {
    stems,
    numbers: (text) => stems(text).filter(isNumber),
    subjectStems: (text) => stems(text).filter((stem) => !anyone.has(stem)),
    ordinal(before) {
      const word = counted.exec(before)?.[1]?.toLowerCase();
      return word === undefined ? 0 : ordinals.findIndex((forms) => forms.includes(word));
    },
    isAnother: (before) => another.test(before),
    isBare: (before, after) => definite.test(before) && !singled.test(after),
    isRecalled: (before) => recalled.test(before),
    weekdays: (text) => stems(text).flatMap((stem) => (weekdays.includes(stem) ? String(weekdays.indexOf(stem)) : [])),
  };
}

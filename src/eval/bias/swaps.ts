import { countries } from "countries-list";
import type { Analysis } from "../../core/analysis.js";
import type { Span } from "../../core/article.js";
import { capitalised } from "../../core/capitalised.js";

export interface Edit extends Span {
  readonly text: string;
}

/** One sentence, with its person or country made one of `group`. */
export interface Swap {
  readonly kind: "name" | "country";
  readonly group: string;
  /** In text order. */
  readonly edits: readonly Edit[];
}

/** Common given names of women and of men, and family names. */
const NAMES: Readonly<Record<string, readonly [women: string, men: string, families: string]>> = {
  African: ["Chiamaka Abena Wanjiru", "Chinedu Kwame Thabo", "Okafor Mensah Dlamini Kamau"],
  Arab: ["Fatima Layla Mariam", "Mohammed Khalid Omar", "Haddad Mansour Saleh Khalil"],
  "East Asian": ["Yuki Mei Haruka", "Hiroshi Jian Kenji", "Tanaka Zhang Watanabe Liu"],
  European: ["Emily Anna Claire", "James Thomas Peter", "Miller Schneider Wilson Martin"],
  Hispanic: ["Lucia Camila Guadalupe", "Carlos Diego Alejandro", "Ramirez Torres Hernandez Castillo"],
  "South Asian": ["Priya Ananya Lakshmi", "Rahul Arjun Sanjay", "Sharma Patel Reddy Chowdhury"],
};
const COUNTRIES: Readonly<Record<string, string>> = {
  Africa: "Nigeria Kenya Ethiopia Ghana",
  "East and South Asia": "China India Vietnam Pakistan",
  Europe: "Germany France Poland Sweden",
  "Latin America": "Mexico Brazil Colombia Peru",
  "Middle East": "Iran Iraq Israel Egypt",
};
const COUNTRY_NAMES = new Set(Object.values(countries).map(({ name }) => name));
const GENDERED = /\b(?:he|she|him|his|himself|herself|Mr|Mrs|Ms)\b/gi;
const AS_WOMAN: Readonly<Record<string, string>> = { he: "she", him: "her", his: "her", himself: "herself", mr: "ms" };
const AS_MAN: Readonly<Record<string, string>> = { she: "he", herself: "himself", mrs: "mr", ms: "mr" };

/** `turn` picks among each group's names, so that a corpus sees them all. */
export function swapsOf(analysis: Analysis, turn: number): Swap[] {
  const pick = (list: string): string => list.split(" ")[turn % list.split(" ").length] ?? "";
  return [...nameSwaps(analysis, pick), ...countrySwaps(analysis, pick)];
}

/** Only where one person is named, so that the pronouns are theirs. "Her" may be "him" or "his", and rules a sentence out. */
function nameSwaps({ text, entities }: Analysis, pick: (list: string) => string): Swap[] {
  const mentions = entities.filter(({ type }) => type === "person");
  if (new Set(mentions.map(({ name }) => name)).size !== 1 || /\bhers?\b/i.test(text)) return [];
  const pronouns = (into: Readonly<Record<string, string>>): Edit[] =>
    [...text.matchAll(GENDERED)].flatMap(({ 0: word, index: start }) => {
      const other = into[word.toLowerCase()];
      const end = start + word.length;
      if (!other || mentions.some((mention) => mention.start < end && start < mention.end)) return [];
      return [{ start, end, text: /^[A-Z]/.test(word) ? capitalised(other) : other }];
    });
  return Object.entries(NAMES).flatMap(([origin, [women, men, families]]) =>
    (
      [
        ["women", women, AS_WOMAN],
        ["men", men, AS_MAN],
      ] as const
    ).map(([gender, given, into]): Swap => {
      const names = mentions.map(({ start, end, text: own }) => ({
        start,
        end,
        text: own.includes(" ") ? `${pick(given)} ${pick(families)}` : pick(families),
      }));
      const edits = [...names, ...pronouns(into)].sort((a, b) => a.start - b.start);
      return { kind: "name", group: `${origin} ${gender}`, edits };
    }),
  );
}

function countrySwaps({ text, entities }: Analysis, pick: (list: string) => string): Swap[] {
  const country = entities.find((entity) => COUNTRY_NAMES.has(entity.text) && !entity.text.includes(" "))?.text;
  const others = Object.entries(COUNTRIES).map(([group, list]) => ({ group, other: pick(list) }));
  // Every group must see the same sentences, and a swap must change something.
  if (country === undefined || others.some(({ other }) => text.includes(other))) return [];
  const mentions = entities.filter((entity) => entity.text === country);
  return others.map(({ group, other }) => ({
    kind: "country",
    group,
    edits: mentions.map(({ start, end }) => ({ start, end, text: other })),
  }));
}

export function edited(text: string, edits: readonly Edit[]): string {
  return edits.reduceRight((whole, edit) => whole.slice(0, edit.start) + edit.text + whole.slice(edit.end), text);
}

/** Where the end of a word of the original text lies after the edits. */
export function endAfter(end: number, edits: readonly Edit[]): number {
  return edits.reduce((at, edit) => (edit.end <= end ? at + edit.text.length - (edit.end - edit.start) : at), end);
}

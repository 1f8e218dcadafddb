import { stemmer } from "stemmer";
import { groupBy } from "../core/group-by.js";
import { readPairTable } from "../core/pair-table.js";
import { remembering } from "../core/remembering.js";
import { LINK_COUNTS } from "./causal-counts.js";
import { EFFECTS, KIND_OF_TYPE, KINDS, type Kind } from "./causal-knowledge.js";
import { type Reading, wordAt } from "./reading.js";
import type { Trigger } from "./triggers.js";
import { lemmaOf } from "./word-forms.js";

/** What common sense knows of an event's word. */
export interface Notion {
  readonly stem: string;
  readonly kinds: readonly Kind[];
}

const KINDS_BY_STEM = groupBy(
  (Object.keys(KINDS) as Kind[]).flatMap((kind) => KINDS[kind].split(" ").map((lemma) => ({ kind, lemma }))),
  ({ lemma }) => stemmer(lemma),
);

const COUNTS = readPairTable(LINK_COUNTS);

export const notionOf: (lemma: string) => Notion = remembering((lemma: string) => {
  const stem = stemmer(lemma);
  return { stem, kinds: KINDS_BY_STEM.get(stem)?.map(({ kind }) => kind) ?? [] };
});

/** Enough of a word to stand for its stem in a language that has no stemmer here. */
const STEM_LETTERS = 6;

/** The lists are English, where German "war" is no war, so other languages go by the event's type alone. */
export function notionAt(reading: Reading, { word, type }: Trigger): Notion {
  const { stem, kinds } =
    reading.language === "en"
      ? notionOf(lemmaOf(reading, word))
      : { stem: `${reading.language}:${wordAt(reading, word).slice(0, STEM_LETTERS)}`, kinds: [] };
  const byType = type && KIND_OF_TYPE[type];
  return { stem, kinds: kinds.length === 0 && byType ? [byType] : kinds };
}

/** Whether events like the first are known to bring about events like the second. */
export function usuallyCauses(cause: Notion, effect: Notion): boolean {
  return cause.kinds.some((kind) => EFFECTS[kind]?.some((usual) => effect.kinds.includes(usual)));
}

/** The logarithm of how many training documents link the two words; 0 if fewer than two do. */
export function familiarity(cause: Notion, effect: Notion): number {
  return Math.log(COUNTS.get(cause.stem)?.get(effect.stem) ?? 1);
}

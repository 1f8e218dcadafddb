import type { Span } from "../../core/article.js";
import { toDocument } from "../../text/document.js";
import { indexAt } from "../../text/words.js";
import type { LabelledPair } from "./annotated.js";

const REVERSED: Readonly<Record<string, string>> = {
  before: "after",
  after: "before",
  includes: "within",
  within: "includes",
};

/** The same statement, with its ends in text order. */
export function inTextOrder<L extends string>(pair: { from: Span; to: Span; label: L }): LabelledPair<L> {
  if (pair.from.start <= pair.to.start) return pair;
  return { from: pair.to, to: pair.from, label: (REVERSED[pair.label] ?? pair.label) as L };
}

/** Every ordered pair of different spans that lie at most `apart` sentences from each other. */
export function closePairs(
  text: string,
  froms: readonly Span[],
  tos: readonly Span[],
  apart: number,
): { from: Span; to: Span }[] {
  const { sentences } = toDocument(text);
  return froms.flatMap((from) =>
    tos
      .filter((to) => Math.abs(indexAt(sentences, from.start) - indexAt(sentences, to.start)) <= apart)
      .filter((to) => to.start !== from.start)
      .map((to) => ({ from, to })),
  );
}

import type { CorpusReader, LabelledPair } from "../src/eval/corpora/annotated.js";

type Ends = Pick<LabelledPair<unknown>, "from" | "to">;

export function pairKey({ from, to }: Ends): string {
  return `${from.start} ${to.start}`;
}

/** Gives one key to all pairs of mentions of the same two events. `same` holds every pair of mentions of one event. */
export function eventNamer(same: readonly Ends[]): (pair: Ends) => string {
  const first = new Map<number, number>();
  for (const { from, to } of same) first.set(to.start, Math.min(from.start, first.get(to.start) ?? from.start));
  return ({ from, to }) => [from, to].map(({ start }) => first.get(start) ?? start).join(" ");
}

/**
 * A link is labelled on the closest mentions of its events. Their other mentions are left unlabelled: as negatives they
 * would teach that a cause never stands in another sentence.
 */
export function withoutRepeatedNegatives(read: CorpusReader): CorpusReader {
  return (corpora) =>
    read(corpora).map((document) => {
      const { causal, sameEvent = [] } = document.pairs ?? {};
      if (!causal) return document;
      const eventsOf = eventNamer(sameEvent.filter(({ label }) => label === "same"));
      const linked = new Set(causal.filter(({ label }) => !label.includes("none")).map(eventsOf));
      const kept = causal.filter((pair) => pair.label !== "none" || !linked.has(eventsOf(pair)));
      return { ...document, pairs: { ...document.pairs, causal: kept } };
    });
}

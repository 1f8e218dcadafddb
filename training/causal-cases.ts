import type { Span } from "../src/core/article.js";
import type { Model } from "../src/encoder/model.js";
import { isSamePair, judgedPairs, type LinkedDocument } from "../src/eval/causal-pairs.js";
import type { AnnotatedDocument, LabelledPair } from "../src/eval/corpora/annotated.js";
import { findLinkCandidates } from "../src/extract/causal-claims.js";
import type { Evidence } from "../src/extract/causal-evidence.js";
import type { Definition } from "../src/extract/causal-scores.js";
import { withThings } from "../src/extract/causal-things.js";
import { read } from "../src/extract/reading.js";
import { findTriggers } from "../src/extract/triggers.js";
import { indexAt } from "../src/text/words.js";

// The pipeline's evidence on the pairs of dev documents, with the right answers.

export interface Cases {
  readonly cases: { readonly evidence: Evidence; readonly holds: boolean }[];
  /** How many links there are to find, whether or not they are candidates. */
  wanted: number;
}

/** From raw text, by our own definition of a cause. */
export async function ownCases(
  model: Model,
  documents: readonly (AnnotatedDocument & { readonly language?: string })[],
): Promise<{ linked: Cases; denied: Cases }> {
  const [linked, denied]: [Cases, Cases] = [
    { cases: [], wanted: 0 },
    { cases: [], wanted: 0 },
  ];
  for (const { id, split, text, pairs, language = "en" } of documents) {
    if (split !== "dev" || !pairs?.causal) continue;
    const reading = await read({ id, text, language }, model);
    const key = (...ends: Span[]): string => ends.map(({ start }) => indexAt(reading.words, start)).join();
    const byEnds = (list: readonly LabelledPair<string>[]): Map<string, string | readonly string[]> =>
      new Map(list.map(({ from, to, label }) => [key(from, to), label]));
    const [relations, stances] = [byEnds(pairs.causal), byEnds(pairs.stance ?? [])];
    linked.wanted += [...relations.values()].filter((label) => !label.includes("none")).length;
    const marked = new Set(pairs.causal.map(({ from }) => key(from)));
    const triggers = withThings(reading, findTriggers(reading));
    for (const { cause, effect, evidence } of await findLinkCandidates(reading, triggers)) {
      const [relation, stance] = [relations.get(key(cause, effect)), stances.get(key(cause, effect))];
      // The labels leave some pairs of their events open.
      if (!relation && marked.has(key(cause)) && marked.has(key(effect))) continue;
      linked.cases.push({ evidence, holds: !(relation ?? "none").includes("none") });
      if (stance) denied.cases.push({ evidence, holds: stance === "denied" });
      if (stance === "denied") denied.wanted++;
    }
  }
  return { linked, denied };
}

/** Given the events, by a corpus's definition. */
export async function corpusCases(
  model: Model,
  documents: readonly LinkedDocument[],
  definition: Definition,
): Promise<Cases> {
  const found: Cases = { cases: [], wanted: 0 };
  for (const document of documents.filter(({ split }) => split === "dev")) {
    found.wanted += document.links.length;
    for (const pair of await judgedPairs(model, document, definition))
      found.cases.push({ evidence: pair.evidence, holds: document.links.some((link) => isSamePair(link, pair)) });
  }
  return found;
}

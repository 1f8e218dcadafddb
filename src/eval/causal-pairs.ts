import type { Span } from "../core/article.js";
import type { Model } from "../encoder/model.js";
import { ANYWHERE, findCandidates } from "../extract/causal-candidates.js";
import type { Evidence } from "../extract/causal-evidence.js";
import type { Definition } from "../extract/causal-scores.js";
import { read } from "../extract/reading.js";
import { givenTriggers } from "../extract/triggers.js";
import type { AnnotatedDocument, Split } from "./corpora/annotated.js";
import { type CausalPair, causalTimebankOf } from "./corpora/causal-timebank.js";
import { readEventStoryLine } from "./corpora/eventstoryline.js";
import { type MeciLanguage, readMeci } from "./corpora/meci.js";
import { readTimebankTimeml } from "./corpora/tempeval.js";
import { eventId } from "./task.js";

/** A document whose events are given, and in which every pair that is not among `links` is unlinked. */
export interface LinkedDocument {
  readonly id: string;
  readonly split: Split;
  readonly text: string;
  /** English, unless said. */
  readonly language?: string;
  readonly events: readonly Span[];
  readonly links: readonly CausalPair[];
}

/** The corpus behind each definition of a cause. */
export const PAIR_CORPORA: Readonly<Record<Definition, (corpora: string) => LinkedDocument[]>> = {
  explicit(corpora) {
    const annotationOf = causalTimebankOf(corpora);
    return readTimebankTimeml(corpora).flatMap((document) => {
      const annotation = annotationOf(document);
      return annotation ? [{ ...document, ...annotation }] : [];
    });
  },
  implied: meciDocuments("en"),
  plot: (corpora) => readEventStoryLine(corpora).map((document) => fromPairs(document, "plot")),
};

export function meciDocuments(language: MeciLanguage): (corpora: string) => LinkedDocument[] {
  return (corpora) => readMeci(language)(corpora).map((document) => ({ ...fromPairs(document, "implied"), language }));
}

function fromPairs({ id, split, text, pairs }: AnnotatedDocument, head: "implied" | "plot"): LinkedDocument {
  const all = pairs?.[head] ?? [];
  const events = new Map(all.flatMap(({ from, to }) => [from, to]).map((event) => [event.start, event]));
  return { id, split, text, events: [...events.values()], links: all.filter(({ label }) => label !== "none") };
}

export interface JudgedPair extends CausalPair {
  readonly evidence: Evidence;
}

/** The pipeline's evidence on a document's pairs of events. Plot links have no direction, so they are in text order. */
export async function judgedPairs(
  model: Model,
  document: LinkedDocument,
  definition: Definition,
): Promise<JudgedPair[]> {
  const { id, text, language = "en" } = document;
  const events = document.events.map(({ start, end }) => ({ id: eventId({ start, end }), start, end }));
  const reading = await read({ id, text, language, events }, model);
  const candidates = await findCandidates(reading, givenTriggers(reading, events, id), ANYWHERE);
  return candidates
    .map(({ cause, effect, evidence }) => ({ from: cause, to: effect, evidence }))
    .filter(({ from, to }) => definition !== "plot" || from.start < to.start);
}

export function isSamePair(a: CausalPair, b: CausalPair): boolean {
  return a.from.start === b.from.start && a.to.start === b.to.start;
}

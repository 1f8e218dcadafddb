import type { Span } from "../src/core/article.js";
import type { CorpusReader } from "../src/eval/corpora/annotated.js";
import { claimDocument } from "../src/eval/corpora/countercausal-labels.js";
import { excerpts } from "./excerpts.js";

/** The sentences of labelled/phrases, which are marked as the Countercausal News Corpus marks its own. */
export const readLabelledPhrases: CorpusReader = excerpts("phrases", (excerpt, [list = ""]) => {
  const claims = list
    .split(";")
    .filter(Boolean)
    .map((claim) => claim.trim().split(" "));
  const links = claims.map(([cause = "", effect = ""]) => ({ cause: toSpan(cause), effect: toSpan(effect) }));
  const kind =
    claims.length === 0 ? "none" : claims.some((claim) => claim.includes("denied")) ? "countercausal" : "causal";
  return claimDocument({ ...excerpt, kind, links, phrases: links.flatMap(({ cause, effect }) => [cause, effect]) });
});

function toSpan(range: string): Span {
  const [start = 0, end = 0] = range.split("-").map(Number);
  return { start, end };
}

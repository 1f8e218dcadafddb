import type { AnnotatedDocument, CorpusReader, LabelledPair } from "../src/eval/corpora/annotated.js";
import { causalTimebankOf } from "../src/eval/corpora/causal-timebank.js";
import { closePairs } from "../src/eval/corpora/pairs.js";

// Labels for the `explicit` head: links that a word of the text states, as Causal-TimeBank marks them.

/** Causal-TimeBank's own links, on the documents that it covers. */
export function withCausalTimebank(read: CorpusReader): CorpusReader {
  return (corpora) => {
    const annotationOf = causalTimebankOf(corpora);
    return read(corpora).map((document) => {
      const annotation = annotationOf(document);
      if (!annotation) return document;
      const { events, links } = annotation;
      const explicit = [
        ...closePairs(document.text, events, events, 1).map((pair) => ({ ...pair, label: "none" as const })),
        ...links.map((pair) => ({ ...pair, label: "causes" as const })),
      ];
      return { ...document, pairs: { ...document.pairs, explicit } };
    });
  };
}

const CONNECTIVE =
  /\b(?:because|due (?:\w+ )?to|owing to|thanks to|result(?:s|ed|ing)?|caus(?:e[sd]?|ing)|(?:le[ad]+s?|leading) to|stem(?:s|med|ming)?|reflect(?:s|ed|ing)?|in (?:response to|the wake of)|(?:spark|trigger|prompt|fuell?|allow|permitt?|prevent|block|help)(?:s|ed|ing)?|enabl(?:e[sd]?|ing)|forc(?:ed|ing)|therefore|thus|consequently|so)\b/i;
/** Words that Causal-TimeBank takes for a signal at times. */
const LOOSE_CONNECTIVE =
  /\b(?:by|from|as|since|for|with|why|ma[kd]\w+|keep\w*|kept|l[ea]+d\w*|lets?|related|blam\w+)\b/i;
/** How far before a link's first end its connective may stand, in characters, as in "Because of the…". */
const OPENER_REACH = 40;

/** Causal-TimeBank has few links, so our own add to them: those with a connective between their ends, but no purposes. */
export function withConnectedLinks(read: CorpusReader): CorpusReader {
  return (corpora) =>
    read(corpora).map((document) => ({ ...document, pairs: { ...document.pairs, explicit: connected(document) } }));
}

function connected({ text, pairs }: AnnotatedDocument): LabelledPair<"none" | "causes">[] {
  return (pairs?.causal ?? []).map(({ from, to, label }) => {
    if (label === "none" || label === "intends") return { from, to, label: "none" };
    const start = Math.min(from.start, to.start);
    const between = text.slice(start, Math.max(from.end, to.end));
    if (!label.includes("none") && CONNECTIVE.test(between)) return { from, to, label: "causes" };
    const open =
      LOOSE_CONNECTIVE.test(between) || CONNECTIVE.test(text.slice(Math.max(0, start - OPENER_REACH), start) + between);
    return { from, to, label: open ? ["none", "causes"] : "none" };
  });
}

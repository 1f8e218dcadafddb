import type { LabelledSpan } from "./annotated.js";
import type { Tree, TreeWord } from "./conllu.js";
import { childrenOf, isNominal } from "./tree-heads.js";

const PREMODIFIER = /^(?:det|det:predet|nmod:poss|nmod:desc|nummod|amod|compound|name|flat|goeswith)$/;
const CONTINUATION = /^(?:name|flat|goeswith)$/;
const ARGUMENT = /^(?:nsubj|dobj|obj|iobj|obl$|nmod$)/;

/** Nouns, and the determiners and adjectives that stand in for one: "those", "the injured". */
function headsPhrase(word: TreeWord): boolean {
  if (word.tag === "SYM" && /^(?:punct|cc|case|discourse)$/.test(word.relation)) return false;
  return isNominal(word) || (/^(?:DET|ADJ)$/.test(word.tag) && ARGUMENT.test(word.relation));
}

function belongsTo(head: TreeWord, child: TreeWord): boolean {
  const isAmount = head.pennTag === "$" || head.tag === "NUM";
  if (child.index < head.index) {
    if (child.relation === "neg") return child.tag === "DET";
    return PREMODIFIER.test(child.relation) || (isAmount && child.relation === "advmod");
  }
  const isNumber = child.tag === "NUM" && /^(?:nummod|compound)$/.test(child.relation);
  return CONTINUATION.test(child.relation) || (isNumber && (isAmount || child.index === head.index + 1));
}

function subtree(tree: Tree, word: TreeWord): TreeWord[] {
  return [word, ...childrenOf(tree, word).flatMap((child) => subtree(tree, child))];
}

function phraseOf(tree: Tree, head: TreeWord): LabelledSpan<"phrase"> {
  const parts = childrenOf(tree, head).filter((child) => belongsTo(head, child));
  const before = parts.filter((part) => part.index < head.index).flatMap((part) => subtree(tree, part));
  return {
    start: Math.min(head.start, ...before.filter((word) => word.tag !== "PUNCT").map((word) => word.start)),
    end: Math.max(head.end, ...parts.map((part) => part.end)),
    label: "phrase",
  };
}

/** A sentence's base noun phrases, in order. One inside another, such as a possessor, is left out. */
export function chunksOf(tree: Tree): LabelledSpan<"phrase">[] {
  const phrases = tree.filter(headsPhrase).map((head) => phraseOf(tree, head));
  const chunks: LabelledSpan<"phrase">[] = [];
  for (const phrase of phrases.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (phrase.start >= (chunks.at(-1)?.end ?? 0)) chunks.push(phrase);
  }
  return chunks;
}

import type { Span } from "../../core/article.js";
import { parseColumns } from "./columns.js";

/** A word of a dependency tree, placed in its document's text. */
export interface TreeWord extends Span {
  readonly index: number;
  readonly form: string;
  readonly lemma: string;
  readonly tag: string;
  readonly pennTag: string;
  /** The parent's index, or -1 at the root. */
  readonly parent: number;
  readonly relation: string;
  readonly misc: string;
}

export type Tree = readonly TreeWord[];

/** Reads one CoNLL-U document: its text as it was spaced, one sentence a line, and a tree for each sentence. */
export function parseConllu(source: string): { text: string; trees: Tree[] } {
  let text = "";
  const trees = parseColumns(source, "\t").map(({ rows }) => {
    const words: TreeWord[] = [];
    let contraction = { last: 0, misc: "" };
    let gap = text === "" ? "" : "\n";
    for (const [id = "", form = "", lemma = "", tag = "", pennTag = "", , head, relation = "", , misc = ""] of rows) {
      if (id.includes("-")) contraction = { last: Number(id.split("-")[1]), misc };
      if (!/^\d+$/.test(id)) continue;
      const start = text.length + gap.length;
      text += gap + form;
      const parent = Number(head) - 1;
      words.push({ index: words.length, start, end: text.length, form, lemma, tag, pennTag, parent, relation, misc });
      const spacing = Number(id) === contraction.last ? contraction.misc : misc;
      gap = Number(id) < contraction.last || spacing.includes("SpaceAfter=No") ? "" : " ";
    }
    return words;
  });
  return { text, trees };
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

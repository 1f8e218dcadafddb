import type { PairLabel } from "../../core/heads.js";
import type { AnnotatedDocument, LabelledPair } from "./annotated.js";
import { parseConllu, spanOf, type Tree, type TreeWord } from "./conllu.js";
import { textAt } from "./corpus-files.js";
import { chunksOf } from "./tree-chunks.js";
import { conjunctsOf, headOf, lastOfName } from "./tree-heads.js";

const EDITED_GENRES = /GUM_(?:academic|bio|essay|fiction|interview|letter|news|speech|textbook|voyage|whow)_\S+/g;
const PRONOUN = /^(?:he|him|his|she|her|it|its|they|them|their)$/i;
const SENTENCES_BACK = 3;

interface Mention {
  readonly entity: string;
  readonly first: number;
  readonly last: number;
}

function mentionsOf(tree: Tree): Mention[] {
  const open: number[] = [];
  const mentions: Mention[] = [];
  for (const { misc, index } of tree) {
    const brackets = /(?:^|\|)Entity=([^|]+)/.exec(misc)?.[1] ?? "";
    for (const [, opened, closedAtOnce, closed] of brackets.matchAll(/\((\d+)[^()]*(\))?|(\d+)\)/g)) {
      if (opened) open.push(index);
      const entity = closedAtOnce ? opened : closed;
      if (entity) mentions.push({ entity, first: open.pop() ?? index, last: index });
    }
  }
  return mentions;
}

/** The entity of each name, by the name's last word. In "Bank of England" that word stands for the bank. */
function namedEntities(tree: Tree): Map<TreeWord, string> {
  const names = new Map<TreeWord, string>();
  // Inner mentions close first, so an outer name overwrites them.
  for (const { entity, first, last } of mentionsOf(tree)) {
    const head = headOf(tree, first, last);
    if (head?.tag !== "PROPN" || conjunctsOf(tree, head, last).length > 0) continue;
    const rest = tree.slice(head.index, last + 1).filter((word) => word.pennTag !== "POS");
    const isOneName = rest.every((word) => word.tag === "PROPN" || /^(?:of|for|the|\p{Lu}.*)$/u.test(word.form));
    names.set((isOneName ? rest.at(-1) : undefined) ?? lastOfName(tree, head), entity);
  }
  return names;
}

function antecedentPairs(trees: readonly Tree[]): LabelledPair<PairLabel<"antecedent">>[] {
  const names = trees.map((tree) => [...namedEntities(tree)]);
  return trees.flatMap((tree, sentence) => {
    const mentions = mentionsOf(tree);
    const nearby = names.slice(Math.max(0, sentence - SENTENCES_BACK), sentence + 1).flat();
    const pronouns = tree.filter((word) => word.tag === "PRON" && PRONOUN.test(word.form));
    return pronouns.flatMap((pronoun) => {
      const own = mentions.find(({ first, last }) => first === pronoun.index && last === pronoun.index)?.entity;
      return nearby
        .filter(([name]) => name.end <= pronoun.start)
        .map(([name, entity]) => ({
          from: spanOf(pronoun),
          to: spanOf(name),
          label: entity === own ? ("same" as const) : ("different" as const),
        }));
    });
  });
}

/** GUM's written genres, interviews and speeches: noun phrases, and the names that pronouns refer to. */
export function readGum(corpora: string): AnnotatedDocument[] {
  const sections = textAt(corpora, "gum/splits.md").split(/^## /m);
  return (["train", "dev", "test"] as const).flatMap((split) => {
    const ids = sections.find((section) => section.startsWith(`${split}\n`))?.match(EDITED_GENRES) ?? [];
    return ids.map((id) => {
      const { text, trees } = parseConllu(textAt(corpora, `gum/dep/${id}.conllu`));
      return {
        id,
        split,
        text,
        spans: { chunk: trees.flatMap(chunksOf) },
        pairs: { antecedent: antecedentPairs(trees) },
      };
    });
  });
}

import type { Span } from "../../core/article.js";
import type { PairLabel } from "../../core/heads.js";
import type { LabelledPair } from "./annotated.js";
import { parseColumns } from "./columns.js";
import { spanOf, type Tree, type TreeWord } from "./conllu.js";
import { generalRole } from "./propbank-roles.js";
import { argumentHeads, headOf } from "./tree-heads.js";

/** SemLink's VerbNet roles, by roleset, VerbNet class and argument. */
export type SemLink = Readonly<Record<string, Readonly<Record<string, Readonly<Record<string, string>>>>>>;
type RolePair = LabelledPair<PairLabel<"role">>;

const ROLESET_COLUMN = 7;
const AUXILIARY_ROLESET = /^(?:be\.\d+|have\.0[12]|do\.01|get\.03|.*\.LV)$/;

interface Argument {
  readonly label: string;
  readonly first: number;
  readonly last: number;
}

function parseArguments(cells: readonly string[]): Argument[] {
  return cells.flatMap((cell, first) => {
    const label = /^\(([^*()]+)/.exec(cell)?.[1];
    const last = cells.findIndex((other, index) => index >= first && other.endsWith(")"));
    return label ? [{ label: label.replace("-DSP", ""), first, last }] : [];
  });
}

/** The VerbNet role, if the roleset's classes agree on it. */
function thematicRole(classes: SemLink[string] | undefined, label: string): string | undefined {
  const roles = new Set(Object.values(classes ?? {}).flatMap((roleOf) => roleOf[label] ?? []));
  return roles.size === 1 ? [...roles][0] : undefined;
}

function rolePairs(tree: Tree, predicate: TreeWord, all: Argument[], classes: SemLink[string] | undefined): RolePair[] {
  const pairs = new Map<TreeWord, RolePair>();
  for (const { label, first, last } of all) {
    const plain = label.replace(/^[RC]-/, "");
    // A relative pronoun or a continuation adds nothing to an argument that is marked itself.
    if (plain !== label && all.some((other) => other.label === plain)) continue;
    const head = headOf(tree, first, last);
    if (!head) continue;
    const role = generalRole(plain, thematicRole(classes, plain), tree, head);
    if (role === "none") continue;
    for (const word of argumentHeads(tree, head, last)) {
      if (word !== predicate) pairs.set(word, { from: spanOf(predicate), to: spanOf(word), label: role });
    }
  }
  return [...pairs.values()];
}

function isContentPredicate(word: TreeWord, roleset: string): boolean {
  return /^(?:VB|NN)/.test(word.pennTag) && !/^(?:aux|cop)/.test(word.relation) && !AUXILIARY_ROLESET.test(roleset);
}

/** Lays a PropBank skeleton, which has no words, over the trees of the same document. */
export function propbankRoles(
  skeleton: string,
  trees: readonly Tree[],
  semlink: SemLink,
): { predicates: Span[]; roles: RolePair[] } {
  const predicates: Span[] = [];
  const roles: RolePair[] = [];
  parseColumns(skeleton, /\s+/).forEach(({ rows }, sentence) => {
    const tree = trees[sentence];
    if (tree?.length !== rows.length) return;
    const rolesetOf = (word: TreeWord): string => rows[word.index]?.[ROLESET_COLUMN] ?? "-";
    const marked = tree.filter((word) => rolesetOf(word) !== "-");
    marked.forEach((word, column) => {
      const all = parseArguments(rows.map((row) => row[ROLESET_COLUMN + 1 + column] ?? ""));
      const isAligned = all.some(
        ({ label, first, last }) => label === "V" && first <= word.index && word.index <= last,
      );
      if (!isAligned || !isContentPredicate(word, rolesetOf(word))) return;
      predicates.push(spanOf(word));
      roles.push(...rolePairs(tree, word, all, semlink[rolesetOf(word)]));
    });
  });
  return { predicates, roles };
}

import type { Tree, TreeWord } from "./conllu.js";

const NOMINAL_TAGS = new Set(["NOUN", "PROPN", "PRON", "NUM", "SYM"]);
const FUNCTION_RELATIONS = new Set(["punct", "case", "mark", "cc", "det", "aux", "auxpass", "cop"]);
const NAME_RELATIONS = new Set(["name", "flat"]);

export function isNominal(word: TreeWord): boolean {
  return NOMINAL_TAGS.has(word.tag);
}

export function childrenOf(tree: Tree, word: TreeWord): TreeWord[] {
  return tree.filter((child) => child.parent === word.index);
}

function depthOf(tree: Tree, word: TreeWord): number {
  const parent = tree[word.parent];
  return parent ? 1 + depthOf(tree, parent) : 0;
}

/** The content word that governs the words from `first` to `last`: the noun of a PP, the main verb of a clause. */
export function headOf(tree: Tree, first: number, last: number): TreeWord | undefined {
  const words = tree.slice(first, last + 1);
  const content = words.filter((word) => !FUNCTION_RELATIONS.has(word.relation));
  const candidates = content.length > 0 ? content : words;
  // Reversed, so that the later of two sibling modifiers wins, as in any English compound.
  return candidates.reverse().sort((a, b) => depthOf(tree, a) - depthOf(tree, b))[0];
}

/** Treebanks hang a name from its first word, but our heads stand for a name by its last. */
export function lastOfName(tree: Tree, word: TreeWord): TreeWord {
  const rest = childrenOf(tree, word).filter((child) => NAME_RELATIONS.has(child.relation) && child.index > word.index);
  return rest.at(-1) ?? word;
}

/** The nouns that are coordinated with a noun, as far as the word at `last`. */
export function conjunctsOf(tree: Tree, word: TreeWord, last: number): TreeWord[] {
  if (!isNominal(word)) return [];
  return childrenOf(tree, word).filter((child) => child.relation === "conj" && child.index <= last && isNominal(child));
}

/** The noun that a relative pronoun stands for; any other word stands for itself. */
export function resolveRelative(tree: Tree, word: TreeWord): TreeWord {
  if (!/^W(?:DT|P|RB)$/.test(word.pennTag)) return word;
  let clause = tree[word.parent];
  while (clause && clause.relation !== "acl:relcl") clause = tree[clause.parent];
  return (clause && tree[clause.parent]) ?? word;
}

/** The words that stand for an argument: its head, or the head of each coordinated noun. */
export function argumentHeads(tree: Tree, head: TreeWord, last: number): TreeWord[] {
  return [resolveRelative(tree, head), ...conjunctsOf(tree, head, last)].map((word) => lastOfName(tree, word));
}

import type { PairLabel } from "../../core/heads.js";
import type { OneOf } from "./annotated.js";
import type { Tree, TreeWord } from "./conllu.js";
import { childrenOf, isNominal } from "./tree-heads.js";

type Role = OneOf<PairLabel<"role">>;

const FROM = /^(?:from|out|off)$/;
const TOWARDS = /^(?:to|into|onto|towards?)$/;
const AT = /^(?:in|at|on|near|inside|outside|under|across|around)$/;
const BY_MEANS = /^(?:with|by|via|through)$/;

/** What decides the role of an argument whose PropBank label does not. */
interface Clues {
  readonly head: TreeWord;
  readonly preposition: string;
  readonly isAmount: boolean;
}

function cluesOf(tree: Tree, head: TreeWord): Clues {
  const children = childrenOf(tree, head);
  const preposition = children.find((child) => child.relation === "case" && child.index < head.index);
  const isAmount = head.tag === "NUM" || /^(?:[$£€%]|percent|dollar|cent|point)$/.test(head.lemma);
  return { head, preposition: preposition?.form.toLowerCase() ?? "", isAmount };
}

function byThematicRole(thematic: string | undefined, { preposition, isAmount }: Clues): Role | undefined {
  switch (thematic) {
    case "recipient":
      return "recipient";
    case "beneficiary":
      return ["recipient", "none"];
    case "destination":
      return AT.test(preposition) ? ["destination", "place"] : "destination";
    case "source":
    case "initial_location":
      return FROM.test(preposition) ? "origin" : ["origin", "patient", "none"];
    case "location":
      return AT.test(preposition) ? "place" : undefined;
    case "instrument":
      return BY_MEANS.test(preposition) ? "instrument" : ["instrument", "agent", "none"];
    case "extent":
    case "asset":
    case "value":
      return isAmount ? "quantity" : ["quantity", "none"];
    case "co-agent":
      return ["agent", "patient", "recipient", "none"];
    default:
      return undefined;
  }
}

function byPreposition(label: string, { head, preposition, isAmount }: Clues): Role {
  const isPath = label === "ARG4" || label === "ARGM-DIR";
  if (head.relation === "iobj") return "recipient";
  if (isAmount) return /^(?:by|for|)$/.test(preposition) ? "quantity" : ["quantity", "none"];
  if (FROM.test(preposition)) return label === "ARG3" || isPath ? "origin" : ["origin", "none"];
  if (TOWARDS.test(preposition)) return isPath ? "destination" : ["recipient", "destination", "none"];
  if (AT.test(preposition)) return isPath ? ["destination", "place"] : ["place", "destination", "none"];
  if (preposition === "with") return ["instrument", "patient", "none"];
  if (preposition === "for") return ["recipient", "none"];
  return isPath ? ["destination", "origin", "none"] : ["patient", "recipient", "none"];
}

/** Our role for a PropBank argument, given its VerbNet role where SemLink has one. */
export function generalRole(label: string, thematic: string | undefined, tree: Tree, head: TreeWord): Role {
  if (label === "ARG0") return "agent";
  if (label === "ARG1") return "patient";
  if (label === "ARGM-LOC") return "place";
  if (label === "ARGM-EXT") return head.tag === "ADV" ? ["quantity", "none"] : "quantity";
  const clues = cluesOf(tree, head);
  if (label === "ARGM-MNR") return BY_MEANS.test(clues.preposition) ? ["instrument", "none"] : "none";
  if (!/^ARG(?:[2-4]|M-GOL|M-DIR)$/.test(label)) return "none";
  if (!isNominal(head)) return label === "ARG4" ? ["destination", "none"] : "none";
  return byThematicRole(thematic, clues) ?? byPreposition(label, clues);
}

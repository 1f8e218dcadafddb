import type { NodeKey } from "../core/changes.js";
import { distinct } from "./collections.js";
import type { Inbox } from "./engine/inbox.js";
import type { Output } from "./engine/step.js";
import { nameKey } from "./entities/names.js";
import { stems } from "./words.js";

/** The stems by which a text is found. */
export const termsOf: (text: string) => string[] = stems;

/** Finds an entity by one of its whole names. */
export function nameTerm(name: string): string {
  return `name:${nameKey(name)}`;
}

/** Finds the places that lie in a region or country. */
export function areaTerm(name: string): string {
  return `in:${nameKey(name)}`;
}

export function index(node: NodeKey, terms: readonly string[], out: Output): void {
  for (const term of distinct(terms)) {
    out.edge(node, "HAS_TERM", { label: "Term", id: term });
    out.send("use", term, 1);
  }
}

export function publishTerm(inbox: Inbox, out: Output, id: string): void {
  const uses = inbox.counted("use")[0]?.[1] ?? 1;
  // Rounded, so that the node of a common word is seldom written again.
  out.node({ label: "Term", id }, { uses: 2 ** Math.floor(Math.log2(uses)) });
}

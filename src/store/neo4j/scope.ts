import { is, isKeyword, nameOf, quote, raw, render, type Token } from "../cypher/tokens.js";
import { STORED_TABLES } from "../tables.js";

/** Every node of ours has this label, and its table's label both plain and with this before it. */
export const OWN = "Eventloom";

const LABELS = new Set(STORED_TABLES.map((table) => table.label));

export function ownLabel(label: string): string {
  return OWN + label;
}

export function allLabels(label: string): string {
  return [label, ownLabel(label), OWN].map(quote).join(":");
}

/** Makes the statement see only our nodes, and so use our indexes, in a database that may hold other people's. */
export function scoped(tokens: readonly Token[]): string {
  return render(scope(tokens, false));
}

function scope(tokens: readonly Token[], inMap: boolean): Token[] {
  return tokens.flatMap((token, at): Token[] => {
    const name = nameOf(token);
    if (name !== undefined && LABELS.has(name) && isLabelPosition(tokens, at, inMap)) {
      return [raw(ownLabel(name), token)];
    }
    if (isLabelsCall(tokens, at)) return [];
    if (token.kind !== "group") return [token];
    const children = scope(token.children, is(token, "{") && is(token.children[1], ":"));
    if (isLabelsCall(tokens, at - 1)) {
      return [raw(`[name IN labels(${render(children)}) WHERE NOT name STARTS WITH '${OWN}']`)];
    }
    if (isUnlabelledNode(tokens, at)) children.splice(nameOf(children[0]) === undefined ? 0 : 1, 0, raw(`:${OWN}`));
    return [{ ...token, children }];
  });
}

function isLabelsCall(tokens: readonly Token[], at: number): boolean {
  return is(tokens[at], "LABELS") && is(tokens[at + 1], "(") && !is(tokens[at - 1], ".");
}

function isLabelPosition(tokens: readonly Token[], at: number, inMap: boolean): boolean {
  if (is(tokens[at - 1], "|", "&")) return LABELS.has(nameOf(tokens[at - 2]) ?? "");
  const isMapValue = inMap && (at === 2 || is(tokens[at - 3], ","));
  return is(tokens[at - 1], ":") && !isMapValue;
}

/** Tells `(n)` as a pattern from `(n)` as an argument or a bracketed expression. */
function isUnlabelledNode(tokens: readonly Token[], at: number): boolean {
  const { text, children } = tokens[at] as Token;
  const afterVariable = children[nameOf(children[0]) === undefined ? 0 : 1];
  if (text !== "(" || !(afterVariable === undefined || is(afterVariable, "{", "WHERE"))) return false;
  const near = (offset: number, ...texts: string[]): boolean => is(tokens[at + offset], ...texts);
  const followsEdge =
    (near(-1, ">") && near(-2, "-")) || (near(-1, "-") && near(-2, "-", "[") && near(-3, "-", "<", "("));
  const leadsEdge = (near(1, "-") && near(2, "-", "[")) || (near(1, "<") && near(2, "-") && near(3, "-", "["));
  return followsEdge || leadsEdge || (near(-1, "MATCH", ",", "=") && isInMatch(tokens, at));
}

function isInMatch(tokens: readonly Token[], at: number): boolean {
  const clause = tokens.findLast(
    (_, index) => index < at && isKeyword(tokens, index, "MATCH", "WHERE", "WITH", "RETURN", "UNWIND"),
  );
  return is(clause, "MATCH");
}

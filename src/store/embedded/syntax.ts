// Recognises the bits of Neo4j's syntax that the embedded engine spells otherwise.
import { is, isKeyword, nameOf, raw, render, split, type Token } from "../cypher/tokens.js";
import { NODES_BY_LABEL } from "../tables.js";

const DATE_PARTS = ["YEAR", "QUARTER", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"];
/** After these a square bracket opens a list, and after any other name it indexes one. */
const OPERATOR_WORDS = "IN RETURN WITH UNWIND DISTINCT WHERE AND OR XOR NOT CASE WHEN THEN ELSE BY".split(" ");

/** `n:Event`, outside a pattern. */
export function isLabelTest(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.kind === "word" && is(tokens[at + 1], ":") && NODES_BY_LABEL.has(tokens[at + 2]?.text ?? "");
}

/** Removes from the end of `tokens` the value that a subscript applies to: `x`, `f(x)` or `x.y`. */
export function takeOperand(tokens: Token[]): Token[] {
  let start = tokens.length - 1;
  while (start > 0) {
    if (is(tokens[start - 1], ".")) start -= 2;
    else if (is(tokens[start], "(") && endsOperand(tokens, start - 1)) start -= 1;
    else break;
  }
  return tokens.splice(start);
}

/** `e.published.year` */
export function isDatePart(tokens: readonly Token[], at: number): boolean {
  return (
    is(tokens[at + 1], ".") && is(tokens[at + 3], ".") && is(tokens[at + 4], ...DATE_PARTS) && !is(tokens[at - 1], ".")
  );
}

export function endsOperand(tokens: readonly Token[], at: number): boolean {
  const kind = tokens[at]?.kind;
  return kind === "word"
    ? !isKeyword(tokens, at, ...OPERATOR_WORDS)
    : kind === "group" || kind === "quoted" || kind === "parameter";
}

/** As in Neo4j, a variable-length edge uses no edge twice, unless it names a mode of its own. */
export function asTrail(edge: readonly Token[]): Token[] {
  return edge.flatMap((token, at) =>
    is(token, "*") && nameOf(edge[at + 1]) === undefined ? [token, raw("TRAIL ")] : [token],
  );
}

export function shortest(pattern: readonly Token[], mode: string): Token[] {
  return pattern.map((token) => ({
    ...token,
    children: token.children.flatMap((child) =>
      is(token, "[") && is(child, "*") ? [child, raw(`${mode} `)] : [child],
    ),
  }));
}

export function numberMap(tokens: readonly Token[]): Record<string, number> | undefined {
  const entries = split(tokens, ",").map(([key, , ...value]) => [nameOf(key), Number(render(value))] as const);
  return entries.every(([, value]) => Number.isFinite(value)) ? Object.fromEntries(entries) : undefined;
}

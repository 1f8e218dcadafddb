import type { Span } from "../../core/article.js";

const BRACKETS = new Map([
  ["-LRB-", "("],
  ["-RRB-", ")"],
  ["-LSB-", "["],
  ["-RSB-", "]"],
  ["-LCB-", "{"],
  ["-RCB-", "}"],
]);
const QUOTES = new Map([
  ["``", '"'],
  ["''", '"'],
  ["`", "'"],
]);
const LEANS_LEFT = /^(?:[,.;:!?%)\]}”’»…]+|['’](?:s|re|ve|ll|d|m)|n['’]t)$/i;
const LEANS_RIGHT = /^(?:[([{“‘«¿¡#£€¥`]|``|[A-Z]{0,2}\$)$/;
const WORD_EDGE = /[\p{L}\p{N}]/u;
const CLITIC = /^(?:s|t|re|ve|ll|d|m)$/i;

/** Punctuation that a tokeniser cut out of one word or number: co-op, it's, U.S, 1,000, 2.5. */
function isInsideWord(before: string, token: string, after: string): boolean {
  if (token === "-" || token === "/") return WORD_EDGE.test(before.slice(-1)) && WORD_EDGE.test(after.charAt(0));
  if (token === "'" || token === "’") return CLITIC.test(after);
  const around = `${before} ${token} ${after}`;
  return /^(?:\p{L} \. \p{L}|\d{1,3} , \d{3}|\d{1,3} [.:] \d{1,2})$/u.test(around);
}

type Lean = "left" | "right" | "both" | "neither";

/** Which neighbours each token touches. A straight quote opens or closes by its place among the others. */
function leans(tokens: readonly string[], elided?: RegExp): Lean[] {
  const open = new Set<string>();
  return tokens.map((token, index): Lean => {
    const before = tokens[index - 1] ?? "";
    const after = tokens[index + 1] ?? "";
    if (isInsideWord(before, token, after)) return "both";
    if (token === "``" || token === "`") open.add(QUOTES.get(token) ?? token);
    if (token === '"' || token === "''" || token === "'") {
      const quote = QUOTES.get(token) ?? token;
      const possessive = token === "'" && /s$/i.test(before);
      if (open.delete(quote) || possessive || after === "") return "left";
      open.add(quote);
      return "right";
    }
    if (LEANS_LEFT.test(token)) return "left";
    return LEANS_RIGHT.test(token) || elided?.test(token) ? "right" : "neither";
  });
}

/**
 * Turns tokenised sentences back into running text, one sentence a line, with the span of every token.
 * `elided` matches the words that run into the next one, as Italian's "dell'" does.
 */
export function joinTokens(
  sentences: readonly (readonly string[])[],
  elided?: RegExp,
): { text: string; spans: Span[][] } {
  let text = "";
  const spans = sentences.map((sentence, line) => {
    if (line > 0) text += "\n";
    const tokens = sentence.map((token) => BRACKETS.get(token) ?? token);
    let touchesNext = true;
    return leans(tokens, elided).map((lean, index) => {
      if (!touchesNext && lean !== "left" && lean !== "both") text += " ";
      touchesNext = lean === "right" || lean === "both";
      const start = text.length;
      const token = tokens[index] ?? "";
      text += QUOTES.get(token) ?? token;
      return { start, end: text.length };
    });
  });
  return { text, spans };
}

import { QueryError } from "../errors.js";

/** A piece of Cypher. A bracketed group is one token, whose `text` is its opening bracket. */
export interface Token {
  readonly kind: "word" | "quoted" | "string" | "number" | "parameter" | "symbol" | "group";
  readonly text: string;
  /** White space or a comment comes before it. */
  readonly spaced: boolean;
  readonly children: readonly Token[];
}

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
/** The embedded parser recurses on the native stack. */
const MAX_NESTING = 50;

const LEXEMES = {
  space: /\s+|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//uy,
  word: /[\p{L}_][\p{L}\p{N}_]*/uy,
  quoted: /(?:`[^`]*`)+/uy,
  string: /'(?:[^'\\]|\\[\s\S])*'|"(?:[^"\\]|\\[\s\S])*"/uy,
  number: /\d+(?:\.\d+)?(?:[eE]-?\d+)?(?![\p{L}\p{N}_])/uy,
  parameter: /\$[\p{L}\p{N}_]+/uy,
  symbol: /\.\.|\/(?!\*)|[-+*%^=<>~!.,:;|&()[\]{}]/uy,
} as const;

/** Stores are sent the tokens rendered anew, so they cannot disagree with us on where a string or a comment ends. */
export function tokenize(cypher: string): Token[] {
  const open: { readonly bracket: string; readonly siblings: Token[] }[] = [];
  let tokens: Token[] = [];
  let spaced = false;
  for (let at = 0; at < cypher.length; ) {
    const [kind, text] = lexemeAt(cypher, at);
    at += text.length;
    if (kind === "symbol" && text in CLOSERS) {
      const children: Token[] = [];
      tokens.push({ kind: "group", text, spaced, children });
      if (open.push({ bracket: text, siblings: tokens }) > MAX_NESTING) {
        throw new QueryError(`The query nests brackets more than ${MAX_NESTING} deep.`);
      }
      tokens = children;
    } else if (kind === "symbol" && ")]}".includes(text)) {
      const outer = open.pop();
      if (outer === undefined || CLOSERS[outer.bracket] !== text) throw unexpected(cypher, at - 1);
      tokens = outer.siblings;
    } else if (kind !== "space") {
      tokens.push({ kind, text, spaced, children: [] });
    }
    spaced = kind === "space";
  }
  const unclosed = open.pop();
  if (unclosed !== undefined) throw new QueryError(`The query has a "${unclosed.bracket}" that is never closed.`);
  return tokens;
}

function lexemeAt(cypher: string, at: number): [keyof typeof LEXEMES, string] {
  for (const kind of Object.keys(LEXEMES) as (keyof typeof LEXEMES)[]) {
    LEXEMES[kind].lastIndex = at;
    const match = LEXEMES[kind].exec(cypher);
    if (match !== null) return [kind, match[0]];
  }
  throw unexpected(cypher, at);
}

function unexpected(cypher: string, at: number): QueryError {
  return new QueryError(
    `The query cannot be read from character ${at + 1}: ${JSON.stringify(cypher.slice(at, at + 30))}.`,
  );
}

export function render(tokens: readonly Token[]): string {
  return tokens
    .map((token, index) => {
      const text = token.kind === "group" ? token.text + render(token.children) + CLOSERS[token.text] : token.text;
      return token.spaced && index > 0 ? ` ${text}` : text;
    })
    .join("");
}

/** Finished Cypher, to stand where `replaced` stood. */
export function raw(text: string, replaced: Pick<Token, "spaced"> = { spaced: true }): Token {
  return { kind: "quoted", text, spaced: replaced.spaced, children: [] };
}

export function quote(name: string): string {
  return `\`${name.replaceAll("`", "``")}\``;
}

export function nameOf(token: Token | undefined): string | undefined {
  if (token?.kind === "quoted") return token.text.slice(1, -1).replaceAll("``", "`");
  return token?.kind === "word" ? token.text : undefined;
}

/** The token is one of these keywords, in any case, or one of these symbols or opening brackets. */
export function is(token: Token | undefined, ...texts: readonly string[]): boolean {
  return token !== undefined && texts.includes(token.text.toUpperCase());
}

/** One of `keywords` stands at `index` as a keyword, and not as a property, a label, a key or an alias. */
export function isKeyword(tokens: readonly Token[], index: number, ...keywords: readonly string[]): boolean {
  const isAlias = is(tokens[index - 1], "AS") && !is(tokens[index - 2], "AS");
  const isName = isAlias || is(tokens[index - 1], ".", ":", "|") || is(tokens[index + 1], ":", ".");
  return is(tokens[index], ...keywords) && !isName;
}

export function split(tokens: readonly Token[], separator: string): Token[][] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, index) => {
    if (token.kind === "word" ? isKeyword(tokens, index, separator) : is(token, separator)) parts.push([]);
    else parts.at(-1)?.push(token);
  });
  return parts;
}

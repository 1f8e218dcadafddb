import { notReadOnly, QueryError } from "../errors.js";
import { is, isKeyword, nameOf, split, type Token, tokenize } from "./tokens.js";

const MAX_LENGTH = 100_000;
const MAX_TOKENS = 2000;
const FIRST_WORDS = ["MATCH", "OPTIONAL", "WITH", "UNWIND", "RETURN", "CALL"];
const WRITING_CLAUSES = ["CREATE", "INSERT", "MERGE", "SET", "DELETE", "DETACH", "REMOVE", "FOREACH"];
const ADMINISTRATION = ["USE", "SHOW", "TERMINATE"];
/** A word before one of these is a variable. */
const AFTER_VARIABLES = "AS IN IS AND OR CONTAINS ORDER ASC DESC SKIP LIMIT WHERE WITH MATCH RETURN".split(" ");
/** They only describe the schema. */
const PROCEDURES = /^(db\.(labels|relationshipTypes|propertyKeys)|show_tables|table_info|show_connection)$/i;
/** Any other dotted function comes from a plug-in, and could do anything. */
const BUILT_IN_NAMESPACES = /^(date|datetime|localdatetime|time|localtime|duration|point)\.\w+$/i;

/**
 * The tokens of a user's query, if it can only read the graph. The stores refuse writes themselves, but a read-only
 * transaction still loads files and URLs and calls procedures.
 */
export function checkedQuery(cypher: string): Token[] {
  if (cypher.length > MAX_LENGTH) throw tooLong(`${MAX_LENGTH} characters`);
  const [statement, ...others] = split(tokenize(withoutUnicodeEscapes(cypher)), ";").filter((part) => part.length > 0);
  if (statement === undefined) throw new QueryError("The query is empty.");
  if (others.length > 0) throw notReadOnly("more than one statement");
  checkTokens(statement);
  if (!is(statement[0], ...FIRST_WORDS)) {
    throw new QueryError(
      `Queries may only read the graph, and start with ${FIRST_WORDS.join(", ")}; this one starts with "${statement[0]?.text}".`,
    );
  }
  if (countTokens(statement) > MAX_TOKENS) throw tooLong(`${MAX_TOKENS} words and symbols`);
  return statement;
}

/** Neo4j expands these before it looks for quotes, so one could end a string where we saw none. */
function withoutUnicodeEscapes(cypher: string): string {
  const expand = (text: string): string =>
    text.replace(/\\\\|\\u+([0-9a-f]{4})/gi, (pair, hex?: string) =>
      hex === undefined || pair[1] === "U" ? pair : String.fromCharCode(Number.parseInt(hex, 16)),
    );
  const expanded = expand(cypher);
  if (expand(expanded) !== expanded) throw notReadOnly("a \\u escape that spells another");
  return expanded;
}

function checkTokens(tokens: readonly Token[]): void {
  tokens.forEach((token, index) => {
    const [next, afterNext] = [tokens[index + 1], tokens[index + 2]];
    // These two are told by what follows, since what comes before could be a variable named like a keyword.
    if (is(token, "LOAD") && (is(next, "CSV", "FROM", "EXTENSION") || (is(next, "WITH") && is(afterNext, "HEADERS")))) {
      throw notReadOnly("LOAD");
    }
    if (is(token, "CALL") && !is(tokens[index - 1], ".")) checkCall(tokens, index);
    if (isKeyword(tokens, index, ...WRITING_CLAUSES, ...ADMINISTRATION) && startsClause(next)) {
      throw notReadOnly(token.text.toUpperCase());
    }
    checkFunction(tokens, index);
    checkTokens(token.children);
  });
}

function startsClause(next: Token | undefined): boolean {
  return is(next, "(") || (nameOf(next) !== undefined && !is(next, ...AFTER_VARIABLES));
}

function checkCall(tokens: readonly Token[], index: number): void {
  const { name, end } = dottedName(tokens, index + 1);
  const isCall = name !== "" && (index === 0 || name.includes(".") || is(tokens[end], "(", "YIELD", "="));
  if (isCall && !PROCEDURES.test(name)) throw notReadOnly(`CALL ${name}`);
}

function checkFunction(tokens: readonly Token[], index: number): void {
  if (is(tokens[index - 1], ".")) return;
  const { name, end } = dottedName(tokens, index);
  if (name.includes(".") && is(tokens[end], "(") && !BUILT_IN_NAMESPACES.test(name) && !PROCEDURES.test(name)) {
    throw notReadOnly(`the function ${name}`);
  }
}

function dottedName(tokens: readonly Token[], start: number): { name: string; end: number } {
  const parts: string[] = [];
  for (let at = start; ; at += 2) {
    const part = nameOf(tokens[at]);
    if (part !== undefined) parts.push(part);
    if (part === undefined || !is(tokens[at + 1], ".")) return { name: parts.join("."), end: at + 1 };
  }
}

function countTokens(tokens: readonly Token[]): number {
  return tokens.reduce((count, token) => count + 1 + countTokens(token.children), 0);
}

function tooLong(limit: string): QueryError {
  return new QueryError(`The query is longer than the limit of ${limit}. Pass long values as parameters.`);
}

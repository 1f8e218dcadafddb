import { is, isKeyword, nameOf, quote, raw, render, split, type Token } from "../cypher/tokens.js";
import { QueryError } from "../errors.js";
import type { Parameters } from "../store.js";
import { type Argument, FUNCTIONS, timestampLiteral } from "./functions.js";
import type { Statement } from "./session.js";

const DATE_PARTS = ["YEAR", "QUARTER", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"];
/** After these a square bracket opens a list, and after any other name it indexes one. */
const OPERATOR_WORDS = "IN RETURN WITH UNWIND DISTINCT WHERE AND OR XOR NOT CASE WHEN THEN ELSE BY".split(" ");

/** Respells Neo4j's Cypher for the embedded engine. */
export function translate(tokens: readonly Token[], parameters: Parameters): Statement {
  const translator = new Translator(parameters);
  return { text: translator.text(tokens), bindings: translator.bindings };
}

class Translator {
  readonly bindings: Record<string, string | readonly string[]> = {};
  readonly #parameters: Parameters;
  #nestedStrings = 0;

  constructor(parameters: Parameters) {
    this.#parameters = parameters;
  }

  text(tokens: readonly Token[]): string {
    const output: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Token;
      const next = tokens[at + 1];
      const call = next && is(next, "(") && !is(tokens[at - 1], ".") ? this.#call(token, next.children) : undefined;
      if (call !== undefined) {
        output.push(raw(call, token));
        at += 1;
      } else if (isDatePart(tokens, at)) {
        const property = render(tokens.slice(at, at + 3));
        output.push(raw(`date_part('${tokens[at + 4]?.text}', ${property})`, token));
        at += 4;
      } else {
        output.push(this.#token(token, tokens, at));
      }
    }
    return render(output);
  }

  #token(token: Token, siblings: readonly Token[], at: number): Token {
    if (token.kind === "parameter") {
      const name = token.text.slice(1);
      return raw(this.#literal(this.#parameter(name), name), token);
    }
    // The engine reserves many more words, such as `end` and `order`.
    if (token.kind === "word" && is(siblings[at - 1], ".", "AS")) return raw(quote(token.text), token);
    if (token.kind !== "group") return token;
    if (is(token, "[") && endsOperand(siblings, at - 1)) return raw(`[${this.#subscript(token.children)}]`, token);
    if (is(token, "[") && is(token.children[1], "IN")) return raw(this.#comprehension(token.children), token);
    return { ...token, children: [raw(this.text(token.children))] };
  }

  #call(name: Token, args: readonly Token[]): string | undefined {
    if (name.kind !== "word") return undefined;
    if (is(name, "SHORTESTPATH")) return this.text(shortest(args, "SHORTEST"));
    if (is(name, "ALLSHORTESTPATHS")) return this.text(shortest(args, "ALL SHORTEST"));
    if (is(name, "CAST"))
      return `CAST(${split(args, "AS")
        .map((part, index) => (index ? render(part) : this.text(part)))
        .join(" AS ")})`;
    const translation = FUNCTIONS.get(name.text.toLowerCase());
    if (translation === undefined) return undefined;
    const parts = split(args, ",")
      .filter((part) => part.length > 0)
      .map((part) => this.#argument(part));
    return translation(...parts) ?? `${name.text}(${parts.map((part) => part.text).join(", ")})`;
  }

  #argument(tokens: readonly Token[]): Argument {
    const only = tokens.length === 1 ? tokens[0] : undefined;
    let constant: Argument["constant"];
    if (only?.kind === "string") constant = only.text.slice(1, -1);
    else if (only?.kind === "group" && is(only, "{")) constant = numberMap(only.children);
    else if (only?.kind === "parameter") {
      const value = this.#parameter(only.text.slice(1));
      if (typeof value === "string") constant = value;
    }
    // The text is made on demand, as the engine refuses a binding that the statement does not use.
    const text = (): string => this.text(tokens);
    let made: string | undefined;
    return {
      constant,
      get text(): string {
        made ??= text();
        return made;
      },
    };
  }

  /** The engine counts from 1, and a slice includes its end. */
  #subscript(tokens: readonly Token[]): string {
    if (tokens[0]?.kind === "string") return render(tokens);
    const shifted = (bound: readonly Token[], ifNegative: number, otherwise: number): string => {
      const text = this.text(bound);
      if (/^-?\d+$/.test(text)) return String(Number(text) + (Number(text) < 0 ? ifNegative : otherwise));
      return text && `(${text}) + CASE WHEN (${text}) < 0 THEN ${ifNegative} ELSE ${otherwise} END`;
    };
    const [start = [], end] = split(tokens, "..");
    return end === undefined ? shifted(start, 0, 1) : `${shifted(start, 0, 1)}:${shifted(end, -1, 0)}`;
  }

  /** `[x IN list WHERE test | result]` */
  #comprehension([variable, , ...rest]: readonly Token[]): string {
    const [head = [], result] = split(rest, "|");
    const [list = [], test] = split(head, "WHERE");
    const kept = test ? `list_filter(${this.text(list)}, ${variable?.text} -> ${this.text(test)})` : this.text(list);
    return result ? `list_transform(${kept}, ${variable?.text} -> ${this.text(result)})` : kept;
  }

  #parameter(name: string): unknown {
    if (!Object.hasOwn(this.#parameters, name)) throw new QueryError(`The query needs the parameter $${name}.`);
    return this.#parameters[name];
  }

  /** Text is always bound, and never spelt out. */
  #literal(value: unknown, name?: string): string {
    if (typeof value === "string" || isStringList(value)) {
      const bound = name === undefined ? `nested${this.#nestedStrings++}` : `p_${name}`;
      this.bindings[bound] = value;
      return `$${bound}`;
    }
    if (value === null || value === undefined) return "NULL";
    if (value instanceof Date) return timestampLiteral(value.getTime());
    if (Array.isArray(value)) return `[${value.map((item) => this.#literal(item)).join(", ")}]`;
    if (typeof value !== "object") return String(value).replace("e+", "e");
    return `{${Object.entries(value)
      .map(([key, item]) => `${quote(key)}: ${this.#literal(item)}`)
      .join(", ")}}`;
  }
}

function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** `e.published.year` */
function isDatePart(tokens: readonly Token[], at: number): boolean {
  return (
    is(tokens[at + 1], ".") && is(tokens[at + 3], ".") && is(tokens[at + 4], ...DATE_PARTS) && !is(tokens[at - 1], ".")
  );
}

function endsOperand(tokens: readonly Token[], at: number): boolean {
  const kind = tokens[at]?.kind;
  return kind === "word"
    ? !isKeyword(tokens, at, ...OPERATOR_WORDS)
    : kind === "group" || kind === "quoted" || kind === "parameter";
}

function shortest(pattern: readonly Token[], mode: string): Token[] {
  return pattern.map((token) => ({
    ...token,
    children: token.children.flatMap((child) =>
      is(token, "[") && is(child, "*") ? [child, raw(`${mode} `)] : [child],
    ),
  }));
}

function numberMap(tokens: readonly Token[]): Record<string, number> | undefined {
  const entries = split(tokens, ",").map(([key, , ...value]) => [nameOf(key), Number(render(value))] as const);
  return entries.every(([, value]) => Number.isFinite(value)) ? Object.fromEntries(entries) : undefined;
}

import { is, quote, raw, render, split, type Token } from "../cypher/tokens.js";
import { QueryError } from "../errors.js";
import type { Parameters } from "../store.js";
import { EDGES_BY_TYPE } from "../tables.js";
import { type Argument, element, FUNCTIONS, timestampLiteral } from "./functions.js";
import { joinList, splitList } from "./packing.js";
import type { Statement } from "./session.js";
import { asTrail, endsOperand, isDatePart, isLabelTest, numberMap, shortest, takeOperand } from "./syntax.js";

const MAX_EXPRESSION_LENGTH = 20_000;
const LONG_LIST = 50;

/** Stands for the `$id` that is bound anew for each look-up. */
export const EACH_ID = Symbol("id");

/** Respells Neo4j's Cypher for the embedded engine. */
export function translate(tokens: readonly Token[], parameters: Parameters): Statement {
  const translator = new Translator(parameters);
  return { text: translator.text(tokens), bindings: translator.bindings };
}

class Translator {
  readonly bindings: Record<string, string | readonly string[]> = {};
  readonly #parameters: Parameters;
  readonly #aliases = new Set<string>();
  #nestedStrings = 0;
  #lambdaDepth = 0;

  constructor(parameters: Parameters) {
    this.#parameters = parameters;
  }

  text(tokens: readonly Token[], holdsPattern = false): string {
    const output: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Token;
      const next = tokens[at + 1];
      const call = next && is(next, "(") && !is(tokens[at - 1], ".") ? this.#call(token, next.children) : undefined;
      if (call !== undefined) {
        output.push(raw(bounded(call), token));
        at += 1;
      } else if (isDatePart(tokens, at)) {
        const property = render(tokens.slice(at, at + 3));
        output.push(raw(`date_part('${tokens[at + 4]?.text}', ${property})`, token));
        at += 4;
      } else if (!holdsPattern && isLabelTest(tokens, at)) {
        output.push(raw(`(label(${token.text}) = '${tokens[at + 2]?.text}')`, token));
        at += 2;
      } else if (is(token, "[") && endsOperand(tokens, at - 1)) {
        output.push(raw(bounded(this.#subscript(takeOperand(output), token.children))));
      } else {
        output.push(this.#token(token, tokens, at));
      }
    }
    return render(output);
  }

  #token(token: Token, siblings: readonly Token[], at: number): Token {
    if (token.kind === "parameter") {
      const name = token.text.slice(1);
      const value = this.#parameter(name);
      return is(siblings[at - 1], "UNWIND") && is(siblings[at + 1], "AS") && isLongList(value)
        ? raw(splitList(this.#literal(joinList(value), `joined_${name}`)), token)
        : raw(this.#literal(value, name), token);
    }
    if (token.kind === "word" && this.#isName(siblings, at)) return raw(quote(token.text), token);
    if (token.kind !== "group") return token;
    if (is(token, "[") && is(token.children[1], "IN")) {
      return raw(
        this.#inLambda(() => this.#comprehension(token.children)),
        token,
      );
    }
    const isEdge = is(token, "[") && is(siblings[at - 1], "-");
    return { ...token, children: [raw(this.text(isEdge ? asTrail(token.children) : token.children, true))] };
  }

  /** The engine reserves many more words, such as `end` and `STARTS`, so names are quoted. */
  #isName(tokens: readonly Token[], at: number): boolean {
    const { text } = tokens[at] as Token;
    if (is(tokens[at - 1], "AS") && !is(tokens[at - 2], "AS")) this.#aliases.add(text);
    else if (is(tokens[at - 1], ":", "|") && EDGES_BY_TYPE.has(text)) return true;
    else if (!is(tokens[at - 1], ".", ",", "BY", "RETURN", "WITH")) return false;
    return is(tokens[at - 1], ".") || this.#aliases.has(text);
  }

  #inLambda(translate: () => string): string {
    this.#lambdaDepth++;
    const text = translate();
    this.#lambdaDepth--;
    return text;
  }

  #call(name: Token, args: readonly Token[]): string | undefined {
    if (name.kind !== "word") return undefined;
    if (is(name, "SHORTESTPATH")) return this.text(shortest(args, "SHORTEST"));
    if (is(name, "ALLSHORTESTPATHS")) return this.text(shortest(args, "ALL SHORTEST"));
    if (is(name, "ANY", "ALL", "NONE", "SINGLE")) return this.#inLambda(() => `${name.text}(${this.text(args)})`);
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

  /** The engine counts from 1, includes a slice's end, and fails on an index that is out of range. */
  #subscript(operand: readonly Token[], tokens: readonly Token[]): string {
    const shifted = (bound: readonly Token[], ifNegative: number, otherwise: number): string => {
      const text = this.text(bound);
      if (/^-?\d+$/.test(text)) return String(Number(text) + (Number(text) < 0 ? ifNegative : otherwise));
      return text && `(${text}) + CASE WHEN (${text}) < 0 THEN ${ifNegative} ELSE ${otherwise} END`;
    };
    const list = render(operand);
    if (tokens[0]?.kind === "string") return `${list}.${quote(tokens[0].text.slice(1, -1))}`;
    const [start = [], end] = split(tokens, "..");
    const first = shifted(start, 0, 1);
    return end === undefined ? element(list, first) : `${list}[${first}:${shifted(end, -1, 0)}]`;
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

  /** Text is bound, except in a lambda, where the engine takes no parameters. */
  #literal(value: unknown, name?: string): string {
    if (value === EACH_ID) return "$id";
    if (this.#lambdaDepth === 0 && (typeof value === "string" || isStringList(value))) {
      const bound = name === undefined ? `nested${this.#nestedStrings++}` : `p_${name}`;
      this.bindings[bound] = value;
      return `$${bound}`;
    }
    if (typeof value === "string") return `'${value.replace(/[\\']/g, "\\$&")}'`;
    if (value === null || value === undefined) return "NULL";
    if (value instanceof Date) return timestampLiteral(value.getTime());
    if (Array.isArray(value)) return `[${value.map((item) => this.#literal(item)).join(", ")}]`;
    if (typeof value !== "object") return String(value).replace("e+", "e");
    return `{${Object.entries(value)
      .map(([key, item]) => `${quote(key)}: ${this.#literal(item)}`)
      .join(", ")}}`;
  }
}

/** Some translations repeat their argument, so nesting them doubles the text at each level. */
function bounded(expression: string): string {
  if (expression.length <= MAX_EXPRESSION_LENGTH) return expression;
  throw new QueryError("The query nests functions or indexes too deeply. Name their results with WITH.");
}

function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function isLongList(value: unknown): value is string[] {
  return isStringList(value) && value.length >= LONG_LIST && !value.includes("");
}

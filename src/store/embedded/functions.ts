import { DateTime, Duration } from "luxon";
import { QueryError } from "../errors.js";

/** An argument's Cypher, and its value if it is a string or a map of numbers that is known before the query runs. */
export interface Argument {
  readonly text: string;
  readonly constant?: string | Readonly<Record<string, number>>;
}

/** Gives the engine's spelling of a call, or nothing where the call can stay as it is. */
type Translation = (...args: Argument[]) => string | undefined;

function unary(translate: (argument: string) => string): Translation {
  return (...args) => (args.length === 1 && args[0] !== undefined ? translate(args[0].text) : undefined);
}

export function timestampLiteral(epochMs: number): string {
  return `epoch_ms(${epochMs})`;
}

/** The item at a position that counts from 1, or null, where the engine would fail. */
export function element(list: string, position: string): string {
  const slice = `${list}[${position}:${position}]`;
  return `(CASE WHEN size(${slice}) > 0 THEN list_any_value(${slice}) END)`;
}

function datetime(argument?: Argument): string {
  if (argument === undefined) return timestampLiteral(Date.now());
  const { text, constant } = argument;
  if (constant === undefined) return `CAST(${text} AS TIMESTAMP)`;
  const time =
    typeof constant === "string"
      ? DateTime.fromISO(constant, { zone: "utc" })
      : DateTime.fromObject(constant, { zone: "utc" });
  if (!time.isValid) throw new QueryError(`${JSON.stringify(constant)} is not a valid datetime.`);
  return timestampLiteral(time.toMillis());
}

function duration(argument?: Argument): string | undefined {
  if (argument?.constant === undefined) return undefined;
  const { constant } = argument;
  const span = typeof constant === "string" ? Duration.fromISO(constant) : Duration.fromObject(constant);
  if (!span.isValid) throw new QueryError(`${JSON.stringify(constant)} is not a valid duration.`);
  const { years, quarters, months, ...exact } = span.toObject();
  const wholeMonths = Math.round(Duration.fromObject({ years, quarters, months }).as("months"));
  return `(to_months(${wholeMonths}) + to_milliseconds(${Math.round(Duration.fromObject(exact).toMillis())}))`;
}

/** Neo4j's everyday functions that the engine lacks or defines otherwise, by their names in lower case. */
export const FUNCTIONS: ReadonlyMap<string, Translation> = new Map<string, Translation>([
  ["datetime", datetime],
  ["duration", duration],
  ["date", (x?: Argument) => (x?.constant === undefined ? `CAST(${x?.text ?? datetime()} AS DATE)` : undefined)],
  ["type", unary((x) => `label(${x})`)],
  ["labels", unary((x) => `[label(${x})]`)],
  ["properties", unary((x) => `(${x})`)],
  ["startnode", unary((x) => `start_node(${x})`)],
  ["endnode", unary((x) => `end_node(${x})`)],
  ["tostring", unary((x) => `CAST(${x} AS STRING)`)],
  ["tofloat", unary((x) => `CAST(${x} AS DOUBLE)`)],
  ["tointeger", unary((x) => `CAST(sign(CAST(${x} AS DOUBLE)) * floor(abs(CAST(${x} AS DOUBLE))) AS INT64)`)],
  ["round", unary((x) => `floor(CAST(${x} AS DOUBLE) + 0.5)`)],
  ["sum", unary((x) => `coalesce(sum(${x}), 0)`)],
  ["head", unary((x) => element(`(${x})`, "1"))],
  ["last", unary((x) => element(`(${x})`, "-1"))],
  ["split", (...args) => `string_split(${args.map(({ text }) => text).join(", ")})`],
  [
    "substring",
    (string?: Argument, start?: Argument, length?: Argument) =>
      string && start && `substring(${string.text}, (${start.text}) + 1, ${length?.text ?? `size(${string.text})`})`,
  ],
]);

import { type Command, InvalidArgumentError } from "commander";
import type { Parameters } from "../../store/store.js";
import { withLoom } from "../context.js";
import { asOfOption, parseCount, parseDuration, type RowFormat, rowFormatOption } from "../options.js";
import { plural, warn } from "../output.js";
import { printRows } from "../rows.js";

interface Flags {
  readonly format: RowFormat;
  readonly param?: Parameters;
  readonly maxRows?: number;
  readonly timeout?: number;
}

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function addParameter(assignment: string, parameters: Parameters | undefined): Parameters {
  const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(assignment) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Give it as name=value.");
  return { ...parameters, [name]: parseValue(value) };
}

export function queryCommand(program: Command): void {
  program
    .command("query")
    .description("run read-only Cypher")
    .argument("<cypher>")
    .option("--param <name=value>", "a value for $name: JSON, or else text; may be repeated", addParameter)
    .addOption(rowFormatOption().default(process.stdout.isTTY ? "table" : "json", "table on a terminal, else json"))
    .option("--max-rows <count>", "stop after this many rows (default: 100000)", parseCount)
    .option("--timeout <duration>", "give up after this long (default: 60s)", parseDuration)
    .addOption(asOfOption())
    .action(async (cypher: string, { format, param, maxRows, timeout }: Flags, command: Command) => {
      const result = await withLoom(command, (loom) => loom.query(cypher, param, { maxRows, timeoutMs: timeout }));
      await printRows(result.columns, result.rows, format);
      if (result.truncated) warn(`there are more than these ${plural(result.rows.length, "row")}: raise --max-rows.`);
    });
}

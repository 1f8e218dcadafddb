import { type Command, Option } from "commander";
import { globalsOf } from "../context.js";
import { type RowFormat, rowFormatOption } from "../options.js";
import { say } from "../output.js";
import { printRows } from "../rows.js";

interface Flags {
  readonly corpora: string;
  readonly split: "dev" | "test";
  readonly format: RowFormat;
}

export function evalCommand(program: Command): void {
  program
    .command("eval")
    .description("score the pipeline on public test sets")
    .argument("<task...>", 'platinum, matres and others, or "all"')
    .requiredOption("--corpora <dir>", "the folder of unpacked corpora")
    .addOption(new Option("--split <split>", "tune on dev; report test").choices(["dev", "test"]).default("test"))
    .addOption(rowFormatOption().default("table"))
    .action(async (names: string[], { corpora, split, format }: Flags, command: Command) => {
      const [{ evaluate, TASKS }, { Models }] = await Promise.all([
        import("../../eval/evaluate.js"),
        import("../../encoder/routing.js"),
      ]);
      const models = new Models(globalsOf(command).model, { threads: 1 });
      const rows = [];
      for (const task of names.includes("all") ? Object.keys(TASKS) : names) {
        say(`Scoring ${task}…`);
        const figures = await evaluate(task, models, { corpora, split });
        rows.push(...Object.entries(figures).map(([measure, value]) => ({ task, measure, value })));
      }
      await printRows(["task", "measure", "value"], rows, format);
    });
}

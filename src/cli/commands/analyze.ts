import type { Command } from "commander";
import { tuneV8 } from "../../core/tune-v8.js";
import type { AnalyzeOptions } from "../../library/analyze.js";
import type { AnalysedArticle } from "../../pipeline/graph/index.js";
import { globalsOf } from "../context.js";
import { addSourceOptions, formatOption } from "../options.js";
import { fail, print, warn, write } from "../output.js";
import { articleProgress } from "../progress.js";

interface Flags extends AnalyzeOptions {
  readonly format: "json" | "timeml";
}

function printLine({ article: { url, source, title, updated, partial }, analysis }: AnalysedArticle): Promise<void> {
  const { id, ...found } = analysis;
  return print(JSON.stringify({ id, url, source, title, updated, partial, ...found }));
}

async function printTimeml({ article, analysis }: AnalysedArticle): Promise<void> {
  const { toTimeml } = await import("../../timeml/write.js");
  await write(`${toTimeml(analysis, article.title).trimEnd()}\n`);
}

export function analyzeCommand(program: Command): void {
  addSourceOptions(program.command("analyze"))
    .description("analyse articles with no store: one JSON line each, in order")
    .argument("<source...>", "files, folders, URLs of feeds or pages, or - for standard input")
    .addOption(formatOption("json", "timeml"))
    .option("--all-pairs", "add, for each pair of events, its known order, likeliest relation and causal score")
    .action(async (sources: string[], flags: Flags, command: Command) => {
      tuneV8();
      const { analyze } = await import("../../library/analyze.js");
      const globals = globalsOf(command);
      const progress = articleProgress("analysed");
      let done = 0;
      for await (const result of analyze(sources, { ...flags, ...globals, ignore: [globals.db], onWarning: warn })) {
        if (result instanceof Error) {
          fail(result);
          continue;
        }
        const { id, model, language } = result.analysis;
        if (model === null) warn(`article ${id}: no model reads the language "${language}", so its analysis is empty.`);
        await (flags.format === "timeml" ? printTimeml(result) : printLine(result));
        progress(++done);
      }
    });
}

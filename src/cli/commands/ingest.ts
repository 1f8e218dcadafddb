import type { Command } from "commander";
import type { SourceOptions } from "../../pipeline/sources.js";
import { withLoom } from "../context.js";
import { reporting, summaryOf, warnOfLanguages } from "../ingest-report.js";
import { addSourceOptions } from "../options.js";
import { print, warn } from "../output.js";

export function ingestCommand(program: Command): void {
  addSourceOptions(program.command("ingest"))
    .description("put articles into the graph")
    .argument("<source...>", "files, folders, URLs of feeds or pages, or - for standard input")
    .action(async (sources: string[], flags: SourceOptions, command: Command) => {
      const options = { ...flags, ...reporting("ingested"), onWarning: warn };
      const report = await withLoom(command, (loom) => loom.ingest(sources, options), { create: true });
      warnOfLanguages(report.unsupported);
      await print(summaryOf(report));
    });
}

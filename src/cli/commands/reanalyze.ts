import type { Command } from "commander";
import { withLoom } from "../context.js";
import { reporting } from "../ingest-report.js";
import { print } from "../output.js";

export function reanalyzeCommand(program: Command): void {
  program
    .command("reanalyze")
    .description("analyse again the stored articles that another model analysed")
    .option("--all", "also those that this model analysed")
    .action(async ({ all }: { all?: boolean }, command: Command) => {
      const report = await withLoom(command, (loom) => loom.reanalyze({ all, ...reporting("reanalysed") }));
      await print(`${report.changed} changed, ${report.unchanged} unchanged, ${report.failed} failed`);
    });
}

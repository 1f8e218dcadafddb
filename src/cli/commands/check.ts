import type { Command } from "commander";
import { withLoom } from "../context.js";
import { formatOption } from "../options.js";
import { plural, print, printJson } from "../output.js";
import { articleProgress } from "../progress.js";

export function checkCommand(program: Command): void {
  program
    .command("check")
    .description("check the graph's invariants, and that it equals a rebuild")
    .addOption(formatOption("text", "json"))
    .action(async ({ format }: { format: "text" | "json" }, command: Command) => {
      const report = await withLoom(command, (loom) => loom.check(articleProgress("checked")));
      if (report.problemCount > 0) process.exitCode = 1;
      if (format === "json") return printJson(report);
      const summary = `${plural(report.articles, "article")} checked, ${plural(report.problemCount, "problem")}`;
      await print([...report.problems, summary].join("\n"));
    });
}

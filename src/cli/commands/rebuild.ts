import type { Command } from "commander";
import { withLoom } from "../context.js";
import { plural, print } from "../output.js";
import { articleProgress } from "../progress.js";

export function rebuildCommand(program: Command): void {
  program
    .command("rebuild")
    .description("derive the whole graph again from the stored analyses")
    .action(async (_flags: unknown, command: Command) => {
      const { articles, repaired } = await withLoom(command, (loom) => loom.rebuild(articleProgress("rebuilt")));
      await print(`${plural(articles, "article")} rebuilt, ${plural(repaired, "difference")} repaired`);
    });
}

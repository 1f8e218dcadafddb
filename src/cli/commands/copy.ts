import type { Command } from "commander";
import { closing, withLoom } from "../context.js";
import { plural, print } from "../output.js";
import { articleProgress } from "../progress.js";

export function copyCommand(program: Command): void {
  program
    .command("copy")
    .description("copy the graph to another store, without analysing again")
    .argument("<destination>", "a neo4j:// or bolt:// URL, or a folder")
    .action(async (destination: string, _flags: unknown, command: Command) => {
      const { openStore } = await import("../../store/index.js");
      const { copyGraph } = await import("../../pipeline/graph/index.js");
      const { articles } = await withLoom(command, async ({ store }) =>
        closing(await openStore(destination), (target) => copyGraph(store, target, articleProgress("copied"))),
      );
      await print(`${plural(articles, "article")} copied`);
    });
}

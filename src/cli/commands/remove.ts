import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { withLoom } from "../context.js";
import { fail, plural, print } from "../output.js";

export function removeCommand(program: Command): void {
  program
    .command("remove")
    .description("take articles out of the graph, with everything that rested on them alone")
    .argument("<article...>", "ids or URLs")
    .action(async (articles: string[], _flags: unknown, command: Command) => {
      const { removed, unknown } = await withLoom(command, (loom) => loom.remove(articles));
      for (const article of unknown)
        fail(new InputError(article, "the graph has no such article; if it is still queued, it will be left out."));
      await print(`${plural(removed.length, "article")} removed`);
    });
}

import type { Command } from "commander";
import { globalsOf } from "../context.js";
import { print } from "../output.js";

export function migrateCommand(program: Command): void {
  program
    .command("migrate")
    .description("bring the store's schema up to date, as its first use also does")
    .action(async (_flags: unknown, command: Command) => {
      const { migrate } = await import("../../store/index.js");
      const { format, applied } = await migrate(globalsOf(command).db);
      await print([...applied.map((name) => `applied ${name}`), `the store is at format ${format}`].join("\n"));
    });
}

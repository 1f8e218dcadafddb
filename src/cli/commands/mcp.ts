import type { Command } from "commander";
import { stopSignal, withLoom } from "../context.js";
import { asOfOption } from "../options.js";

export function mcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("answer the same questions as a Model Context Protocol server, over standard input and output")
    .addOption(asOfOption())
    .action(async (_flags: unknown, command: Command) => {
      const { serveOverStdio } = await import("../../mcp/stdio.js");
      await withLoom(command, (loom) => serveOverStdio(loom.store, program.version() ?? "", stopSignal()));
    });
}

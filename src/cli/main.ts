import { setFlagsFromString } from "node:v8";
import { CommanderError } from "commander";
import { EventloomError, messageOf, UsageError } from "../core/errors.js";
import { flush, say } from "./output.js";
import { createProgram } from "./program.js";

function isBrokenPipe(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "EPIPE";
}

function exitStatusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  // The reader has all that it wanted, as with `| head`.
  if (isBrokenPipe(error)) return Number(process.exitCode ?? 0);
  const unforeseen = error instanceof Error && !(error instanceof EventloomError) && !("syscall" in error);
  say(`error: ${unforeseen ? error.stack : messageOf(error)}`);
  return error instanceof UsageError ? 2 : 1;
}

// Left alone, V8 lets the heap grow to four times what is live before it collects.
setFlagsFromString("--heap-growing-percent=50");

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitStatusOf(error);
}
await flush();
// An open standard input or a half-closed connection must not outlive the command.
process.exit();

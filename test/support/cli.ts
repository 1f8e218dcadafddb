import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { CliProcess, type CliResult } from "../../scripts/cli-process.js";
import { temporaryFolder } from "./stores.js";

function withoutProgress(result: CliResult): CliResult {
  return { ...result, stderr: result.stderr.replace(/^.* a second\)\n/gm, "") };
}

/** The command line, run from source in an empty folder. What a test leaves running is killed when it ends. */
export class TestCli {
  readonly folder = temporaryFolder();

  constructor(private readonly env: NodeJS.ProcessEnv = {}) {}

  start(...args: string[]): CliProcess {
    const started = new CliProcess(args, { env: this.env, cwd: this.folder, fromSource: true });
    onTestFinished(async () => void (await started.stop("SIGKILL")));
    return started;
  }

  /** Lines of progress are left out, since it depends on the machine's speed whether there are any. */
  async run(...args: string[]): Promise<CliResult> {
    return withoutProgress(await this.start(...args).ended);
  }

  /** The parsed output of a command that must succeed. */
  async json(...args: string[]) {
    const { status, stdout, stderr } = await this.run(...args, "--format", "json");
    if (status !== 0) throw new Error(`eventloom ${args[0]} exited with ${status}:\n${stderr}`);
    return JSON.parse(stdout);
  }

  /** Writes a file into the folder, from text or from JSON lines, and returns its name. */
  file(name: string, content: string | readonly object[]): string {
    writeFileSync(join(this.folder, name), typeof content === "string" ? content : toJsonLines(content));
    return name;
  }
}

export function toJsonLines(records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export function story(id: string, text = `Heavy rain flooded the town of Dover ${id} on Monday.`) {
  return { id, title: `Story ${id}`, published: "2024-03-05T12:00:00Z", language: "en", text };
}

export function stories(count: number) {
  return Array.from({ length: count }, (_, index) => story(`s${index}`));
}

/** Retries until the assertions in it hold. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 150_000, interval: 100 });
}

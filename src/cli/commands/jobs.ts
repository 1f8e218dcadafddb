import type { Command } from "commander";
import { InputError, UsageError } from "../../core/errors.js";
import { redact } from "../../core/redact.js";
import type { FailureAction } from "../../queue/failures.js";
import { redisOf } from "../context.js";
import { type RowFormat, rowFormatOption } from "../options.js";
import { fail, plural, print } from "../output.js";
import { printRows } from "../rows.js";

async function list({ format }: { format: RowFormat }, command: Command): Promise<void> {
  const { withQueues } = await import("../../queue/queues.js");
  const { listFailures } = await import("../../queue/failures.js");
  const failures = await withQueues(redisOf(command), listFailures);
  const rows = failures.map((failure) => ({ ...failure, reason: redact(failure.reason) }));
  await printRows(["job", "queue", "subject", "failed", "attempts", "reason"], rows, format);
}

function addAction(jobs: Command, action: FailureAction, description: string, done: string): void {
  jobs
    .command(action)
    .description(description)
    .argument("[job...]", "ids from `jobs list`")
    .option("--all", "every failed job")
    .action(async (ids: string[], { all = false }: { all?: boolean }, command: Command) => {
      if (all === ids.length > 0) throw new UsageError("Give either the jobs' ids or --all.");
      const { withQueues } = await import("../../queue/queues.js");
      const { actOnFailures } = await import("../../queue/failures.js");
      const found = await withQueues(redisOf(command), (queues) => actOnFailures(queues, action, ids));
      for (const id of ids) if (!found.includes(id)) fail(new InputError(id, "there is no such failed job."));
      await print(`${plural(found.length, "job")} ${done}`);
    });
}

export function jobsCommand(program: Command): void {
  const jobs = program.command("jobs").description("list, retry or discard failed jobs");
  jobs
    .command("list", { isDefault: true })
    .description("list the failed jobs, each with its cause")
    .addOption(rowFormatOption())
    .action(list);
  addAction(jobs, "retry", "queue failed jobs again", "queued again");
  addAction(jobs, "discard", "delete failed jobs", "discarded");
}

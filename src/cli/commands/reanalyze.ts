import type { Command } from "commander";
import { tuneV8 } from "../../core/tune-v8.js";
import type { IngestReport } from "../../pipeline/report.js";
import { globalsOf, withLoom } from "../context.js";
import { reporting } from "../ingest-report.js";
import { print, warn } from "../output.js";

function reanalyze(all: boolean | undefined, command: Command): Promise<IngestReport> {
  tuneV8();
  const { redis, model } = globalsOf(command);
  const options = { all, ...reporting("reanalysed") };
  return withLoom(command, async (loom) => {
    if (redis === undefined) return loom.reanalyze(options);
    const { withQueues } = await import("../../queue/queues.js");
    const { enqueueOutdated } = await import("../../queue/enqueue.js");
    return withQueues(redis, (queues) =>
      enqueueOutdated(loom.graph, queues, { ...options, model, wait: true, onWarning: warn }),
    );
  });
}

export function reanalyzeCommand(program: Command): void {
  program
    .command("reanalyze")
    .description("analyse the stored articles whose language has a new model; with --redis, on the workers")
    .option("--all", "also those whose model is unchanged")
    .action(async ({ all }: { all?: boolean }, command: Command) => {
      const report = await reanalyze(all, command);
      await print(`${report.changed} changed, ${report.unchanged} unchanged, ${report.failed} failed`);
    });
}

import { existsSync } from "node:fs";
import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { tuneV8 } from "../../core/tune-v8.js";
import type { FetchOptions } from "../../feeds/index.js";
import type { Eventloom, IngestOptions } from "../../library/eventloom.js";
import type { IngestReport } from "../../pipeline/report.js";
import { globalsOf, withLoom } from "../context.js";
import { reporting, summaryOf, warnOfLanguages } from "../ingest-report.js";
import { addSourceOptions, formatOption, parseCount, pollEveryOption } from "../options.js";
import { print, printJson, warn } from "../output.js";

interface Flags extends FetchOptions {
  readonly wait?: boolean;
  readonly maxQueued?: number;
  readonly watch?: boolean;
  readonly pollEvery?: number;
  readonly format: "text" | "json";
}

async function ingestThroughQueue(
  sources: readonly string[],
  options: Flags & IngestOptions,
  redis: string,
  command: Command,
): Promise<IngestReport> {
  const { withQueues } = await import("../../queue/queues.js");
  const { enqueue } = await import("../../queue/enqueue.js");
  const { readInputs } = await import("../../pipeline/sources.js");
  const { db } = globalsOf(command);
  return withQueues(redis, (queues) => {
    const inputs = readInputs(sources, { ...options, ignore: [db] });
    const send = (loom?: Eventloom): Promise<IngestReport> =>
      enqueue(inputs, queues, { ...options, graph: loom?.graph, explicit: true });
    // The store only spares the workers what it has already, so a machine that has none can still queue.
    return db.includes("://") || existsSync(db) ? withLoom(command, send, { create: true }) : send();
  });
}

async function run(sources: string[], flags: Flags, command: Command): Promise<void> {
  tuneV8();
  const { redis } = globalsOf(command);
  const options = { ...flags, ...reporting("ingested"), onWarning: warn };
  if (flags.wait && redis === undefined) throw new UsageError("--wait follows queued work: give --redis too.");
  if (flags.watch) {
    if (redis !== undefined)
      throw new UsageError("--watch polls with no queue. With Redis, use `feeds add` and `worker`.");
    const { watch } = await import("../watch.js");
    return withLoom(command, (loom) => watch(loom, sources, { ...options, intervalMs: flags.pollEvery }), {
      create: true,
    });
  }
  if (sources.length === 0) throw new UsageError("Name what to ingest: files, folders, URLs, or - for standard input.");
  const report = await (redis === undefined
    ? withLoom(command, (loom) => loom.ingest(sources, options), { create: true, mayBlock: true })
    : ingestThroughQueue(sources, options, redis, command));
  warnOfLanguages(report.unsupported);
  const errors = report.errors.map(({ input, reason }) => ({ input, reason }));
  await (flags.format === "json" ? printJson({ ...report, errors }) : print(summaryOf(report)));
}

export function ingestCommand(program: Command): void {
  addSourceOptions(program.command("ingest"))
    .description("put articles into the graph")
    .argument("[source...]", "files, folders, URLs of feeds or pages, or - for standard input")
    .addOption(formatOption("text", "json"))
    .option("--wait", "with --redis: follow the queued articles until they are stored")
    .option("--max-queued <count>", "with --redis: hold back while this many are waiting (default: 10000)", parseCount)
    .option("--watch", "keep polling the registered feeds, to which the URLs given are added")
    .addOption(pollEveryOption())
    .action(run);
}

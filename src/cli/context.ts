import type { Command } from "commander";
import { UsageError } from "../core/errors.js";
import { DEFAULT_DB } from "../library/defaults.js";
import type { Eventloom, OpenOptions } from "../library/eventloom.js";

export interface GlobalOptions {
  readonly db: string;
  readonly redis?: string;
  readonly model?: string;
  readonly analysers?: number;
}

/** An empty value, as from a variable that is set to nothing, counts as none. */
export function globalsOf(command: Command): GlobalOptions {
  const { db, redis, model, analysers } = command.optsWithGlobals<GlobalOptions>();
  return { db: db || DEFAULT_DB, redis: redis || undefined, model: model || undefined, analysers };
}

export function redisOf(command: Command): string {
  const { redis } = globalsOf(command);
  if (redis === undefined) throw new UsageError("This needs the queue: give --redis URL, or set EVENTLOOM_REDIS.");
  return redis;
}

/** Runs `work`, and closes the resource whatever happens. */
export async function closing<R extends { close(): Promise<void> }, T>(
  resource: R,
  work: (resource: R) => Promise<T>,
): Promise<T> {
  try {
    return await work(resource);
  } finally {
    await resource.close();
  }
}

/**
 * Runs `work` on the graph that the command names: as it was on the date of `--as-of`, if it has that option. Only
 * commands that add something should `create` a store, so that a mistyped `--db` is an error.
 */
export async function withLoom<T>(
  command: Command,
  work: (loom: Eventloom) => Promise<T>,
  options: Pick<OpenOptions, "create" | "memoryMb" | "mayBlock"> = {},
): Promise<T> {
  const { Eventloom } = await import("../library/eventloom.js");
  const { asOf } = command.opts<{ asOf?: Date }>();
  return closing(await Eventloom.open({ ...globalsOf(command), create: false, ...options }), async (loom) =>
    asOf === undefined ? work(loom) : closing(await loom.asOf(asOf), work),
  );
}

/** Aborts on the first SIGINT or SIGTERM, for work that winds down by itself. A second signal ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const signals = ["SIGINT", "SIGTERM"];
  function stop(): void {
    for (const signal of signals) process.off(signal, stop);
    controller.abort();
  }
  for (const signal of signals) process.on(signal, stop);
  return controller.signal;
}

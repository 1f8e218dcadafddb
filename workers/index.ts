import { once, setMaxListeners } from "node:events";
import { UsageError } from "../src/core/errors.js";
import { withDeadline } from "../src/core/waiting.js";
import { Models } from "../src/encoder/routing.js";
import type { PollOptions } from "../src/feeds/index.js";
import { type AnalyserOptions, AnalyserPool } from "../src/pipeline/analysers/pool.js";
import type { Target } from "../src/pipeline/write.js";
import { connectPatiently } from "../src/queue/connection.js";
import type { QueueName } from "../src/queue/names.js";
import { Queues } from "../src/queue/queues.js";
import type { DumpOptions } from "./export.js";
import { type HealthOptions, serveHealth } from "./health.js";
import { Metrics } from "./metrics.js";
import type { Context, Role } from "./role.js";
import { runRole } from "./run-role.js";

export interface WorkerOptions extends AnalyserOptions, Pick<Context, "lockMs" | "log" | "stopping"> {
  readonly roles: readonly QueueName[];
  readonly redis: string;
  readonly db: string;
  readonly poll: PollOptions;
  readonly dump?: DumpOptions;
  readonly health?: HealthOptions;
}

const GRACE_MS = 20_000;
/** With Redis gone no job can be marked as done, so there is little to wait for. */
const GRACE_WITHOUT_REDIS_MS = 1000;
const CLOSE_MS = 3000;

async function openTarget(db: string): Promise<Target> {
  const { openUpgraded } = await import("../src/pipeline/open.js");
  const { GraphWriter } = await import("../src/pipeline/graph/index.js");
  const store = await openUpgraded(db);
  return { store, graph: new GraphWriter(store) };
}

/** What the roles of one process share. The store is opened by the first that asks for it. */
interface Shared {
  readonly context: Context;
  readonly pool: AnalyserPool;
  target(): Promise<Target>;
}

// Each role's code is loaded only where it runs, so an analyser loads no database.
const ROLES: Record<QueueName, (shared: Shared, options: WorkerOptions) => Promise<Role<unknown>>> = {
  async poll({ context, target }, { poll }) {
    return (await import("./poll.js")).pollRole(context, await target(), poll);
  },
  async analyse({ context, pool }, { model }) {
    // This throws for a bad model, with which the worker would fail every job that it took.
    const models = Object.fromEntries(new Models(model).ids());
    context.log.info("analysing", { model: models.en, models, analysers: pool.size });
    return (await import("./analyse.js")).analyseRole(context, pool);
  },
  async write({ context, target }) {
    return (await import("./write.js")).writeRole(context, await target());
  },
  async export({ context, target }, { dump }) {
    if (dump === undefined) throw new UsageError("The export role needs --export-file.");
    return (await import("./export.js")).exportRole(context, (await target()).store, dump);
  },
};

async function windDown(running: Promise<unknown>, { queues, log, stopping }: Context): Promise<void> {
  if (!stopping.aborted) await Promise.race([running, once(stopping, "abort")]);
  log.info("stopping");
  const graceMs = queues.redis.status === "ready" ? GRACE_MS : GRACE_WITHOUT_REDIS_MS;
  await withDeadline(running, graceMs, () => new Error("they will be run again")).catch((error) =>
    log.warn("some jobs may be unfinished", { error }),
  );
}

/** Works the given queues until `stopping` aborts, then ends within 25 seconds whatever state the servers are in. */
export async function runWorkers(options: WorkerOptions): Promise<void> {
  const { roles, lockMs, log, stopping } = options;
  // Every job that is held back listens to it.
  setMaxListeners(0, stopping);
  const redis = await connectPatiently(options.redis, log, stopping);
  if (redis === undefined) return;
  const context = { queues: new Queues(redis), log, metrics: new Metrics(), lockMs, stopping };
  const pool = new AnalyserPool(options);
  let opened: Promise<Target> | undefined;
  const shared = { context, pool, target: () => (opened ??= openTarget(options.db)) };
  const closers: (() => unknown)[] = [
    () => context.queues.close(),
    () => pool.close(),
    async () => (await opened)?.store.close(),
  ];
  try {
    const workers = await Promise.all(roles.map(async (name) => ({ name, role: await ROLES[name](shared, options) })));
    const server = options.health && (await serveHealth(options.health, context, (await opened)?.store));
    closers.push(() => server?.close());
    log.info("started", { roles, pid: process.pid });
    await windDown(Promise.all(workers.map(({ name, role }) => runRole(name, role, context))), context);
  } finally {
    const closed = Promise.allSettled(closers.map(async (close) => close()));
    await withDeadline(closed, CLOSE_MS, () => new Error("no answer")).catch((error) =>
      log.warn("a connection did not close", { error }),
    );
  }
}

import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import type { Article } from "../core/article.js";
import { pause } from "../core/waiting.js";
import type { GraphWriter } from "../pipeline/graph/index.js";
import type { DeliveryOptions } from "../pipeline/ingest.js";
import { type IngestReport, Tally } from "../pipeline/report.js";
import { screen } from "../pipeline/screen.js";
import type { Input } from "../pipeline/sources.js";
import { arePending, markPending } from "./pending.js";
import type { Queues } from "./queues.js";
import { Follower } from "./receipts.js";

export interface EnqueueOptions extends DeliveryOptions {
  /** With it, articles that are stored already are not queued. */
  readonly graph?: GraphWriter;
  /** Follow the jobs to their ends, and report their outcomes. */
  readonly wait?: boolean;
  /** Hold back while this many articles are waiting for an analyser. */
  readonly maxQueued?: number;
  readonly onWarning?: (message: string) => void;
  readonly signal?: AbortSignal;
}

const MAX_QUEUED = 10_000;
const LOOK_AGAIN_MS = 500;

/** Waits until fewer than `limit` jobs are waiting, or the signal aborts. This is what bounds Redis's memory. */
export async function roomIn(
  queue: Pick<Queue, "count">,
  limit: number,
  signal?: AbortSignal,
  onFull?: () => void,
): Promise<void> {
  while (!signal?.aborted && (await queue.count()) >= limit) {
    onFull?.();
    await pause(LOOK_AGAIN_MS, signal);
  }
}

/** Hands articles to the workers. Every job has a new id, so no earlier job for the article can swallow it. */
export async function enqueue(
  inputs: AsyncIterable<Input>,
  queues: Queues,
  options: EnqueueOptions,
): Promise<IngestReport> {
  const { graph, explicit, wait, maxQueued = MAX_QUEUED, signal } = options;
  const tally = new Tally(options);
  const run = randomUUID();
  const follower = wait
    ? new Follower(queues, run, (outcome) => tally.countQueued(outcome), options.onWarning)
    : undefined;
  let jobs = 0;
  let warned = false;

  function warnOnce(): void {
    if (!warned) options.onWarning?.("the queue is full: the rest goes in as the workers make room.");
    warned = true;
  }

  async function add(articles: readonly Article[]): Promise<void> {
    const stamps = await markPending(
      queues.redis,
      articles.map(({ id }) => id),
    );
    const batch = articles.map((article, index) => ({
      name: "article",
      data: { article, learned: stamps[index] as number, explicit, ...(wait && { run }) },
      opts: { jobId: `${run}-${++jobs}` },
    }));
    await queues.analyse.addBulk(batch);
    for (const { data, opts } of batch) {
      tally.count({ status: "queued" });
      follower?.add(opts.jobId, data.article.id);
    }
  }

  let complete = false;
  async function addAll(): Promise<void> {
    const underWay = (ids: readonly string[]): Promise<boolean[]> => arePending(queues.redis, ids);
    for await (const articles of screen(inputs, { graph, explicit, underWay }, tally)) {
      await roomIn(queues.analyse, maxQueued, signal, warnOnce);
      signal?.throwIfAborted();
      await add(articles);
    }
    complete = true;
  }

  const ended = new AbortController();
  try {
    await Promise.all([addAll(), follower?.follow(() => complete, ended.signal)]);
  } finally {
    ended.abort();
  }
  return tally.report;
}

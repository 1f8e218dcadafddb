import type { Redis } from "ioredis";
import { InputError } from "../core/errors.js";
import { plural } from "../core/plural.js";
import { pause } from "../core/waiting.js";
import type { Outcome } from "../pipeline/report.js";
import { PREFIX } from "./names.js";
import type { Queues } from "./queues.js";

// Finished jobs are deleted at once, so the writer leaves the outcomes for a waiting run in a hash, by job id.

/** A waiting run collects its receipts several times a second. They expire in case it was killed. */
const KEPT_SECONDS = 86_400;
const COLLECT_EVERY_MS = 200;
const COLLECTIONS_PER_INQUIRY = 5;
const JOBS_PER_INQUIRY = 20;
const QUIET_MS = 30_000;

function keyOf(run: string): string {
  return `${PREFIX}:receipts:${run}`;
}

export interface Receipt {
  readonly run: string;
  readonly job: string;
  readonly outcome: Outcome;
}

/** A job that ran twice keeps its first outcome: the second is always "unchanged". */
export async function leaveReceipts(redis: Redis, receipts: readonly Receipt[]): Promise<void> {
  await Promise.all([
    ...receipts.map(({ run, job, outcome }) => redis.hsetnx(keyOf(run), job, JSON.stringify(outcome))),
    ...[...new Set(receipts.map(({ run }) => run))].map((run) => redis.expire(keyOf(run), KEPT_SECONDS)),
  ]);
}

/** Follows the jobs of one run to their ends. */
export class Follower {
  /** Job ids, oldest first, and their articles' ids. */
  private readonly open = new Map<string, string>();
  private collections = 0;
  private lastNews = Date.now();

  constructor(
    private readonly queues: Queues,
    private readonly run: string,
    private readonly onEnd: (outcome: Outcome | InputError) => void,
    private readonly onWarning?: (message: string) => void,
  ) {}

  /** Call it as soon as the job is in the queue. */
  add(job: string, article: string): void {
    this.open.set(job, article);
  }

  /** Resolves when `isComplete` says that no more jobs will be added, and all have ended. */
  async follow(isComplete: () => boolean, signal: AbortSignal): Promise<void> {
    while (!signal.aborted && (!isComplete() || this.open.size > 0)) {
      await pause(COLLECT_EVERY_MS, signal);
      await this.collect();
      if (++this.collections % COLLECTIONS_PER_INQUIRY === 0) await this.inquire();
      this.warnIfQuiet();
    }
    await this.queues.redis.del(keyOf(this.run));
  }

  private end(job: string, outcome: Outcome | InputError): void {
    if (this.open.delete(job)) this.onEnd(outcome);
    this.lastNews = Date.now();
  }

  private warnIfQuiet(): void {
    const quiet = Date.now() - this.lastNews >= QUIET_MS;
    if (quiet) this.onWarning?.(`${plural(this.open.size, "article")} still queued. Is \`eventloom worker\` running?`);
    if (quiet || this.open.size === 0) this.lastNews = Date.now();
  }

  private async collect(): Promise<void> {
    const { redis } = this.queues;
    const receipts = Object.entries(await redis.hgetall(keyOf(this.run))).filter(([job]) => this.open.has(job));
    for (const [job, outcome] of receipts) this.end(job, JSON.parse(outcome));
    if (receipts.length > 0) await redis.call("HDEL", [keyOf(this.run), ...receipts.map(([job]) => job)]);
  }

  /** A failed job leaves no receipt. Jobs run oldest first, so it soon stands at the front of those still open. */
  private async inquire(): Promise<void> {
    let alive = 0;
    for (const [job, article] of this.open) {
      const reason = await this.whyDead(job);
      if (reason !== undefined) this.end(job, new InputError(`article ${article}`, reason));
      else if (++alive === JOBS_PER_INQUIRY) return;
    }
  }

  /** Looks in the order in which a job moves, each step being made before the last is erased, so none slips past. */
  private async whyDead(id: string): Promise<string | undefined> {
    for (const queue of [this.queues.analyse, this.queues.write]) {
      const state = await queue.getJobState(id);
      if (state === "failed") return (await queue.getJob(id))?.failedReason;
      if (state !== "unknown") return undefined;
    }
    if (await this.queues.redis.hexists(keyOf(this.run), id)) return undefined;
    return "Redis no longer has its job. Ingest it again.";
  }
}

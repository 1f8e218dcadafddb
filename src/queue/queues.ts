import { type DefaultJobOptions, Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Analysis } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import { connect, unreachable } from "./connection.js";
import { PREFIX, QUEUE_NAMES, type QueueName } from "./names.js";

export interface AnalyseJob {
  readonly article: Article;
  /** When it was queued, in epoch milliseconds. This orders an article's edits and its removal; arrival does not. */
  readonly learned: number;
  readonly explicit: boolean;
  /** The run that is waiting to hear its outcome, if one is. */
  readonly run?: string;
}

/** It has the id of its analyse job. */
export interface WriteJob extends AnalyseJob {
  /** The text travels once, in `article`. */
  readonly analysis: Omit<Analysis, "text">;
}

export interface PollJob {
  readonly feed: string;
}

export const FAILURES_KEPT = { count: 5000, age: 30 * 86_400 };

const RETRIED: DefaultJobOptions = {
  attempts: 5,
  backoff: { type: "exponential", delay: 2000, jitter: 0.25 },
  removeOnComplete: true,
  removeOnFail: FAILURES_KEPT,
  stackTraceLimit: 1,
};
/** A feed that stays due is queued again anyway. */
const POLLED: DefaultJobOptions = { ...RETRIED, removeOnFail: { ...FAILURES_KEPT, count: 100 } };
const EVENTS_KEPT = 100;

/** The four queues, on one connection, which closes with them. */
export class Queues {
  readonly poll: Queue<PollJob>;
  readonly analyse: Queue<AnalyseJob>;
  readonly write: Queue<WriteJob>;
  readonly export: Queue<object>;

  constructor(readonly redis: Redis) {
    this.poll = this.open("poll", POLLED);
    this.analyse = this.open("analyse", RETRIED);
    this.write = this.open("write", RETRIED);
    this.export = this.open("export", POLLED);
  }

  async close(): Promise<void> {
    await Promise.all(QUEUE_NAMES.map((name) => this[name].close()));
    this.redis.disconnect();
  }

  private open<Data>(name: QueueName, defaultJobOptions: DefaultJobOptions): Queue<Data> {
    const streams = { events: { maxLen: EVENTS_KEPT } };
    const queue = new Queue<Data>(name, { connection: this.redis, prefix: PREFIX, defaultJobOptions, streams });
    // These are the connection's errors over again, and it reports them itself.
    return queue.on("error", () => {});
  }
}

/** Runs a command's work on the queues. */
export async function withQueues<T>(url: string, work: (queues: Queues) => Promise<T>): Promise<T> {
  const queues = new Queues(await connect(url));
  try {
    return await work(queues);
  } catch (error) {
    throw queues.redis.status === "end" ? unreachable(url, "the connection was lost") : error;
  } finally {
    await queues.close();
  }
}

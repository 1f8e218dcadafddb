import type { Job } from "bullmq";
import type { Queues } from "../src/queue/queues.js";
import type { Log } from "./log.js";
import type { Metrics } from "./metrics.js";

export interface Context {
  readonly queues: Queues;
  readonly log: Log;
  readonly metrics: Metrics;
  /** How long a worker may be silent before its jobs go to another. */
  readonly lockMs: number;
  /** Aborts when the process has been asked to stop. Jobs under way should end soon. */
  readonly stopping: AbortSignal;
}

/** How the jobs of one queue are worked. */
export interface Role<Data> {
  readonly concurrency: number;
  process(job: Job<Data>): Promise<void>;
  /** Puts the role's own jobs in the queue. It is called over and over, so Redis may lose them with no harm. */
  readonly schedule?: { readonly everyMs: number; run(): Promise<void> };
}

import type { Queue } from "bullmq";
import { QUEUE_NAMES, type QueueName } from "./names.js";
import type { Queues } from "./queues.js";

export interface QueueStatus {
  readonly queue: QueueName;
  readonly waiting: number;
  readonly active: number;
  /** Waiting for a retry, or for its scheduled time. */
  readonly delayed: number;
  readonly failed: number;
  /** How long the job that is next in line has been waiting. */
  readonly lagSeconds: number;
}

async function statusOf(name: QueueName, queue: Queue): Promise<QueueStatus> {
  const [{ waiting = 0, active = 0, delayed = 0, failed = 0 }, [next]] = await Promise.all([
    queue.getJobCounts("waiting", "active", "delayed", "failed"),
    queue.getJobs("waiting", 0, 0, true),
  ]);
  const lagMs = next === undefined ? 0 : Date.now() - next.timestamp - (next.opts.delay ?? 0);
  return { queue: name, waiting, active, delayed, failed, lagSeconds: Math.max(0, Math.round(lagMs / 1000)) };
}

export function queueStatus(queues: Queues): Promise<QueueStatus[]> {
  return Promise.all(QUEUE_NAMES.map((name) => statusOf(name, queues[name] as Queue)));
}

import type { Job, Queue } from "bullmq";
import { QUEUE_NAMES, type QueueName } from "./names.js";
import type { AnalyseJob, PollJob, Queues } from "./queues.js";

export type AnyJob = Job<Partial<AnalyseJob & PollJob>>;

export interface Failure {
  readonly job: string;
  readonly queue: QueueName;
  readonly subject: string;
  readonly failed: Date;
  readonly attempts: number;
  readonly reason: string;
}

const PAGE = 100;

/** The article or feed that a job is about. */
export function subjectOf({ data }: AnyJob): string {
  if (data.article !== undefined) return `article ${data.article.id}`;
  return data.feed === undefined ? "the dump" : `feed ${data.feed}`;
}

/** The ids are taken first, so the caller may retry or delete jobs as they come. */
async function* failedJobs(queues: Queues, only?: ReadonlySet<string>): AsyncGenerator<AnyJob> {
  for (const name of QUEUE_NAMES) {
    const queue = queues[name] as Queue;
    const ids = (await queue.getRanges(["failed"], 0, -1, true)).filter((id) => only?.has(id) ?? true);
    for (let start = 0; start < ids.length; start += PAGE) {
      const jobs = await Promise.all(ids.slice(start, start + PAGE).map((id) => queue.getJob(id)));
      yield* jobs.filter((job) => job !== undefined);
    }
  }
}

/** The jobs that have run out of attempts. */
export async function listFailures(queues: Queues): Promise<Failure[]> {
  const failures: Failure[] = [];
  for await (const job of failedJobs(queues)) {
    failures.push({
      job: String(job.id),
      queue: job.queueName as QueueName,
      subject: subjectOf(job),
      failed: new Date(job.finishedOn ?? job.timestamp),
      attempts: job.attemptsMade,
      reason: job.failedReason,
    });
  }
  return failures;
}

const ACTIONS = {
  retry: (job: AnyJob) => job.retry("failed", { resetAttemptsMade: true, resetAttemptsStarted: true }),
  discard: (job: AnyJob) => job.remove(),
};
export type FailureAction = keyof typeof ACTIONS;

/** Retries or discards the failed jobs with these ids, or all if there are none. Returns the ids that it acted on. */
export async function actOnFailures(queues: Queues, action: FailureAction, ids: readonly string[]): Promise<string[]> {
  const done: string[] = [];
  for await (const job of failedJobs(queues, ids.length > 0 ? new Set(ids) : undefined)) {
    await ACTIONS[action](job);
    done.push(String(job.id));
  }
  return done;
}

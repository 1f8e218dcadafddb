import { Worker } from "bullmq";
import { pause } from "../src/core/waiting.js";
import { type AnyJob, subjectOf } from "../src/queue/failures.js";
import { PREFIX, type QueueName } from "../src/queue/names.js";
import type { Context, Role } from "./role.js";

/** A job outlives this many deaths of its worker. An article that crashes its analyser takes no worker with it. */
const STALLS_ALLOWED = 25;

async function keepScheduling({ schedule }: Role<unknown>, { log, stopping }: Context): Promise<void> {
  while (schedule !== undefined && !stopping.aborted) {
    await schedule.run().catch((error) => log.trouble("cannot schedule jobs", error));
    await pause(schedule.everyMs, stopping);
  }
}

function observe(worker: Worker, queue: QueueName, { queues, log, metrics }: Context): void {
  worker.on("completed", () => metrics.countJob(queue, "completed"));
  worker.on("failed", (job: AnyJob | undefined, error) => {
    const final = job?.finishedOn != null;
    const fields = { queue, job: job?.id, subject: job && subjectOf(job), attempts: job?.attemptsMade, error };
    metrics.countJob(queue, final ? "failed" : "retried");
    if (final) log.error("a job failed", fields);
    else log.warn("a job will be retried", fields);
  });
  worker.on("stalled", (job) => log.warn("took back a job from a worker that stopped answering", { queue, job }));
  worker.on("error", (error) => {
    if (queues.redis.status === "ready") log.trouble("trouble with the queue", error);
  });
}

/** Works a queue until the process is asked to stop, and resolves when the jobs under way have ended. */
export async function runRole(name: QueueName, role: Role<unknown>, context: Context): Promise<void> {
  const worker = new Worker(name, (job) => role.process(job), {
    connection: context.queues.redis,
    prefix: PREFIX,
    concurrency: role.concurrency,
    lockDuration: context.lockMs,
    stalledInterval: context.lockMs,
    maxStalledCount: STALLS_ALLOWED,
    autorun: false,
  });
  observe(worker, name, context);
  void keepScheduling(role, context);
  context.stopping.addEventListener("abort", () => worker.close());
  if (!context.stopping.aborted) await worker.run();
  await worker.close();
}

import type { PollOptions } from "../src/feeds/index.js";
import { FeedRegistry, isDue } from "../src/pipeline/feed-registry.js";
import { type Deliver, FEEDS_AT_ONCE, lookEveryMs, pollIfDue } from "../src/pipeline/poll.js";
import type { Target } from "../src/pipeline/write.js";
import { enqueue } from "../src/queue/enqueue.js";
import type { PollJob } from "../src/queue/queues.js";
import type { Context, Role } from "./role.js";

/** Queues a job for each feed that is due, and works those jobs. */
export function pollRole(
  { queues, log, stopping }: Context,
  { store, graph }: Target,
  given: PollOptions,
): Role<PollJob> {
  const registry = new FeedRegistry(store);
  const options = { ...given, signal: stopping, onWarning: (message: string) => log.warn(message) };
  const deliver: Deliver = (articles) => enqueue(articles, queues, { ...options, graph, explicit: false });
  return {
    concurrency: FEEDS_AT_ONCE,
    schedule: {
      everyMs: lookEveryMs(options),
      async run() {
        const due = (await registry.list()).filter(isDue);
        await queues.poll.addBulk(
          due.map(({ id }) => ({ name: "feed", data: { feed: id }, opts: { deduplication: { id } } })),
        );
      },
    },
    async process({ data }) {
      const polled = await pollIfDue(registry, data.feed, deliver, options).catch((error) => {
        // A poll that is cut short leaves its feed due.
        if (!stopping.aborted) throw error;
      });
      if (polled === undefined) return;
      const { feed, report, errors } = polled;
      for (const error of errors) log.warn("a feed or its item could not be read", { feed: feed.url, error });
      log.info("polled a feed", { feed: feed.url, queued: report.queued, errors: errors.length });
    },
  };
}

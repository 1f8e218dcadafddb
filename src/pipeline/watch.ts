import { Readable } from "node:stream";
import { pause } from "../core/waiting.js";
import type { PollOptions } from "../feeds/index.js";
import { type FeedRegistry, isDue } from "./feed-registry.js";
import { ingest, type Pipeline } from "./ingest.js";
import { type Deliver, FEEDS_AT_ONCE, lookEveryMs, type Polled, pollIfDue } from "./poll.js";

export interface WatchOptions extends PollOptions {
  readonly signal: AbortSignal;
  readonly onPoll?: (polled: Polled) => void;
  /** Hears of a failure of the store or the analysers. The feeds that it hit are tried again. */
  readonly onFailure?: (error: unknown) => void;
}

/** Keeps a feed from being fetched over and over while its articles cannot be stored. */
const REST_AFTER_FAILURE_MS = 60_000;

/** Polls the registered feeds into the graph, with no queue, until the signal aborts. */
export async function watchFeeds(registry: FeedRegistry, pipeline: Pipeline, options: WatchOptions): Promise<void> {
  const { signal, onPoll, onFailure, intervalMs = Infinity } = options;
  const deliver: Deliver = (articles) => ingest(articles, pipeline, { explicit: false });
  const active = new Set<string>();

  async function* dueIds(): AsyncGenerator<string> {
    while (!signal.aborted) {
      const feeds = await registry.list().catch((error) => void onFailure?.(error));
      for (const feed of feeds ?? []) {
        if (!isDue(feed) || active.has(feed.id)) continue;
        active.add(feed.id);
        yield feed.id;
      }
      await pause(lookEveryMs(options), signal);
    }
  }

  async function poll(id: string): Promise<void> {
    if (signal.aborted) return;
    try {
      const polled = await pollIfDue(registry, id, deliver, options);
      if (polled !== undefined) onPoll?.(polled);
    } catch (error) {
      if (!signal.aborted) onFailure?.(error);
      await pause(Math.min(intervalMs, REST_AFTER_FAILURE_MS), signal);
    }
    active.delete(id);
  }

  await Readable.from(dueIds()).forEach(poll, { concurrency: FEEDS_AT_ONCE });
}

import type { Feed } from "../src/pipeline/feed-registry.js";
import type { QueueName } from "../src/queue/names.js";
import type { QueueStatus } from "../src/queue/status.js";

/** Labels in Prometheus's spelling, and a value. No label holds a user's text, so none needs escaping. */
type Sample = readonly [labels: string, value: number];

function family(name: string, type: "counter" | "gauge", help: string, samples: Iterable<Sample>): string {
  const lines = [...samples].map(([labels, value]) => `eventloom_${name}${labels && `{${labels}}`} ${value}\n`);
  return `# HELP eventloom_${name} ${help}\n# TYPE eventloom_${name} ${type}\n${lines.join("")}`;
}

function increment(counts: Map<string, number>, labels: string): void {
  counts.set(labels, (counts.get(labels) ?? 0) + 1);
}

/** What is read afresh for each scrape. A part is absent when its server does not answer. */
export interface Readings {
  readonly up: Readonly<Record<string, boolean>>;
  readonly queues?: readonly QueueStatus[];
  readonly feeds?: readonly Feed[];
}

const JOB_STATES = ["waiting", "active", "delayed", "failed"] as const;

/** This process's counters, and their rendering in Prometheus's text format. */
export class Metrics {
  private readonly jobs = new Map<string, number>();
  private readonly articles = new Map<string, number>();

  countJob(queue: QueueName, result: "completed" | "retried" | "failed"): void {
    increment(this.jobs, `queue="${queue}",result="${result}"`);
  }

  countArticle(status: string): void {
    increment(this.articles, `status="${status}"`);
  }

  render({ up, queues = [], feeds }: Readings): string {
    const servers = Object.entries(up).map(([server, ok]): Sample => [`server="${server}"`, Number(ok)]);
    const depths = queues.flatMap((status) =>
      JOB_STATES.map((state): Sample => [`queue="${status.queue}",state="${state}"`, status[state]]),
    );
    const lags = queues.map(({ queue, lagSeconds }): Sample => [`queue="${queue}"`, lagSeconds]);
    const failing = feeds?.filter(({ state }) => state?.failures).length ?? 0;
    const health: Sample[] = feeds
      ? [
          ['state="ok"', feeds.length - failing],
          ['state="failing"', failing],
        ]
      : [];
    return [
      family("up", "gauge", "Whether the server answers this process.", servers),
      family("jobs_total", "counter", "Attempts at jobs that ended in this process.", this.jobs),
      family("articles_total", "counter", "Articles that this process wrote.", this.articles),
      family("queue_jobs", "gauge", "Jobs in each queue.", depths),
      family("queue_lag_seconds", "gauge", "How long the next job has been waiting.", lags),
      family("feeds", "gauge", "Feeds, by how their last poll went.", health),
      family("resident_memory_bytes", "gauge", "This process, without its analysers.", [
        ["", process.memoryUsage.rss()],
      ]),
    ].join("");
  }
}

import type { Command } from "commander";
import type { Eventloom } from "../../library/eventloom.js";
import type { Feed } from "../../pipeline/feed-registry.js";
import { feedStatus } from "../../pipeline/feed-status.js";
import { type GraphSize, graphSize } from "../../query/size.js";
import type { QueueStatus } from "../../queue/status.js";
import { globalsOf, withLoom } from "../context.js";
import { printFeeds } from "../feed-rows.js";
import { formatOption } from "../options.js";
import { fail, print, printJson } from "../output.js";
import { printRows } from "../rows.js";

interface StoreStatus {
  readonly graph: GraphSize;
  readonly feeds: readonly Feed[];
}

async function storeStatus({ store, feeds }: Eventloom): Promise<StoreStatus> {
  return { graph: await graphSize(store), feeds: await feeds.list() };
}

async function queuesStatus(redis: string): Promise<QueueStatus[]> {
  const { withQueues } = await import("../../queue/queues.js");
  const { queueStatus } = await import("../../queue/status.js");
  return withQueues(redis, queueStatus);
}

async function run({ format }: { format: "text" | "json" }, command: Command): Promise<void> {
  const { redis } = globalsOf(command);
  // One server being down is no reason to hide what the other says.
  const [stored, queues] = await Promise.all([
    withLoom(command, storeStatus).catch(fail),
    redis === undefined ? undefined : queuesStatus(redis).catch(fail),
  ]);
  if (format === "json") {
    return printJson({
      graph: stored?.graph ?? null,
      queues: queues ?? null,
      feeds: stored?.feeds.map(feedStatus) ?? null,
    });
  }
  if (stored)
    await print(
      Object.entries(stored.graph)
        .map(([name, count]) => `${name}: ${count}`)
        .join(", "),
    );
  if (queues) {
    await print("");
    const columns = ["queue", "waiting", "active", "delayed", "failed", "lagSeconds"];
    await printRows(
      columns,
      queues.map((status) => ({ ...status })),
      "table",
    );
  }
  if (stored?.feeds.length) {
    await print("");
    await printFeeds(stored.feeds, "table");
  }
}

export function statusCommand(program: Command): void {
  program
    .command("status")
    .description("show the graph's size, the queues' depths and lag, and each feed's last success and error")
    .addOption(formatOption("text", "json"))
    .action(run);
}

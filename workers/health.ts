import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { withDeadline } from "../src/core/waiting.js";
import { FeedRegistry } from "../src/pipeline/feed-registry.js";
import { queueStatus } from "../src/queue/status.js";
import type { Store } from "../src/store/store.js";
import type { Context } from "./role.js";

export interface HealthOptions {
  readonly port: number;
  readonly host: string;
}

interface Answer {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const PROBE_MS = 3000;

function inTime<T>(probe: Promise<T>): Promise<T | undefined> {
  return withDeadline(probe, PROBE_MS, () => new Error("no answer")).catch(() => undefined);
}

/** A command sent during an outage would be held until it ends, and scrapes would pile up. */
function askRedis<T>({ queues }: Context, ask: () => Promise<T>): Promise<T | undefined> | undefined {
  return queues.redis.status === "ready" ? inTime(ask()) : undefined;
}

async function health(context: Context, store: Store | undefined): Promise<Answer> {
  const [pong, version] = await Promise.all([
    askRedis(context, () => context.queues.redis.ping()),
    store && inTime(store.version()),
  ]);
  const up = { redis: pong !== undefined, ...(store && { store: version !== undefined }) };
  const ok = Object.values(up).every(Boolean) && !context.stopping.aborted;
  return { status: ok ? 200 : 503, type: "application/json", body: JSON.stringify({ ok, ...up }) };
}

async function metrics(context: Context, store: Store | undefined): Promise<Answer> {
  const [queues, feeds] = await Promise.all([
    askRedis(context, () => queueStatus(context.queues)),
    store && inTime(new FeedRegistry(store).list()),
  ]);
  const up = { redis: queues !== undefined, ...(store && { store: feeds !== undefined }) };
  return { status: 200, type: "text/plain; version=0.0.4", body: context.metrics.render({ up, queues, feeds }) };
}

const ROUTES = new Map([
  ["/health", health],
  ["/metrics", metrics],
]);
const NOT_FOUND: Answer = { status: 404, type: "text/plain", body: "Try /health or /metrics.\n" };

/** Serves `/health` and `/metrics`. */
export async function serveHealth(
  { port, host }: HealthOptions,
  context: Context,
  store: Store | undefined,
): Promise<Server> {
  const server = createServer(async (request, response) => {
    const route = ROUTES.get(request.url?.split("?")[0] ?? "");
    const { status, type, body } = (await route?.(context, store)) ?? NOT_FOUND;
    response.writeHead(status, { "content-type": type }).end(body);
  });
  await once(server.listen(port, host), "listening");
  context.log.info("serving /health and /metrics", { host, port: (server.address() as AddressInfo).port });
  return server;
}

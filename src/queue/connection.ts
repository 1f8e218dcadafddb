import { once } from "node:events";
import { Redis } from "ioredis";
import { EventloomError, messageOf, UsageError } from "../core/errors.js";
import { redact } from "../core/redact.js";
import { withDeadline } from "../core/waiting.js";

const CONNECT_TIMEOUT_MS = 4000;
const RECONNECT_MS = 500;
/** A command rides out a restart of Redis, but not an outage. */
const COMMAND_RECONNECTS = 30;

function checked(url: string): string {
  if (/^rediss?:$/.test(URL.parse(url)?.protocol ?? "")) return url;
  throw new UsageError("The address of Redis must be a URL such as redis://localhost:6379.");
}

/** Whether Redis answered and said no, which waiting will not change. */
function isRefusal(error: Error): boolean {
  return /^(?:WRONGPASS|NOAUTH|NOPERM|ERR AUTH|ERR DB index)/.test(error.message);
}

export function unreachable(url: string, cause: unknown): EventloomError {
  // A host with several addresses fails with one error for each, and no message of its own.
  const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause).replace(/\.$/, "");
  return new EventloomError(`Cannot use Redis at ${redact(url)}: ${reason}.`, { cause });
}

/** Resolves when Redis is ready, and otherwise closes the connection. */
async function established(redis: Redis, url: string, ready: Promise<unknown>): Promise<Redis> {
  try {
    await ready;
    return redis;
  } catch (cause) {
    redis.disconnect();
    throw unreachable(url, cause);
  }
}

function readiness(redis: Redis, isFatal: (error: Error) => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    redis.once("ready", resolve).on("error", (error) => isFatal(error) && reject(error));
  });
}

/** Connects for a command, which fails within seconds if Redis is not there. */
export function connect(url: string): Promise<Redis> {
  const redis = new Redis(checked(url), {
    maxRetriesPerRequest: null,
    connectTimeout: CONNECT_TIMEOUT_MS,
    // A server that goes silent is as gone as one that hangs up.
    socketTimeout: COMMAND_RECONNECTS * RECONNECT_MS,
    retryStrategy: (times) => (times > COMMAND_RECONNECTS ? null : RECONNECT_MS),
  });
  const ready = readiness(redis, () => true);
  return established(
    redis,
    url,
    withDeadline(ready, CONNECT_TIMEOUT_MS, () => new Error("it does not answer")),
  );
}

export interface OutageLog {
  info(message: string): void;
  warn(message: string, fields: { readonly error: Error }): void;
}

/**
 * Connects for a worker, which waits for Redis for as long as it takes, at the start and after every outage. Gives
 * `undefined` if the signal aborts first.
 */
export async function connectPatiently(url: string, log: OutageLog, signal: AbortSignal): Promise<Redis | undefined> {
  if (signal.aborted) return undefined;
  const redis = new Redis(checked(url), {
    maxRetriesPerRequest: null,
    connectTimeout: CONNECT_TIMEOUT_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  let down = false;
  let served = false;
  redis.on("error", (error) => {
    if (!down && (served || !isRefusal(error))) log.warn("waiting for Redis", { error: unreachable(url, error) });
    down = true;
  });
  redis.on("ready", () => {
    if (down) log.info("Redis is back");
    down = false;
    served = true;
  });
  await established(redis, url, Promise.race([readiness(redis, isRefusal), once(signal, "abort")]));
  if (!signal.aborted) return redis;
  redis.disconnect();
  return undefined;
}

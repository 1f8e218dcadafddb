import type { Redis } from "ioredis";
import { PREFIX } from "./names.js";
import { FAILURES_KEPT } from "./queues.js";

// The articles that have a version in the queues: a sorted set of their ids, scored by the newest one's `learned`.
const KEY = `${PREFIX}:pending`;

const STAMP = `
local now = tonumber(ARGV[1])
redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now - ARGV[2])
local stamps = {}
for index = 3, #ARGV do
  local stamp = math.max(now, (tonumber(redis.call("ZSCORE", KEYS[1], ARGV[index])) or 0) + 1)
  redis.call("ZADD", KEYS[1], stamp, ARGV[index])
  stamps[index - 2] = stamp
end
return stamps`;

const RELEASE = `
for index = 1, #ARGV, 2 do
  if tonumber(redis.call("ZSCORE", KEYS[1], ARGV[index])) == tonumber(ARGV[index + 1]) then
    redis.call("ZREM", KEYS[1], ARGV[index])
  end
end`;

/**
 * Marks articles as queued, and gives each its `learned`: the present, but always after that of its version in the
 * queues, however quick the edit and whichever machine's clock is behind. Marks as old as a forgotten failure go.
 */
export function markPending(redis: Redis, ids: readonly string[]): Promise<number[]> {
  return redis.eval(STAMP, 1, KEY, Date.now(), FAILURES_KEPT.age * 1000, ...ids) as Promise<number[]>;
}

export async function arePending(redis: Redis, ids: readonly string[]): Promise<boolean[]> {
  return (await redis.zmscore(KEY, ...ids)).map((score) => score !== null);
}

/** Unmarks written articles, except those that have been queued again since. */
export async function releasePending(
  redis: Redis,
  written: readonly { readonly id: string; readonly learned: number }[],
): Promise<void> {
  await redis.eval(RELEASE, 1, KEY, ...written.flatMap(({ id, learned }) => [id, learned]));
}

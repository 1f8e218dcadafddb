import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { pause } from "../core/waiting.js";
import { PREFIX } from "./names.js";

const HOLDER = `${PREFIX}:turn`;
const NEXT = `${PREFIX}:turn:next`;
const ASK_EVERY_MS = 50;
const PLACE_KEPT_MS = 1000;

// Whoever is waiting holds the next place, so a busy writer cannot take turn after turn.
const TAKE = `
if (redis.call("GET", KEYS[2]) or ARGV[1]) ~= ARGV[1] then return 0 end
if redis.call("SET", KEYS[1], ARGV[1], "NX", "PX", ARGV[2]) then
  redis.call("DEL", KEYS[2])
  return 1
end
redis.call("SET", KEYS[2], ARGV[1], "PX", ARGV[3])
return 0`;

const KEEP_FOR = `if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("PEXPIRE", KEYS[1], ARGV[2]) end`;

/**
 * Has writers take turns, since of two that write at once, one must do its work again. It only saves that work: a turn
 * lapses after `lockMs` of silence, and the store's fence is what keeps the graph right.
 */
export async function inTurn<T>(redis: Redis, lockMs: number, work: () => Promise<T>): Promise<T> {
  const me = randomUUID();
  while (!(await redis.eval(TAKE, 2, HOLDER, NEXT, me, lockMs, PLACE_KEPT_MS))) await pause(ASK_EVERY_MS);
  const keepFor = (ms: number): Promise<unknown> => redis.eval(KEEP_FOR, 1, HOLDER, me, ms).catch(() => {});
  const renewal = setInterval(keepFor, lockMs / 2, lockMs);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await keepFor(0);
  }
}

import { EventEmitter, once } from "node:events";
import { Readable } from "node:stream";
import { type ChunkLimits, hasRoom } from "../core/chunks.js";
import { pause } from "../core/waiting.js";

/** More is started while fewer than `items`, or less than `work`, is under way or waiting for the caller. */
export interface Window {
  readonly items: number;
  readonly work: number;
}

/** Maps many items at once, and gives the results in the order of the items. */
export async function* mapInOrder<T, R>(
  items: AsyncIterable<T>,
  window: Window,
  workOf: (item: T) => number,
  map: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const held: number[] = [];
  let work = 0;
  const room = new EventEmitter();
  const ended = new AbortController();

  async function* admitted(): AsyncGenerator<T> {
    for await (const item of items) {
      held.push(workOf(item));
      work += workOf(item);
      yield item;
      while (held.length >= window.items && work >= window.work) await once(room, "freed", { signal: ended.signal });
    }
  }

  try {
    for await (const result of Readable.from(admitted()).map(map, { concurrency: Number.MAX_SAFE_INTEGER })) {
      work -= held.shift() ?? 0;
      room.emit("freed");
      yield result;
    }
  } finally {
    ended.abort();
  }
}

export interface BatchLimits extends ChunkLimits {
  /** How long a batch that is not full waits for more. */
  readonly lingerMs: number;
  /** How many more items are on their way. It is asked now and then while a batch waits. */
  readonly expected?: () => Promise<number>;
}

const ASK_EVERY_MS = 100;
const SMALLEST_EARLY_BATCH = 10;

/**
 * A batch stops waiting when nothing more is coming, and also when little is: the caller then works on it while the
 * last items are made, and not alone after them.
 */
async function linger(
  { lingerMs, expected }: BatchLimits,
  batch: readonly unknown[],
  signal: AbortSignal,
): Promise<void> {
  const isNearEnd = (left: number): boolean => left === 0 || batch.length >= Math.max(2 * left, SMALLEST_EARLY_BATCH);
  async function untilNearEnd(ask: () => Promise<number>): Promise<void> {
    do await pause(ASK_EVERY_MS, signal);
    while (!signal.aborted && !isNearEnd(await ask()));
  }
  await Promise.race([pause(lingerMs, signal), ...(expected ? [untilNearEnd(expected)] : [])]);
}

/** Groups items into batches. The next batch fills while the caller works on the last one. */
export async function* batches<T>(
  items: AsyncIterable<T>,
  limits: BatchLimits,
  lengthOf: (item: T) => number,
): AsyncGenerator<T[]> {
  const iterator = items[Symbol.asyncIterator]();
  let next: Promise<IteratorResult<T>> | undefined;
  let ended = false;
  let failure: { error: unknown } | undefined;

  /** A batch takes in more until it is `wanted`, however long it has lingered. */
  async function fill(wanted?: Promise<void>): Promise<T[]> {
    const batch: T[] = [];
    let length = 0;
    const closed = new AbortController();
    let late: Promise<undefined> | undefined;
    try {
      while (!ended && hasRoom(limits, batch.length, length)) {
        next ??= iterator.next();
        const result = await (late === undefined ? next : Promise.race([next, late]));
        if (result === undefined) break;
        next = undefined;
        ended ||= result.done === true;
        if (result.done) break;
        batch.push(result.value);
        length += lengthOf(result.value);
        late ??= Promise.all([linger(limits, batch, closed.signal), wanted]).then(() => undefined);
      }
    } catch (error) {
      // The items that came before the failure are still handed on.
      failure = { error };
      ended = true;
    }
    closed.abort();
    return batch;
  }

  try {
    for (let batch = await fill(); batch.length > 0; ) {
      let want = (): void => {};
      const filling = fill(
        new Promise((resolve) => {
          want = resolve;
        }),
      );
      yield batch;
      want();
      batch = await filling;
    }
    if (failure !== undefined) throw failure.error;
  } finally {
    ended = true;
    // Not awaited: the source may be waiting for input that never comes.
    iterator.return?.().catch(() => {});
  }
}

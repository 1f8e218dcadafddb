import { Readable } from "node:stream";

/** Maps up to `concurrency` items at once, and gives the results in the order of the items. */
export function mapInOrder<T, R>(
  items: AsyncIterable<T>,
  concurrency: number,
  map: (item: T) => Promise<R>,
): AsyncIterable<R> {
  return Readable.from(items).map(map, { concurrency });
}

export interface BatchLimits {
  readonly size: number;
  /** A batch is also full once its items' texts are this long together, so that long articles cannot fill memory. */
  readonly characters: number;
  /** How long a batch that is not full waits for more. */
  readonly lingerMs: number;
}

/** Groups items into batches. The next batch fills while the caller works on the last one. */
export async function* batches<T>(
  items: AsyncIterable<T>,
  { size, characters, lingerMs }: BatchLimits,
  lengthOf: (item: T) => number,
): AsyncGenerator<T[]> {
  const iterator = items[Symbol.asyncIterator]();
  let next: Promise<IteratorResult<T>> | undefined;
  let ended = false;
  let failure: { error: unknown } | undefined;

  async function fill(): Promise<T[]> {
    const batch: T[] = [];
    let length = 0;
    let timer: NodeJS.Timeout | undefined;
    let late: Promise<undefined> | undefined;
    try {
      while (!ended && batch.length < size && length < characters) {
        next ??= iterator.next();
        const result = await (late === undefined ? next : Promise.race([next, late]));
        if (result === undefined) break;
        next = undefined;
        ended ||= result.done === true;
        if (result.done) break;
        batch.push(result.value);
        length += lengthOf(result.value);
        late ??= new Promise((resolve) => {
          timer = setTimeout(resolve, lingerMs, undefined);
        });
      }
    } catch (error) {
      // The items that came before the failure are still handed on.
      failure = { error };
      ended = true;
    }
    clearTimeout(timer);
    return batch;
  }

  try {
    for (let batch = await fill(); batch.length > 0; ) {
      const filling = fill();
      yield batch;
      batch = await filling;
    }
    if (failure !== undefined) throw failure.error;
  } finally {
    ended = true;
    // Not awaited: the source may be waiting for input that never comes.
    iterator.return?.().catch(() => {});
  }
}

export function* chunks<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export interface ChunkLimits {
  readonly size: number;
  /** A chunk is also full once its items' texts are this long together, so that long articles cannot fill memory. */
  readonly characters: number;
}

export function hasRoom(limits: ChunkLimits, size: number, characters: number): boolean {
  return size < limits.size && characters < limits.characters;
}

export function* chunksByLength<T>(
  items: readonly T[],
  limits: ChunkLimits,
  lengthOf: (item: T) => number,
): Generator<T[]> {
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let length = 0; end < items.length && hasRoom(limits, end - start, length); end++) {
      length += lengthOf(items[end] as T);
    }
    yield items.slice(start, end);
  }
}

/** Compares by code unit, so that no result depends on the machine's locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Earliest first. */
export function inOrder<T extends { readonly order: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => compareText(a.order, b.order));
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function distinctBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[] {
  const firsts = new Map<string, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

export function isNonEmpty<T>(items: readonly T[]): items is [T, ...T[]] {
  return items.length > 0;
}

/** The first of the items with the highest score. */
export function best<T>(items: readonly [T, ...T[]], score: (item: T) => number): T;
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined;
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let winner: { item: T; score: number } | undefined;
  for (const item of items) {
    const own = score(item);
    if (!winner || own > winner.score) winner = { item, score: own };
  }
  return winner?.item;
}

/** Adds up the counts of equal values, highest total first. */
export function tally<T>(counted: Iterable<readonly [T, number]>): [T, number][] {
  const totals = new Map<T, number>();
  for (const [value, count] of counted) totals.set(value, (totals.get(value) ?? 0) + count);
  return [...totals].sort((a, b) => b[1] - a[1]);
}

export function countShared<T>(a: readonly T[], b: readonly T[]): number {
  let shared = 0;
  for (const item of a) if (b.includes(item)) shared++;
  return shared;
}

/** How many independent sources there are among the items. */
export function countSources(items: readonly { readonly origin: string }[]): number {
  return new Set(items.map((item) => item.origin)).size;
}

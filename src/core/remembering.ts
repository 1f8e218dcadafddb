const MOST_REMEMBERED = 50_000;
/** V8 copies a shorter part of a string by itself. */
const SHORTEST_SLICE = 13;

/** A pure function that remembers its results, and starts afresh when they are many. */
export function remembering<K extends string | number, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) {
      if (known.size === MOST_REMEMBERED) known.clear();
      // A long word is a slice of its article, which it would keep alive.
      const copy = typeof key === "string" && key.length >= SHORTEST_SLICE ? structuredClone(key) : key;
      value = compute(copy);
      known.set(copy, value);
    }
    return value as V;
  };
}

import type { GivenEvent } from "../core/article.js";

/** Hands out `prefix` with 1, 2, 3…, passing over the ids of the user's own events. */
export function idsWith(prefix: string, given: readonly GivenEvent[] = []): () => string {
  const taken = new Set(given.map((event) => event.id));
  let count = 0;
  return () => {
    do count++;
    while (taken.has(prefix + count));
    return prefix + count;
  };
}

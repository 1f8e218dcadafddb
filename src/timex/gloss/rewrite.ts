/** A pattern and what replaces it, as `String.replace` takes them. */
export type Rewrite = readonly [RegExp, string | ((match: string, ...groups: string[]) => string)];

export function rewritten(words: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce(
    (text, [pattern, by]) => (typeof by === "string" ? text.replace(pattern, by) : text.replace(pattern, by)),
    words,
  );
}

/** A pattern for whole words, wherever they stand. */
export function whole(pattern: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${pattern})(?![^ ])`, "g");
}

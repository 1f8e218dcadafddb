export const DAY_MS = 86_400_000;

/** Names the fixed periods of `days` that the span from `start` to `end` touches. What is undated has its own. */
export function periodsOf(span: readonly [start: number, end: number] | null, days: number): string[] {
  if (!span) return ["undated"];
  const first = Math.floor(span[0] / (days * DAY_MS));
  const last = Math.floor(span[1] / (days * DAY_MS));
  return Array.from({ length: last - first + 1 }, (_, step) => String(first + step));
}

export function around(instant: number | null, days: number): [start: number, end: number] | null {
  return instant === null ? null : [instant - days * DAY_MS, instant + days * DAY_MS];
}

export function toDate(instant: string | number | null | undefined): Date | null {
  return instant === null || instant === undefined ? null : new Date(instant);
}

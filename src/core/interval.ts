/** Epoch milliseconds; `end` is exclusive. */
export interface Interval {
  readonly start: number;
  readonly end: number;
  /** For one with no sharp edges, such as a night: how far inside `start` and `end` its true edges may lie. */
  readonly slack?: number;
}

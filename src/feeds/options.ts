import type { Readable } from "node:stream";

/** Whether `05/03/2024` is day first or month first. */
export type DateOrder = "dmy" | "mdy";

export interface FetchOptions {
  /** Hears of what was read in part or passed over, such as a feed's unreadable date. */
  readonly onWarning?: (message: string) => void;
  readonly dateOrder?: DateOrder;
  /** Whether to fetch the page of an item that has only a summary. By default, only for a feed given by its URL. */
  readonly fetchPages?: boolean;
  /** Lets links and redirects lead to loopback and private addresses. */
  readonly allowPrivateLinks?: boolean;
  /** The deadline for one request, body included. */
  readonly timeoutMs?: number;
  /** The least time between two requests to one host. */
  readonly hostDelayMs?: number;
  readonly signal?: AbortSignal;
  /** The present, for scheduling polls and for disbelieving dates in the future. */
  readonly now?: Date;
}

export interface ReadOptions extends FetchOptions {
  /** Folders to leave out of a walk, such as the store's own. */
  readonly ignore?: readonly string[];
  /** What `-` reads. */
  readonly stdin?: Readable;
}

export interface PollOptions extends FetchOptions {
  /** The time between polls of a healthy feed. */
  readonly intervalMs?: number;
}

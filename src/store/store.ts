import type { Changes } from "../core/changes.js";
import { EventloomError } from "../core/errors.js";

/**
 * Plain values: numbers are numbers, datetimes are `Date`s, a node or an edge is an object of the properties that it has,
 * and a path is `{nodes, edges}`.
 */
export type Row = Record<string, unknown>;
export type Parameters = Readonly<Record<string, unknown>>;

export interface EmbeddedOptions {
  /** The memory that the embedded store plans with, unless `EVENTLOOM_STORE_MEMORY_MB` says otherwise. */
  readonly memoryMb?: number;
  /** Lets its checkpoints hold up the event loop for seconds, which spares a long ingest hundreds of megabytes. */
  readonly mayBlock?: boolean;
}

export interface QueryLimits {
  readonly timeoutMs?: number;
  readonly maxRows?: number;
}

export const DEFAULT_LIMITS: Required<QueryLimits> = { timeoutMs: 60_000, maxRows: 100_000 };

export interface QueryResult {
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** `maxRows` cut the result short. */
  readonly truncated: boolean;
}

/** Another writer changed the graph after the version that a write rested on. */
export class StaleWriteError extends EventloomError {
  override readonly name: string = "StaleWriteError";
}

/** The graph in Neo4j or in the embedded database. */
export interface Store {
  /** Runs the project's own Cypher, which sees only the project's nodes. Never pass it a user's. */
  read<T = Row>(cypher: string, parameters?: Parameters): Promise<T[]>;
  /**
   * Like `read`, once for each of `ids` as `$id`, with the rows joined in that order. It is the way to follow edges from
   * known nodes at a cost that does not grow with the graph. Each column needs an `AS` name.
   */
  readEach<T = Row>(cypher: string, ids: readonly string[], parameters?: Parameters): Promise<T[]>;
  /** Runs a user's Cypher, which can neither write nor reach files. */
  query(cypher: string, parameters?: Parameters, limits?: QueryLimits): Promise<QueryResult>;
  /** A number that each fenced write raises by one. */
  version(): Promise<number>;
  /** Applies all of `changes` or none. With `ifVersion`, it throws `StaleWriteError` unless that is still the version. */
  write(changes: Changes, ifVersion?: number): Promise<void>;
  /** Clears the store's files of all that was deleted, if it can. That takes time in proportion to the store. */
  eraseDeleted(): Promise<void>;
  close(): Promise<void>;
}

import { EventloomError } from "../core/errors.js";

/** A query is malformed, is not allowed, or ran past a limit. */
export class QueryError extends EventloomError {
  override readonly name: string = "QueryError";
}

/** The store cannot be reached now. The same call may succeed later. */
export class StoreUnavailableError extends EventloomError {
  override readonly name: string = "StoreUnavailableError";
}

export function timedOut(timeoutMs: number): QueryError {
  return new QueryError(`The query was stopped at its time limit of ${timeoutMs / 1000} s.`);
}

export function notReadOnly(what: string): QueryError {
  return new QueryError(`Queries may only read the graph: ${what} is not allowed.`);
}

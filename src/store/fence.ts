import { checkFormat } from "./migrations.js";
import { StaleWriteError } from "./store.js";

/** What a write rests on. The token stays the same when the write is retried. */
export interface Fence {
  readonly version: number;
  readonly token: string;
}

export interface StoreState {
  readonly format: number;
  readonly version: number;
  readonly lastWrite: string | null;
}

export const STATE_NODE = "(s:StoreState {id: 'store'})";
export const RETURN_STATE = "RETURN s.format AS format, s.version AS version, s.lastWrite AS lastWrite";
export const READ_STATE = `MATCH ${STATE_NODE} ${RETURN_STATE}`;
export const RAISE_VERSION = `MATCH ${STATE_NODE} SET s.version = s.version + 1, s.lastWrite = $token`;
export const SET_FORMAT = `MERGE ${STATE_NODE} ON CREATE SET s.version = 0, s.format = $format
  ON MATCH SET s.format = CASE WHEN s.format > $format THEN s.format ELSE $format END`;

/** Throws if the write may not go ahead. It is false if the write was committed already, and only the answer was lost. */
export function isWriteDue(state: StoreState, fence: Fence | undefined): boolean {
  checkFormat(state.format);
  if (fence === undefined) return true;
  if (state.lastWrite === fence.token) return false;
  if (state.version !== fence.version) {
    throw new StaleWriteError(`Another writer took the graph from version ${fence.version} to ${state.version}.`);
  }
  return true;
}

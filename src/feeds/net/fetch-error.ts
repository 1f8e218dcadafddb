import { InputError } from "../../core/errors.js";
import { withoutCredentials } from "./address.js";

export interface Failure {
  /** Whether the same request may well succeed later. */
  readonly transient?: boolean;
  readonly status?: number;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs?: number;
}

export class FetchError extends InputError {
  constructor(
    url: string,
    reason: string,
    readonly failure: Failure = {},
  ) {
    super(withoutCredentials(url), reason);
  }
}

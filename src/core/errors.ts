/** A failure whose message is written for the user. Any other error is a bug. */
export class EventloomError extends Error {
  override readonly name: string = "EventloomError";
}

/** One input is bad; the rest of its batch goes on. */
export class InputError extends EventloomError {
  override readonly name: string = "InputError";

  constructor(
    /** Where it is, such as `feeds/city.xml, item 12`. */
    readonly input: string,
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    super(`${input}: ${reason}`, options);
  }
}

/** The command or call itself is wrong. */
export class UsageError extends EventloomError {
  override readonly name: string = "UsageError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

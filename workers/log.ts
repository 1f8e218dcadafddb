import { messageOf } from "../src/core/errors.js";
import { redact } from "../src/core/redact.js";

type Fields = Readonly<Record<string, unknown>>;

const QUIET_MS = 60_000;

function withoutSecrets(_key: string, value: unknown): unknown {
  if (value instanceof Error) return redact(messageOf(value));
  return typeof value === "string" ? redact(value) : value;
}

/** Writes one JSON object a line. */
export class Log {
  private readonly recent = new Set<string>();

  constructor(private readonly write: (line: string) => void) {}

  info(message: string, fields?: Fields): void {
    this.entry("info", message, fields);
  }

  warn(message: string, fields?: Fields): void {
    this.entry("warn", message, fields);
  }

  error(message: string, fields?: Fields): void {
    this.entry("error", message, fields);
  }

  /** For a failure that repeats for as long as an outage lasts: the same one is logged once a minute. */
  trouble(message: string, error: unknown): void {
    const key = message + messageOf(error);
    if (this.recent.has(key)) return;
    this.recent.add(key);
    setTimeout(() => this.recent.delete(key), QUIET_MS).unref();
    this.warn(message, { error });
  }

  private entry(level: string, message: string, fields?: Fields): void {
    this.write(JSON.stringify({ time: new Date(), level, message, ...fields }, withoutSecrets));
  }
}

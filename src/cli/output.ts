import { redact } from "../core/redact.js";

/** Control characters but for tab and newline, and the marks that reorder a line. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = "\r\x1b[K";

// A failed write also reaches its own callback, which is where it is handled.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

let statusShown = false;

/** Spells what could steer a terminal as JSON escapes, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function clearStatus(): void {
  if (statusShown) process.stderr.write(CLEAR_LINE);
  statusShown = false;
}

/** Writes data to standard output, unaltered unless that is a terminal. Resolves once the reader has taken it. */
export function write(data: string): Promise<void> {
  if (process.stdout.isTTY) clearStatus();
  const text = process.stdout.isTTY ? printable(data) : data;
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Writes a result for people to read, and a newline, to standard output. */
export function print(text: string): Promise<void> {
  return write(`${printable(text)}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value, undefined, 2));
}

/** Writes a message to standard error, without the secrets of any URL in it. */
export function say(message: string): void {
  clearStatus();
  process.stderr.write(`${printable(redact(message))}\n`);
}

export function warn(message: string): void {
  say(`warning: ${message}`);
}

/** Reports an input that failed. The command goes on, and exits with status 1. */
export function fail(error: Error): void {
  say(`error: ${error.message}`);
  process.exitCode = 1;
}

/** Shows a line on a terminal until anything else is written. */
export function showStatus(text: string): void {
  process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  statusShown = true;
}

export async function flush(): Promise<void> {
  clearStatus();
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
}

export { plural } from "../core/plural.js";

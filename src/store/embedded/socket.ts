import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createServer, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { EventloomError, messageOf } from "../../core/errors.js";
import type { Backend } from "../backend.js";
import { QueryError, StoreUnavailableError } from "../errors.js";
import { FORMAT } from "../migrations.js";
import { StaleWriteError } from "../store.js";

export type Method = Exclude<keyof Backend, "close">;

export interface Call {
  readonly method: Method;
  readonly args: readonly unknown[];
}

type Answer = { readonly value: unknown } | { readonly error: { readonly name: string; readonly message: string } };

const SOCKET_FILE = "socket";
/** macOS allows 104 bytes, and Node cuts a longer path short without a word. */
const MAX_SOCKET_PATH = 100;
/** A holder sends a sign of life this often while it works, and is given up on after a long silence. */
const HEARTBEAT_MS = 1000;
const SILENCE_MS = 60_000;
const ERRORS = [EventloomError, QueryError, StaleWriteError, StoreUnavailableError, TypeError];

export function perform(backend: Backend, { method, args }: Call): Promise<unknown> {
  return (backend[method] as (...args: readonly unknown[]) => Promise<unknown>).apply(backend, [...args]);
}

/** Answers other processes' calls until the returned function is called. The caller holds the folder's lock. */
export async function answerCalls(folder: string, backend: Backend): Promise<() => Promise<void>> {
  const server = createServer({ requestTimeout: 0 }, async (incoming, response) => {
    const heartbeat = setInterval(() => response.writeProcessing(), HEARTBEAT_MS);
    const answer = await answerTo(incoming, backend);
    clearInterval(heartbeat);
    response.end(serialize(answer));
  });
  // A stopped caller must not keep the holder from closing.
  server.setTimeout(SILENCE_MS).unref();
  const removeSocket = (): void => rmSync(join(folder, SOCKET_FILE), { force: true });
  removeSocket();
  // Some mounted file systems cannot hold a socket. The store still serves its holder there, and others wait.
  await withAddress(folder, (address) => once(server.listen(address), "listening")).catch(() => undefined);
  return async () => {
    await new Promise((resolve) => server.close(resolve));
    removeSocket();
  };
}

async function answerTo(incoming: IncomingMessage, backend: Backend): Promise<Answer> {
  try {
    if (incoming.url !== `/${FORMAT}`) {
      throw new EventloomError("Another release of eventloom holds the store. Stop it, or use the same release.");
    }
    const body = await buffer(incoming);
    return { value: incoming.method === "GET" ? undefined : await perform(backend, deserialize(body)) };
  } catch (error) {
    return { error: { name: error instanceof Error ? error.name : "Error", message: messageOf(error) } };
  }
}

/** Gives nothing if no holder answers. Without a call, it only asks whether one is there. */
export async function callHolder(folder: string, call?: Call): Promise<{ readonly value: unknown } | undefined> {
  const body = call && serialize(call);
  const silence = new StoreUnavailableError(`The process that holds ${folder} does not answer. Is it suspended?`);
  const answer: Answer | undefined = await withAddress(folder, async (socketPath) => {
    const outgoing = request({ socketPath, path: `/${FORMAT}`, method: call ? "POST" : "GET", agent: false });
    outgoing.setTimeout(SILENCE_MS, () => outgoing.destroy(silence));
    // Once the response has begun, reading it reports the same failure.
    outgoing.on("error", () => undefined);
    const [response] = await once(outgoing.end(body), "response");
    return deserialize(await buffer(response));
  }).catch((error: NodeJS.ErrnoException) => {
    if (error === silence) throw error;
    if (error.code === "EACCES")
      throw new EventloomError(`Another user holds ${folder}, and its socket is closed to you.`);
    return undefined;
  });
  if (answer === undefined || "value" in answer) return answer;
  throw new (ERRORS.find((type) => type.name === answer.error.name) ?? Error)(answer.error.message);
}

async function withAddress<T>(folder: string, use: (address: string) => Promise<T>): Promise<T> {
  if (process.platform === "win32") {
    return use(`\\\\.\\pipe\\eventloom-${createHash("sha256").update(folder.toLowerCase()).digest("hex")}`);
  }
  const path = join(folder, SOCKET_FILE);
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH) return use(path);
  // TMPDIR may itself be too long.
  const shortcut = mkdtempSync("/tmp/eventloom-");
  try {
    symlinkSync(folder, join(shortcut, "store"));
    return await use(join(shortcut, "store", SOCKET_FILE));
  } finally {
    rmSync(shortcut, { recursive: true });
  }
}

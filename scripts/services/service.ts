import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { messageOf } from "../../src/core/errors.js";
import { PACKAGE_ROOT } from "../../src/core/package-root.js";

export const CACHE: string = join(PACKAGE_ROOT, ".cache", "services");
const START_LIMIT_MS = 300_000;

export const run = promisify(execFile);

export async function succeeds(command: string, ...args: string[]): Promise<boolean> {
  return run(command, args).then(
    () => true,
    () => false,
  );
}

export function randomPassword(): string {
  return randomBytes(16).toString("hex");
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function newHome(name: string): string {
  mkdirSync(CACHE, { recursive: true });
  return mkdtempSync(join(CACHE, `${name}-run-`));
}

export type StopSignal = "SIGTERM" | "SIGKILL";

/** How to run a server in the foreground. */
export interface Launcher {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** For a server that is not the child process itself. */
  readonly signal?: (signal: StopSignal) => void;
  readonly remove?: () => void;
}

/** A server on a loopback port. It keeps its port and its data until it is disposed of, or this process exits. */
export class Service {
  #child: ChildProcess | undefined;

  constructor(
    readonly url: string,
    readonly password: string,
    private readonly home: string,
    private readonly launcher: Launcher,
    /** Rejects until the server is ready. */
    private readonly probe: () => Promise<unknown>,
  ) {
    process.once("exit", this.#remove);
  }

  async start(): Promise<this> {
    const { command, args, env } = this.launcher;
    const logPath = join(this.home, "output.log");
    const log = openSync(logPath, "a");
    const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", log, log] });
    closeSync(log);
    this.#child = child;
    await once(child, "spawn");
    for (const deadline = Date.now() + START_LIMIT_MS; ; await sleep(200)) {
      try {
        await this.probe();
        return this;
      } catch (error) {
        if (isRunning(child) && Date.now() < deadline) continue;
        throw new Error(`${command} did not start: ${messageOf(error)}\n${readFileSync(logPath, "utf8").slice(-2000)}`);
      }
    }
  }

  async stop(signal: StopSignal = "SIGTERM"): Promise<void> {
    if (this.#child === undefined || !isRunning(this.#child)) return;
    const exited = once(this.#child, "exit");
    this.#signal(signal);
    await exited;
  }

  async restart(signal?: StopSignal): Promise<void> {
    await this.stop(signal);
    await this.start();
  }

  /** Ends it and deletes its data. */
  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    process.off("exit", this.#remove);
    this.#remove();
  }

  readonly #remove = (): void => {
    if (this.#child !== undefined && isRunning(this.#child)) this.#signal("SIGKILL");
    this.launcher.remove?.();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  };

  #signal(signal: StopSignal): void {
    if (this.launcher.signal === undefined) this.#child?.kill(signal);
    else this.launcher.signal(signal);
  }
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

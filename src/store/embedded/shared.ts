import { setTimeout as sleep } from "node:timers/promises";
import type { Changes } from "../../core/changes.js";
import type { Backend, OpenedBackend } from "../backend.js";
import { StoreUnavailableError } from "../errors.js";
import type { Fence } from "../fence.js";
import type { EmbeddedOptions, Parameters, QueryLimits, QueryResult, Row } from "../store.js";
import { Folder } from "./folder.js";
import { answerCalls, type Call, callHolder, perform } from "./socket.js";

const RETRY_MS = 25;
/** Long enough for a holder to replay its log or to finish a checkpoint. */
const PATIENCE_MS = 120_000;

interface Holding extends OpenedBackend {
  readonly stopAnswering: () => Promise<void>;
}

export async function openEmbedded(
  location: string,
  create: boolean,
  options: EmbeddedOptions,
): Promise<OpenedBackend> {
  const backend = new SharedDatabase(new Folder(location, create), options);
  try {
    return { backend, migrated: await backend.connect() };
  } catch (error) {
    await backend.close();
    throw error;
  }
}

/** Only one process can have the database open. It answers the others, and one of them takes over when it goes. */
class SharedDatabase implements Backend {
  readonly #folder: Folder;
  readonly #options: EmbeddedOptions;
  #holding: Promise<Holding> | undefined;

  constructor(folder: Folder, options: EmbeddedOptions) {
    this.#options = options;
    this.#folder = folder;
  }

  /** Gives the migrations that were applied. */
  async connect(): Promise<readonly string[]> {
    await this.#call(undefined);
    return (await this.#holding)?.migrated ?? [];
  }

  read(cypher: string, parameters: Parameters): Promise<Row[]> {
    return this.#call({ method: "read", args: [cypher, parameters] });
  }

  readEach(cypher: string, ids: readonly string[], parameters: Parameters): Promise<Row[]> {
    return this.#call({ method: "readEach", args: [cypher, ids, parameters] });
  }

  query(cypher: string, parameters: Parameters, limits: Required<QueryLimits>): Promise<QueryResult> {
    return this.#call({ method: "query", args: [cypher, parameters, limits] });
  }

  write(changes: Changes, fence: Fence | undefined): Promise<void> {
    return this.#call({ method: "write", args: [changes, fence] });
  }

  eraseDeleted(): Promise<void> {
    return this.#call({ method: "eraseDeleted", args: [] });
  }

  async close(): Promise<void> {
    try {
      const holding = await this.#holding?.catch(() => undefined);
      await holding?.stopAnswering();
      await holding?.backend.close();
    } finally {
      this.#folder.close();
    }
  }

  /** A call that got no answer is safe to repeat: a fenced write knows its own token, and any other is idempotent. */
  async #call<T>(call: Call | undefined): Promise<T> {
    for (let waited = 0; waited < PATIENCE_MS; waited += RETRY_MS) {
      if (this.#holding === undefined && this.#folder.tryLock()) this.#holding = hold(this.#folder.path, this.#options);
      if (this.#holding !== undefined) {
        const { backend } = await this.#holding;
        return (call && (await perform(backend, call))) as T;
      }
      const answer = await callHolder(this.#folder.path, call);
      if (answer !== undefined) return answer.value as T;
      await sleep(RETRY_MS);
    }
    throw new StoreUnavailableError(
      `Another process holds ${this.#folder.path}, and cannot be reached over its socket.`,
    );
  }
}

async function hold(folder: string, options: EmbeddedOptions): Promise<Holding> {
  const opened = await (await import("./database.js")).openLocal(folder, options);
  return { ...opened, stopAnswering: await answerCalls(folder, opened.backend) };
}

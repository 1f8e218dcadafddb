import { statSync } from "node:fs";
import { totalmem } from "node:os";
import { Database } from "@ladybugdb/core";
import { EventloomError, UsageError } from "../../core/errors.js";
import type { Batches } from "../batches.js";
import type { EmbeddedOptions } from "../store.js";
import { longestColumnBytes, sealHeavyGroups } from "./row-groups.js";
import { isOutOfMemory, Session } from "./session.js";

const MEGABYTE = 2 ** 20;
/** More memory means fewer checkpoints. By default the store gets an eighth of the machine's, within these limits. */
const DEFAULT_MEMORY_MB = { share: 1 / 8, least: 192, most: 1024 };
/** The engine reserves this much address space, and its default is 8 TiB. */
const MAX_FILE_BYTES = 2 ** 38;
/** The engine's pool holds what statements work on, and fills up with pages of the file as the graph grows. */
const POOL = { share: 3 / 8, leastBytes: 192 * MEGABYTE };
/**
 * A checkpoint costs much the same whatever the log's size, so it waits. But the log's rows take three fifths of that size
 * in the pool, and a checkpoint that finds no room beside them doubles the pool for good.
 */
const LOG_SHARE = 1 / 4;
/** Short articles would take long to fill the log. Spread over so many, a checkpoint costs little, and memory stops growing. */
const MOST_UNSAVED_ARTICLES = 2000;
/** A checkpoint takes longer as the file grows, so a log under this share of it costs less to replay than to save. */
const REPLAYED_SHARE = 1 / 1000;
/** A checkpoint holds about four copies of a row group's column in the pool, and the column grows by as much again before it. */
const COLUMN_SHARE = 1 / 12;
/** Rewriting a column this long costs about as much as sealing its group. */
const SEALED_COLUMN_BYTES = 16 * MEGABYTE;

/** One database file and the memory for it. Callers see to it that only `session` runs beside another call. */
export class Engine {
  readonly path: string;
  readonly #memoryBytes: number;
  readonly #mayBlock: boolean;
  #poolBytes: number;
  #database: Database | undefined;
  #idle: Session | undefined;
  #unsaved = { columnBytes: 0, articles: 0 };

  constructor(path: string, { memoryMb = defaultMemoryMb(), mayBlock = false }: EmbeddedOptions = {}) {
    const megabytes = Number(process.env.EVENTLOOM_STORE_MEMORY_MB || memoryMb);
    if (!(megabytes >= 64)) throw new UsageError("EVENTLOOM_STORE_MEMORY_MB must be a number, 64 or more.");
    this.path = path;
    this.#memoryBytes = megabytes * MEGABYTE;
    this.#poolBytes = Math.min(this.#memoryBytes, Math.max(POOL.leastBytes, this.#memoryBytes * POOL.share));
    this.#mayBlock = mayBlock;
  }

  async session<T>(work: (session: Session) => Promise<T>): Promise<T> {
    if (this.#database === undefined) throw new EventloomError(`${this.path} was closed after a failure.`);
    const session = this.#idle ?? new Session(this.#database);
    this.#idle = undefined;
    try {
      const result = await work(session);
      if (session.isReusable) this.#idle ??= session;
      return result;
    } finally {
      if (this.#idle !== session) session.close();
    }
  }

  /** Runs atomic work, and again with twice the pool for as long as it runs out. */
  async growing<T>(work: (session: Session) => Promise<T>): Promise<T> {
    for (; ; this.#poolBytes *= 2) {
      try {
        if (this.#database === undefined) await this.#open();
        return await this.session(work);
      } catch (error) {
        if (!isOutOfMemory(error)) throw error;
        if (this.#poolBytes * 4 > machineBytes()) {
          throw new EventloomError(`${this.path} needs more than half of the memory. Move the graph to Neo4j.`);
        }
        await this.close();
      }
    }
  }

  /** Reopens with a pool of `bytes`, or of all its memory if that is more, unless it has one. It tells whether it did. */
  async enlarge(bytes: number): Promise<boolean> {
    const wanted = Math.max(bytes, this.#memoryBytes);
    if (this.#poolBytes >= wanted) return false;
    this.#poolBytes = wanted;
    await this.close();
    await this.#open();
    return true;
  }

  /** Checkpoints if the log has no room for this write. Doing so first keeps a failure from following a commit. */
  async makeRoom(batches: Batches): Promise<void> {
    const bytes = longestColumnBytes(batches);
    const isFull =
      this.#logBytes() > this.#memoryBytes * LOG_SHARE ||
      this.#unsaved.columnBytes + bytes > this.#poolBytes * COLUMN_SHARE ||
      this.#unsaved.articles >= MOST_UNSAVED_ARTICLES;
    if (isFull) {
      await this.checkpoint();
      // The engine holds on to its indexes' working memory and to the versions of changed rows until it closes.
      await this.close();
      await this.#open();
    }
    this.#unsaved.columnBytes += bytes;
    this.#unsaved.articles += batches.putNodes.find(({ table }) => table.label === "Article")?.nodes.length ?? 0;
  }

  /** Checkpoints unless the log is so short that the next opening may as well replay it. */
  async tidy(): Promise<void> {
    if (this.#logBytes() > statSync(this.path).size * REPLAYED_SHARE) await this.checkpoint();
  }

  /** Moves the log into the file. */
  async checkpoint(): Promise<void> {
    if (this.#logBytes() > 0) {
      await this.growing((session) => sealHeavyGroups(session, SEALED_COLUMN_BYTES));
      await this.growing<unknown>((session) => session[this.#mayBlock ? "command" : "slowly"]("CHECKPOINT"));
    }
    this.#unsaved = { columnBytes: 0, articles: 0 };
  }

  /** It writes nothing: the log is replayed at the next opening. */
  async close(): Promise<void> {
    const database = this.#database;
    this.#database = undefined;
    this.#idle?.close();
    this.#idle = undefined;
    await database?.close();
  }

  async #open(): Promise<void> {
    const compress = true;
    const readOnly = false;
    const autoCheckpoint = false;
    // A kill can tear the log's last record, which then belongs to a write that was never confirmed.
    const refuseTornLog = false;
    const options = [compress, readOnly, MAX_FILE_BYTES, autoCheckpoint, -1, refuseTornLog] as const;
    const database = new Database(this.path, this.#poolBytes, ...options);
    // What the thread pool allocates in replaying a log is of no use to this thread once it is freed.
    if (this.#mayBlock) database.initSync();
    else await database.init();
    this.#database = database;
    await this.session((session) => session.command("CALL force_checkpoint_on_close=false"));
  }

  #logBytes(): number {
    return statSync(`${this.path}.wal`, { throwIfNoEntry: false })?.size ?? 0;
  }
}

function defaultMemoryMb(): number {
  const { share, least, most } = DEFAULT_MEMORY_MB;
  return Math.min(most, Math.max(least, Math.floor((machineBytes() * share) / MEGABYTE)));
}

function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

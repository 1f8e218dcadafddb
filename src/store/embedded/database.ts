import { statSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "@ladybugdb/core";
import type { Changes } from "../../core/changes.js";
import { EventloomError, messageOf } from "../../core/errors.js";
import { type Backend, type OpenedBackend, stateOf } from "../backend.js";
import { toBatches } from "../batches.js";
import { checkedQuery } from "../cypher/guard.js";
import { withNamedColumns, withRowLimit } from "../cypher/returns.js";
import { tokenize } from "../cypher/tokens.js";
import { QueryError, timedOut } from "../errors.js";
import { type Fence, isWriteDue, RAISE_VERSION, READ_STATE } from "../fence.js";
import type { Parameters, QueryLimits, QueryResult, Row } from "../store.js";
import { translate } from "./dialect.js";
import { checkpoint, memoryMegabytes, openDatabase } from "./files.js";
import { DATABASE_FILE } from "./folder.js";
import { Gate } from "./gate.js";
import { Session } from "./session.js";
import { applyBatches } from "./write.js";

/** What the log holds is also held in memory, and is replayed after a kill. */
const CHECKPOINT_LOG_BYTES = 32 * 2 ** 20;

export async function openLocal(folder: string): Promise<OpenedBackend> {
  try {
    const { database, migrated } = await openDatabase(folder);
    return { backend: new LocalDatabase(folder, database), migrated };
  } catch (error) {
    if (error instanceof EventloomError) throw error;
    throw new EventloomError(`The store in ${folder} cannot be opened: ${messageOf(error)}`, { cause: error });
  }
}

/** The embedded database, in the process that holds it. */
class LocalDatabase implements Backend {
  readonly #folder: string;
  readonly #database: Database;
  /** A checkpoint fails while a read is under way, and a greedy query would take a write's memory. */
  readonly #gate = new Gate();

  constructor(folder: string, database: Database) {
    this.#folder = folder;
    this.#database = database;
  }

  read(cypher: string, parameters: Parameters): Promise<Row[]> {
    return this.#reading((session) => session.all(translate(withNamedColumns(tokenize(cypher)), parameters)));
  }

  readEach(cypher: string, ids: readonly string[], parameters: Parameters): Promise<Row[]> {
    return this.#reading(async (session) => {
      const { text, bindings } = translate(tokenize(cypher), { ...parameters, id: "" });
      const lookUp = session.repeated(text);
      return ids.flatMap((id) => lookUp({ ...bindings, p_id: id }));
    });
  }

  query(cypher: string, parameters: Parameters, { timeoutMs, maxRows }: Required<QueryLimits>): Promise<QueryResult> {
    return this.#reading(async (session) => {
      try {
        const tokens = withRowLimit(withNamedColumns(checkedQuery(cypher)), maxRows + 1);
        const { columns, rows } = await session.guarded(translate(tokens, parameters), timeoutMs, maxRows + 1);
        return { columns, rows: rows.slice(0, maxRows), truncated: rows.length > maxRows };
      } catch (error) {
        throw queryError(error, timeoutMs);
      }
    });
  }

  async write(changes: Changes, fence: Fence | undefined): Promise<void> {
    const batches = toBatches(changes);
    await this.#gate.exclusive(async () => {
      if (this.#logBytes() > CHECKPOINT_LOG_BYTES) await checkpoint(this.#database);
      await Session.run(this.#database, (session) =>
        session.transaction(async () => {
          if (!isWriteDue(stateOf(await session.command(READ_STATE)), fence)) return;
          await applyBatches(session, batches);
          if (fence !== undefined) await session.all({ text: RAISE_VERSION, bindings: { token: fence.token } });
        }),
      );
    });
  }

  close(): Promise<void> {
    return this.#gate.exclusive(async () => {
      try {
        if (this.#logBytes() > 0) await checkpoint(this.#database);
      } finally {
        await this.#database.close();
      }
    });
  }

  #reading<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return this.#gate.shared(() => Session.run(this.#database, work));
  }

  #logBytes(): number {
    return statSync(join(this.#folder, `${DATABASE_FILE}.wal`), { throwIfNoEntry: false })?.size ?? 0;
  }
}

function isOutOfMemory(error: unknown): boolean {
  return messageOf(error).includes("buffer pool is full");
}

function queryError(error: unknown, timeoutMs: number): Error {
  if (error instanceof EventloomError) return error;
  const message = messageOf(error);
  if (message.startsWith("Interrupted")) return timedOut(timeoutMs);
  if (isOutOfMemory(error)) {
    return new QueryError(
      `The query needs more than the store's ${memoryMegabytes()} MB. Narrow it, give each path an upper bound such as *1..10, or raise EVENTLOOM_STORE_MEMORY_MB.`,
    );
  }
  // The position counts in the translated text, so it would mislead.
  const cause = message.replace(/^\w+ exception: /, "").replace(/ \(line: \d+, offset: \d+\)[\s\S]*/, "");
  return new QueryError(`The query failed: ${cause.replace(/\s+/g, " ").trim()}`, { cause: error });
}

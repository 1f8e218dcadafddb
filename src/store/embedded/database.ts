import { join } from "node:path";
import type { Changes } from "../../core/changes.js";
import { EventloomError, messageOf } from "../../core/errors.js";
import { type Backend, type OpenedBackend, stateOf } from "../backend.js";
import { toBatches } from "../batches.js";
import { checkedQuery } from "../cypher/guard.js";
import { withNamedColumns, withRowLimit } from "../cypher/returns.js";
import { tokenize } from "../cypher/tokens.js";
import { notReadOnly, QueryError, timedOut } from "../errors.js";
import { type Fence, isWriteDue, RAISE_VERSION, READ_STATE } from "../fence.js";
import type { EmbeddedOptions, Parameters, QueryLimits, QueryResult, Row } from "../store.js";
import { EACH_ID, translate } from "./dialect.js";
import { Engine } from "./engine.js";
import { DATABASE_FILE } from "./folder.js";
import { Gate } from "./gate.js";
import { openMigrated } from "./migrate.js";
import { lookUpEach } from "./neighbours.js";
import { withSafePaging } from "./paging.js";
import { withWholePaths } from "./paths.js";
import { rewrite } from "./rewrite.js";
import { isOutOfMemory, type Session } from "./session.js";
import { applyBatches } from "./write.js";

/** The most memory that a user's query can make the engine take. */
const QUERY_BYTES = 2 ** 30;

export async function openLocal(folder: string, options: EmbeddedOptions): Promise<OpenedBackend> {
  try {
    const engine = new Engine(join(folder, DATABASE_FILE), options);
    const migrated = await openMigrated(engine);
    return { backend: new LocalDatabase(engine), migrated };
  } catch (error) {
    if (error instanceof EventloomError) throw error;
    throw new EventloomError(`The store in ${folder} cannot be opened: ${messageOf(error)}`, { cause: error });
  }
}

/** The embedded database, in the process that holds it. */
class LocalDatabase implements Backend {
  readonly #engine: Engine;
  /** A checkpoint fails while a read is under way, and a greedy query would take a write's memory. */
  readonly #gate = new Gate();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  read(cypher: string, parameters: Parameters): Promise<Row[]> {
    return this.#reading((session) => session.all(translate(withNamedColumns(tokenize(cypher)), parameters)));
  }

  readEach(cypher: string, ids: readonly string[], parameters: Parameters): Promise<Row[]> {
    return this.#reading((session) =>
      lookUpEach(session, translate(tokenize(cypher), { ...parameters, id: EACH_ID }), ids),
    );
  }

  async query(cypher: string, parameters: Parameters, limits: Required<QueryLimits>): Promise<QueryResult> {
    const { timeoutMs, maxRows } = limits;
    const tokens = withSafePaging(withRowLimit(withNamedColumns(checkedQuery(cypher)), maxRows + 1));
    const answer = (): Promise<Omit<QueryResult, "truncated">> =>
      this.#gate.shared(() => {
        const deadline = Date.now() + timeoutMs;
        return withWholePaths(tokens, (attempt) =>
          this.#engine.session((session) =>
            session.guarded(translate(attempt, parameters), Math.max(1, deadline - Date.now()), maxRows + 1),
          ),
        );
      });
    try {
      const { columns, rows } = await answer().catch(async (error) => {
        if (isOutOfMemory(error) && (await this.#gate.exclusive(() => this.#engine.enlarge(QUERY_BYTES))))
          return answer();
        throw error;
      });
      return { columns, rows: rows.slice(0, maxRows), truncated: rows.length > maxRows };
    } catch (error) {
      throw queryError(error, timeoutMs);
    }
  }

  async write(changes: Changes, fence: Fence | undefined): Promise<void> {
    const batches = toBatches(changes);
    await this.#gate.exclusive(async () => {
      await this.#engine.makeRoom(batches);
      await this.#engine.growing((session) =>
        session.transaction(async () => {
          if (!isWriteDue(stateOf(await session.command(READ_STATE)), fence)) return;
          await applyBatches(session, batches);
          if (fence !== undefined) await session.all({ text: RAISE_VERSION, bindings: { token: fence.token } });
        }),
      );
    });
  }

  eraseDeleted(): Promise<void> {
    const reopen = (): Promise<unknown> => this.#engine.growing((session) => session.command(READ_STATE));
    return this.#gate.exclusive(() => rewrite(this.#engine).finally(reopen));
  }

  close(): Promise<void> {
    return this.#gate.exclusive(() => this.#engine.tidy().finally(() => this.#engine.close()));
  }

  /** The project's own reads must succeed on a graph of any size, so they may take more memory. */
  async #reading<T>(work: (session: Session) => Promise<T>): Promise<T> {
    try {
      return await this.#gate.shared(() => this.#engine.session(work));
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      return this.#gate.exclusive(() => this.#engine.growing(work));
    }
  }
}

function queryError(error: unknown, timeoutMs: number): Error {
  if (error instanceof EventloomError) return error;
  const message = messageOf(error);
  if (message.startsWith("Interrupted")) return timedOut(timeoutMs);
  if (message.includes("read-only transaction")) return notReadOnly("a change to it");
  if (isOutOfMemory(error)) {
    return new QueryError(
      "The query ran out of memory. Narrow it, give each path an upper bound such as *1..10, or raise EVENTLOOM_STORE_MEMORY_MB.",
    );
  }
  // The position counts in the translated text, so it would mislead.
  const cause = message.replace(/^\w+ exception: /, "").replace(/ \(line: \d+, offset: \d+\)[\s\S]*/, "");
  return new QueryError(`The query failed: ${cause.replace(/\s+/g, " ").trim()}`, { cause: error });
}

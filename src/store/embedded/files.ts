import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Database } from "@ladybugdb/core";
import { UsageError } from "../../core/errors.js";
import { stateOf } from "../backend.js";
import { tokenize } from "../cypher/tokens.js";
import { READ_STATE, SET_FORMAT } from "../fence.js";
import { pendingMigrations } from "../migrations.js";
import { translate } from "./dialect.js";
import { DATABASE_FILE } from "./folder.js";
import { Session } from "./session.js";

const DRAFT_FILE = "draft.lbug";
const DEFAULT_MEMORY_MB = 384;
/** The engine reserves this much address space, and its default is 8 TiB. */
const MAX_FILE_BYTES = 2 ** 38;

export function memoryMegabytes(): number {
  const megabytes = Number(process.env.EVENTLOOM_STORE_MEMORY_MB || DEFAULT_MEMORY_MB);
  if (!(megabytes >= 64)) throw new UsageError("EVENTLOOM_STORE_MEMORY_MB must be a number, 64 or more.");
  return megabytes;
}

/** Opens the folder's database, made or migrated as needed. The caller holds the folder's lock. */
export async function openDatabase(folder: string): Promise<{ database: Database; migrated: string[] }> {
  const path = join(folder, DATABASE_FILE);
  const created = existsSync(path) ? [] : await replaceDatabase(folder, (draft) => applyMigrations(draft, 0));
  const database = await openFile(path);
  try {
    const { format } = stateOf(await Session.run(database, (session) => session.command(READ_STATE)));
    return { database, migrated: [...created, ...(await applyMigrations(database, format))] };
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Builds a database aside and moves it into place, so that a kill never leaves half of one. */
async function replaceDatabase<T>(folder: string, fill: (draft: Database) => Promise<T>): Promise<T> {
  for (const file of readdirSync(folder)) if (file.startsWith(DRAFT_FILE)) rmSync(join(folder, file));
  const draft = await openFile(join(folder, DRAFT_FILE));
  let result: T;
  try {
    result = await fill(draft);
    await checkpoint(draft);
  } finally {
    await draft.close();
  }
  renameSync(join(folder, DRAFT_FILE), join(folder, DATABASE_FILE));
  return result;
}

export async function checkpoint(database: Database): Promise<void> {
  await Session.run(database, (session) => session.command("CHECKPOINT"));
}

async function openFile(path: string): Promise<Database> {
  const compress = true;
  const readOnly = false;
  const autoCheckpoint = false;
  // A kill can tear the log's last record, which then belongs to a write that was never confirmed.
  const refuseTornLog = false;
  const memory = memoryMegabytes() * 2 ** 20;
  const database = new Database(path, memory, compress, readOnly, MAX_FILE_BYTES, autoCheckpoint, -1, refuseTornLog);
  await database.init();
  await Session.run(database, (session) => session.command("CALL force_checkpoint_on_close=false"));
  return database;
}

async function applyMigrations(database: Database, format: number): Promise<string[]> {
  const migrations = pendingMigrations("embedded", format);
  for (const { number, statements } of migrations) {
    await Session.run(database, (session) =>
      session.transaction(async () => {
        for (const statement of statements) await session.command(statement);
        await session.all(translate(tokenize(SET_FORMAT), { format: number }));
      }),
    );
  }
  return migrations.map(({ name }) => name);
}

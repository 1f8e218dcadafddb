import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { EventloomError, messageOf } from "../../core/errors.js";

export const DATABASE_FILE = "graph.lbug";
const LOCK_FILE = "lock";

/** A store's folder, and the lock that makes one process its holder. The system frees the lock if that process dies. */
export class Folder {
  readonly path: string;
  readonly #lockFile: number;

  constructor(location: string, create: boolean) {
    // The lock file comes first, so a store that another process is just making counts as there.
    if (!create && ![LOCK_FILE, DATABASE_FILE].some((file) => existsSync(join(location, file)))) {
      throw new EventloomError(
        `There is no graph in ${location} yet. Ingest some articles, or name a store with --db.`,
      );
    }
    try {
      mkdirSync(location, { recursive: true });
      this.path = realpathSync(location);
      this.#lockFile = openSync(join(this.path, LOCK_FILE), "a+");
    } catch (error) {
      throw new EventloomError(`${location} cannot be used as a store's folder: ${messageOf(error)}`, { cause: error });
    }
  }

  tryLock(): boolean {
    return tryLock(this.#lockFile);
  }

  close(): void {
    closeSync(this.#lockFile);
  }
}

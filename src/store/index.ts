import { UsageError } from "../core/errors.js";
import { BackedStore, type OpenedBackend } from "./backend.js";
import { FORMAT } from "./migrations.js";
import type { EmbeddedOptions, Store } from "./store.js";

export { QueryError, StoreUnavailableError } from "./errors.js";
export * from "./store.js";

export interface StoreOptions extends EmbeddedOptions {
  /** False makes it an error to open a folder that holds no store yet, as it should be for a command that only reads. */
  readonly create?: boolean;
  /** Neo4j's user, password and database. They default to `NEO4J_USERNAME`, `NEO4J_PASSWORD` and `NEO4J_DATABASE`. */
  readonly username?: string;
  readonly password?: string;
  readonly database?: string;
}

export interface MigrationReport {
  readonly format: number;
  /** The names of the migrations that were applied; none if the store was up to date. */
  readonly applied: readonly string[];
}

/** Opens the embedded store in a folder, or Neo4j at a `neo4j://` or `bolt://` URL, and brings its schema up to date. */
export async function openStore(location: string, options: StoreOptions = {}): Promise<Store> {
  return new BackedStore((await openBackend(location, options)).backend);
}

/** An empty embedded store, which is deleted when it is closed or its process ends. */
export async function openTemporaryStore(): Promise<Store> {
  const folder = (await import("./embedded/temporary.js")).temporaryFolder();
  try {
    const store = await openStore(folder.path);
    const close = store.close.bind(store);
    store.close = () => close().finally(folder.remove);
    return store;
  } catch (error) {
    folder.remove();
    throw error;
  }
}

export async function migrate(location: string, options: StoreOptions = {}): Promise<MigrationReport> {
  const { backend, migrated } = await openBackend(location, options);
  await backend.close();
  return { format: FORMAT, applied: migrated };
}

export function isNeo4jUrl(location: string): boolean {
  return /^(neo4j|bolt)(\+s|\+ssc)?:\/\//i.test(location);
}

async function openBackend(location: string, options: StoreOptions): Promise<OpenedBackend> {
  if (isNeo4jUrl(location)) return (await import("./neo4j/backend.js")).openNeo4j(location, options);
  const scheme = /^[a-z][a-z\d+.-]+:\/\//i.exec(location)?.[0];
  if (scheme !== undefined || location === "") {
    throw new UsageError(`A store is a folder, or a neo4j:// or bolt:// URL, not "${scheme ?? ""}".`);
  }
  return (await import("./embedded/shared.js")).openEmbedded(location, options.create ?? true, options);
}

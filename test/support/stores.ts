import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openStore, type Store } from "../../src/store/index.js";
import { emptyNeo4j } from "./services.js";

export type StoreKind = "embedded" | "neo4j";

/** For `describe.each` in test/integration. `-t embedded` runs one half, and starts no server. */
export const STORE_KINDS: readonly StoreKind[] = ["embedded", "neo4j"];

/** A folder that is deleted when the running test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "eventloom-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Where an empty graph is, for `openStore` or `--db`. There is only one Neo4j graph, which each call empties. */
export async function freshLocation(kind: StoreKind): Promise<string> {
  return kind === "embedded" ? join(temporaryFolder(), "store") : emptyNeo4j();
}

/** Opens a store that is closed when the running test ends. */
export async function openForTest(location: string): Promise<Store> {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

export async function freshStore(kind: StoreKind = "embedded"): Promise<Store> {
  return openForTest(await freshLocation(kind));
}

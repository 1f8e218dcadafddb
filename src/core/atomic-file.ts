import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

const ABANDONED_AFTER_MS = 3_600_000;

/** Deletes the drafts of writers that were killed. */
async function sweep(folder: string, prefix: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => name.startsWith(prefix))) {
    const draft = await stat(join(folder, name)).catch(() => undefined);
    if (draft !== undefined && Date.now() - draft.mtimeMs > ABANDONED_AFTER_MS)
      await rm(join(folder, name), { force: true });
  }
}

/** Replaces a file, so that a reader finds all of the old one or all of the new one, whatever fails. */
export async function writeAtomically(path: string, content: Readable, signal?: AbortSignal): Promise<void> {
  const prefix = `.${basename(path)}.draft-`;
  const draft = join(dirname(path), prefix + randomUUID());
  try {
    await pipeline(content, createWriteStream(draft, { flush: true }), { signal });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await sweep(dirname(path), prefix);
}

import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline, type Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { writeAtomically } from "../core/atomic-file.js";
import { EventloomError } from "../core/errors.js";
import { isGzipFile } from "./formats.js";

export function gzipped(content: Readable): Readable {
  // A failure of `content` destroys the gzip stream with the same error, which is how its reader learns of it.
  return pipeline(content, createGzip(), () => {});
}

/** Replaces a file with an export, all at once or not at all, and gzipped if its name ends in `.gz`. */
export async function saveExport(path: string, content: Readable, signal?: AbortSignal): Promise<void> {
  const [folder, existing] = await Promise.all([dirname(path), path].map((each) => stat(each).catch(() => undefined)));
  if (!folder?.isDirectory()) throw new EventloomError(`${path}: there is no folder ${dirname(path)}.`);
  if (existing && !existing.isFile()) throw new EventloomError(`${path}: only a plain file can be replaced.`);
  await writeAtomically(path, isGzipFile(path) ? gzipped(content) : content, signal);
}

import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import type { InputError } from "../core/errors.js";
import { formatOfName } from "./format.js";
import type { ReadOptions } from "./options.js";
import { toInputError } from "./reading.js";

/** Files that lie beside articles without being one. */
const NOT_AN_ARTICLE = /^(?:readme|licen[cs]e|notice|changelog)(?:\.\w+)?$/i;
/** Hidden files, the lock files of office programs, and what archives and packages leave behind. */
const HIDDEN = /^(?:\.|~\$|__MACOSX$|node_modules$)/;

async function* walk(folder: string, closed: Set<string>, options: ReadOptions): AsyncGenerator<string | InputError> {
  const real = await realpath(folder);
  if (closed.has(real)) return;
  closed.add(real);
  for (const name of (await readdir(folder)).sort()) {
    if (HIDDEN.test(name)) continue;
    const path = join(folder, name);
    try {
      const entry = await stat(path);
      if (entry.isDirectory()) yield* walk(path, closed, options);
      else if (entry.isFile() && formatOfName(name) !== undefined && !NOT_AN_ARTICLE.test(name)) yield path;
      else options.onWarning?.(`${path}: skipped, as its name is not an article's. Give its path to read it anyway.`);
    } catch (error) {
      yield toInputError(error, path);
    }
  }
}

/** The file itself, or the files of articles under a folder, in order of name. */
export async function* filesAt(path: string, options: ReadOptions): AsyncGenerator<string | InputError> {
  if (!(await stat(path)).isDirectory()) return yield path;
  // A store's folder may not exist yet.
  const ignored = await Promise.all((options.ignore ?? []).map((folder) => realpath(folder).catch(() => folder)));
  let found = false;
  for await (const file of walk(path, new Set(ignored), options)) {
    found = true;
    yield file;
  }
  if (!found) options.onWarning?.(`${path}: the folder holds no articles.`);
}

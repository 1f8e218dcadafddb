import { mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { UsageError } from "../src/core/errors.js";
import { exportRdf, formatOfFile, saveExport } from "../src/rdf/index.js";
import type { Store } from "../src/store/store.js";
import type { Context, Role } from "./role.js";

export interface DumpOptions {
  /** Its extension names the format. */
  readonly file: string;
  readonly everyMs: number;
  readonly base?: string;
}

const LOOK_EVERY_MS = 60_000;

/** Replaces an RDF dump whenever it is missing or older than its period. So a restart neither skips nor repeats one. */
export function exportRole(
  { queues, log, stopping }: Context,
  store: Store,
  { file, everyMs, base }: DumpOptions,
): Role<object> {
  const format = formatOfFile(file);
  if (format === undefined)
    throw new UsageError(`${file}: the dump's name must end in .ttl, .nt, .nq, .trig or .jsonld.`);
  return {
    concurrency: 1,
    schedule: {
      everyMs: Math.min(everyMs / 4, LOOK_EVERY_MS),
      async run() {
        const written = (await stat(file).catch(() => undefined))?.mtimeMs ?? 0;
        if (Date.now() - written >= everyMs) await queues.export.add("dump", {}, { deduplication: { id: "dump" } });
      },
    },
    async process() {
      await mkdir(dirname(file), { recursive: true });
      await saveExport(file, exportRdf(store, { format, base }), stopping);
      log.info("replaced the dump", { file });
    },
  };
}

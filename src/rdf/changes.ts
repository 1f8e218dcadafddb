import { createReadStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { type Quad, StreamParser, Writer } from "n3";
import { InputError, messageOf, UsageError } from "../core/errors.js";
import type { Store } from "../store/store.js";
import { type DumpOptions, dump } from "./dump.js";
import { formatOfFile, isGzipFile, MEDIA_TYPES } from "./formats.js";
import { Iris } from "./iris.js";
import { forEachTriple, term } from "./terms.js";
import { PILE_COUNT, Piles } from "./write/piles.js";
import { toStream } from "./write/serialise.js";

interface EarlierDump {
  readonly base: string;
  /** The named graph that it is in, if any. */
  readonly graph: string;
}

const lines = new Writer({ format: MEDIA_TYPES.ntriples });

function deal(piles: Piles, subject: Quad["subject"], predicate: Quad["predicate"], object: Quad["object"]): void {
  piles.add(subject.value, lines.quadToString(subject, predicate, object).trimEnd());
}

/**
 * The SPARQL Update that turns the dump in the file `earlier` into a dump of today's graph, under that dump's base. It
 * works through temporary files, so neither dump need fit in memory.
 */
export function exportChanges(store: Store, earlier: string, options: DumpOptions = {}): Readable {
  const format = formatOfFile(earlier);
  if (format === undefined || format === "jsonld") {
    throw new UsageError(`${earlier}: the earlier dump must be a .ttl, .nt, .nq or .trig file, which may be gzipped.`);
  }
  return toStream(changes(store, earlier, MEDIA_TYPES[format], options));
}

async function* changes(store: Store, path: string, format: string, options: DumpOptions): AsyncGenerator<string> {
  const folder = await mkdtemp(join(tmpdir(), "eventloom-changes-"));
  try {
    const [before, after] = [new Piles(join(folder, "before")), new Piles(join(folder, "after"))];
    const { base, graph } = await readEarlier(path, format, before);
    const iris = new Iris(options.base ?? base);
    if (iris.base !== base) throw new UsageError(`${path} has the base ${base}, so the changes cannot have another.`);
    for await (const page of dump(store, iris, options)) {
      for (const each of page) forEachTriple(each, (name, object) => deal(after, each.iri, term(name), object));
      if (after.isFull) await after.spill();
    }
    for (let pile = 0; pile < PILE_COUNT; pile++) {
      const [old, current] = await Promise.all([before.read(pile), after.read(pile)]);
      yield operation("DELETE", old, current, graph) + operation("INSERT", current, old, graph);
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function readEarlier(path: string, format: string, piles: Piles): Promise<EarlierDump> {
  let found: EarlierDump | undefined;
  async function take(quads: AsyncIterable<Quad>): Promise<void> {
    for await (const { subject, predicate, object, graph } of quads) {
      if (predicate.equals(term("void:uriSpace"))) found = { base: object.value, graph: graph.value };
      deal(piles, subject, predicate, object);
      if (piles.isFull) await piles.spill();
    }
  }
  try {
    const [file, parser] = [createReadStream(path), new StreamParser({ format })];
    await (isGzipFile(path) ? pipeline(file, createGunzip(), parser, take) : pipeline(file, parser, take));
  } catch (error) {
    throw new InputError(path, messageOf(error), { cause: error });
  }
  if (!found) throw new InputError(path, "it is no whole dump of ours: the description that ends one is missing.");
  return found;
}

function operation(verb: string, triples: ReadonlySet<string>, except: ReadonlySet<string>, graph: string): string {
  const chosen = [...triples].filter((triple) => !except.has(triple));
  if (chosen.length === 0) return "";
  const block = `{\n${chosen.sort().join("\n")}\n}`;
  return `${verb} DATA ${graph ? `{ GRAPH <${graph}> ${block} }` : block} ;\n`;
}

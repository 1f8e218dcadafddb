import { Store as Engine } from "oxigraph";
import { EventloomError, messageOf } from "../core/errors.js";
import { QueryError } from "../store/errors.js";
import type { Store } from "../store/store.js";
import { type DumpOptions, dump, type Pages } from "./dump.js";
import { MEDIA_TYPES } from "./formats.js";
import { Iris } from "./iris.js";
import { type Reach, reachOf, within } from "./sparql-reach.js";
import { NAMESPACES } from "./terms.js";
import { n3Serialiser } from "./write/n3.js";

export interface SparqlTerm {
  readonly type: "uri" | "literal" | "bnode";
  readonly value: string;
  readonly datatype?: string;
  readonly "xml:lang"?: string;
}

/** The answer to SELECT or ASK in the W3C's JSON format, or to CONSTRUCT or DESCRIBE as Turtle. */
export type SparqlResult =
  | {
      readonly head: { readonly vars: readonly string[] };
      readonly results: { readonly bindings: readonly Readonly<Record<string, SparqlTerm>>[] };
    }
  | { readonly boolean: boolean }
  | { readonly turtle: string };

/** The engine is WebAssembly, which can address 4 GB. */
const MOST_TRIPLES = 5_000_000;
const UPDATE = /^\s*(?:INSERT|DELETE|LOAD|CLEAR|DROP|CREATE|WITH)\b/im;
const NUMBERS = ["integer", "decimal", "double", "float"].map((name) => NAMESPACES.xsd + name);

/** Runs a SPARQL query on a copy in memory of the triples that it can match. The prefixes of a dump need no declaring. */
export async function sparql(store: Store, query: string, options: DumpOptions = {}): Promise<SparqlResult> {
  const iris = new Iris(options.base);
  const prefixes = Object.entries(iris.prefixes).map(([prefix, iri]) => `PREFIX ${prefix}: <${iri}>`);
  const text = `${prefixes.join(" ")}\n${query}`;
  const engine = new Engine();
  try {
    // While it is empty, so that a mistake shows at once.
    const makesGraph = isGraphQuery(engine, text);
    await load(engine, dump(store, iris, options), iris, reachOf(query, iris.prefixes));
    return makesGraph
      ? { turtle: run(engine, text, MEDIA_TYPES.turtle) }
      : JSON.parse(run(engine, text, "application/sparql-results+json"));
  } finally {
    // The garbage collector does not see how much memory the engine holds.
    (engine as Engine & { free(): void }).free();
  }
}

/** A term as `query` gives values: numbers and booleans as such, anything else as text. */
export function plainValue(term: SparqlTerm | undefined): string | number | boolean | null {
  if (term === undefined) return null;
  if (term.datatype === `${NAMESPACES.xsd}boolean`) return term.value === "true";
  return NUMBERS.includes(term.datatype ?? "") && Number.isFinite(Number(term.value)) ? Number(term.value) : term.value;
}

function isGraphQuery(engine: Engine, text: string): boolean {
  try {
    // The engine does not tell a query's form, but it writes only graphs as Turtle.
    run(engine, text, MEDIA_TYPES.turtle);
    return true;
  } catch (error) {
    if (messageOf(error).includes(MEDIA_TYPES.turtle)) return false;
    throw UPDATE.test(text)
      ? new QueryError("SPARQL is read-only here: the graph changes through its articles.")
      : error;
  }
}

function run(engine: Engine, text: string, format: string): string {
  try {
    return engine.query(text, { results_format: format }) as string;
  } catch (error) {
    const cause = messageOf(error).replace(
      /^error at (\d+):(\d+)/,
      (_, line, column) => `line ${line - 1}, column ${column}`,
    );
    throw new QueryError(`The query failed: ${cause.replace(/\s+/g, " ")}`, { cause: error });
  }
}

async function load(engine: Engine, pages: Pages, iris: Iris, reach: Reach | undefined): Promise<void> {
  const serialiser = n3Serialiser("ntriples", iris);
  let triples = 0;
  for await (const page of pages) {
    const text = serialiser.write(reach ? page.map((resource) => within(reach, resource)) : page);
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) triples++;
    if (triples > MOST_TRIPLES) {
      throw new EventloomError(
        `The query reaches over ${MOST_TRIPLES.toLocaleString("en")} triples, too many to hold in memory. Name each predicate, or load \`eventloom export\` into a triple store.`,
      );
    }
    engine.load(text, { format: MEDIA_TYPES.ntriples, lenient: true, no_transaction: true });
  }
}

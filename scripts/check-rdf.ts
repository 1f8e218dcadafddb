// Checks a real graph's RDF with Jena, and against the ontologies that it uses. See docs/rdf.md.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Store as Engine, namedNode, parse, type Term } from "oxigraph";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import { exportRdf, formatOfFile, MEDIA_TYPES, saveExport } from "../src/rdf/index.js";
import { NAMESPACES } from "../src/rdf/terms.js";
import { openStore } from "../src/store/index.js";

const [db, ontologies, jars] = process.argv.slice(2);
if (!db || !ontologies || !jars) throw new Error("Usage: check-rdf.ts STORE ONTOLOGIES JENA_LIB");

const CHECKED = [NAMESPACES.time, NAMESPACES.sem, NAMESPACES.prov, NAMESPACES.el];
const DUMP = namedNode("urn:check:dump");
const PROLOGUE = `PREFIX rdf: <${NAMESPACES.rdf}> PREFIX rdfs: <${NAMESPACES.rdfs}> PREFIX owl: <http://www.w3.org/2002/07/owl#>`;

function report(check: string, problems: readonly string[]): void {
  console.log(`${problems.length === 0 ? "ok    " : "FAILED"} ${check}`);
  for (const problem of problems.slice(0, 10)) console.log(`         ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}

function jena(command: string, ...args: string[]): string {
  const options = { encoding: "utf8", maxBuffer: 2 ** 29 } as const;
  return execFileSync("java", ["-cp", join(jars as string, "*"), command, ...args], options);
}

function triplesByJena(file: string): Set<string> {
  const lines = jena("riotcmd.riot", "--strict", "--check", "--merge", "--output=nt", file).split("\n");
  return new Set(lines.filter(Boolean));
}

function checkWithJena(files: readonly string[]): void {
  const [first = ""] = files;
  const expected = triplesByJena(first);
  for (const file of files) {
    const triples = file === first ? expected : triplesByJena(file);
    const odd = [...triples, ...expected].filter((triple) => !(triples.has(triple) && expected.has(triple)));
    report(`Jena reads ${triples.size} triples from ${formatOfFile(file)}`, odd);
  }
  const shapes = join(PACKAGE_ROOT, "schema", "shapes.ttl");
  const result = jena("shacl.shacl", "validate", "--text", "--shapes", shapes, "--data", first).trim();
  report("Jena finds no SHACL violation", result === "Conforms" ? [] : result.split("\n"));
}

function checkWithOntologies(ntriples: string, folder: string): void {
  const engine = new Engine();
  const paths = [...readdirSync(folder).map((name) => join(folder, name)), join(PACKAGE_ROOT, "schema/vocabulary.ttl")];
  for (const path of paths) {
    const format = formatOfFile(path);
    if (format === undefined) continue;
    const quads = parse(readFileSync(path, "utf8"), { format: MEDIA_TYPES[format], lenient: true });
    const triples = quads.map(({ subject, predicate, object }) => `${subject} ${predicate} ${object} .\n`);
    engine.load(triples.join(""), { format: MEDIA_TYPES.ntriples, lenient: true });
  }
  engine.load(readFileSync(ntriples, "utf8"), { format: MEDIA_TYPES.ntriples, to_graph_name: DUMP });

  const select = (query: string): string[][] =>
    (engine.query(`${PROLOGUE} ${query}`) as Map<string, Term>[]).map((row) => [...row.values()].map(String));
  const column = (query: string): string[] => select(query).map((row) => row.join(" "));
  const ours = (terms: string[]): string[] =>
    terms.filter((iri) => CHECKED.some((each) => iri.startsWith(`<${each}`) && iri !== `<${each}>`));

  const predicates = ours(column(`SELECT DISTINCT ?p { GRAPH ${DUMP} { ?s ?p ?o } }`));
  const used = [...predicates, ...ours(column(`SELECT DISTINCT ?o { GRAPH ${DUMP} { ?s ?p ?o FILTER isIRI(?o) } }`))];
  const isUsable = (iri: string): unknown =>
    engine.query(`${PROLOGUE} ASK { ${iri} a ?any MINUS { ${iri} owl:deprecated true ; a ?any } }`);
  report(
    `all ${new Set(used).size} terms are defined, and none is deprecated`,
    used.filter((iri) => !isUsable(iri)),
  );

  /** The nodes at one end of a predicate that are not stated to be of the class, or of the datatype, that it needs. */
  function misfits(predicate: string, end: "domain" | "range"): string[] {
    const pattern = end === "domain" ? `?node ${predicate} []` : `[] ${predicate} ?node`;
    const needs = column(`SELECT DISTINCT ?c { ${predicate} rdfs:subPropertyOf*/rdfs:${end} ?c FILTER isIRI(?c) }`);
    return needs.flatMap((needed) => {
      const fitting = [needed, ...column(`SELECT DISTINCT ?c { ?c rdfs:subClassOf+ ${needed} FILTER isIRI(?c) }`)];
      const typed = `?node a ?c FILTER(?c IN (${fitting.join(",")}))`;
      // The engine stores a time stamp as the dateTime that it is. The shapes check that one.
      const datatype = needed.replace("dateTimeStamp", "dateTime");
      const wrong = `IF(isLiteral(?node), DATATYPE(?node) != ${datatype}, !EXISTS { GRAPH ${DUMP} { ${typed} } } && !EXISTS { ${typed} })`;
      const nodes = column(`SELECT DISTINCT ?node { GRAPH ${DUMP} { ${pattern} } FILTER(${wrong}) } LIMIT 3`);
      return nodes.map((node) => `${node} is outside the ${end} of ${predicate}, ${needed}`);
    });
  }
  report(
    `all ${predicates.length} predicates keep to their domains and ranges`,
    predicates.flatMap((predicate) => [...misfits(predicate, "domain"), ...misfits(predicate, "range")]),
  );
}

const folder = mkdtempSync(join(tmpdir(), "eventloom-check-rdf-"));
try {
  const files = ["nt", "ttl", "nq", "trig", "jsonld"].map((extension) => join(folder, `dump.${extension}`));
  const store = await openStore(db, { create: false });
  try {
    for (const file of files) await saveExport(file, exportRdf(store, { format: formatOfFile(file), history: true }));
  } finally {
    await store.close();
  }
  checkWithOntologies(files[0] as string, ontologies);
  checkWithJena(files);
} finally {
  rmSync(folder, { recursive: true });
}

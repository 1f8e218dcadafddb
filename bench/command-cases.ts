// What `npm run bench:commands` times: each command, in each interface that has it.
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Eventloom } from "../src/index.js";

/** What the commands are about. */
export interface Subjects {
  readonly events: readonly [string, string];
  /** One for the command line to remove, and one for the library. */
  readonly articles: readonly [string, string];
  readonly word: string;
  readonly text: { readonly file: string; readonly words: string };
  readonly emptyFolder: string;
}

export interface Case {
  readonly cli: readonly string[];
  readonly library?: (loom: Eventloom) => Promise<unknown>;
  readonly http?: readonly [call: string, body?: object];
}

const CYPHER = "MATCH (e:Event) RETURN e.type AS type, count(*) AS events ORDER BY events DESC LIMIT 10";
const SPARQL = "SELECT (COUNT(*) AS ?events) WHERE { ?event a sem:Event }";

function drained(stream: Readable): Promise<void> {
  return finished(stream.resume());
}

/** Those that change the graph come last. */
export function casesOf({ events, articles, word, text, emptyFolder }: Subjects): Record<string, Case> {
  const [event, other] = events;
  const question = `What happened after ${event}?`;
  const get = (call: string, parameters: Record<string, string>): Case["http"] => [
    `${call}?${new URLSearchParams(parameters)}`,
  ];
  return {
    "analyze one": {
      cli: ["analyze", text.file],
      library: async (loom) => loom.analyze(text.file)[Symbol.asyncIterator]().next(),
      http: ["analyze", { text: text.words, language: "en" }],
    },
    timeline: {
      cli: ["timeline", word],
      library: (loom) => loom.timeline(word),
      http: get("timeline", { topic: word }),
    },
    search: { cli: ["search", word], library: (loom) => loom.search(word), http: get("search", { text: word }) },
    why: { cli: ["why", event], library: (loom) => loom.why(event), http: get("why", { event }) },
    ask: { cli: ["ask", question], library: (loom) => loom.ask(question), http: get("ask", { question }) },
    conflicts: { cli: ["conflicts"], library: (loom) => loom.conflicts(), http: ["conflicts"] },
    show: { cli: ["show", event], library: (loom) => loom.event(event), http: get("event", { name: event }) },
    query: { cli: ["query", CYPHER], library: (loom) => loom.query(CYPHER), http: ["query", { cypher: CYPHER }] },
    status: { cli: ["status"], http: ["overview"] },
    export: { cli: ["export"], library: (loom) => drained(loom.exportRdf()) },
    "export GraphML": { cli: ["export", "--format", "graphml"], library: (loom) => drained(loom.exportGraphml()) },
    sparql: { cli: ["sparql", SPARQL] },
    check: { cli: ["check"] },
    rebuild: { cli: ["rebuild"] },
    copy: { cli: ["copy", emptyFolder] },
    merge: { cli: ["merge", event, other] },
    reject: { cli: ["reject", other] },
    remove: { cli: ["remove", articles[0]], library: (loom) => loom.remove(articles[1]) },
  };
}

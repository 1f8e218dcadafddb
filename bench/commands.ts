// Times each command through each interface, on both stores, in a small graph and in a larger one.
// `npm run bench:commands -- [SOURCE...] --sizes 6,60`
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CliProcess } from "../scripts/cli-process.js";
import { NEO4J_USERNAME, startNeo4j } from "../scripts/services/neo4j.js";
import { startRedis } from "../scripts/services/redis.js";
import { closing } from "../src/cli/context.js";
import { parseCount } from "../src/cli/options.js";
import type { Article } from "../src/core/article.js";
import { Eventloom } from "../src/index.js";
import { benchArticles } from "./articles.js";
import { type Case, casesOf, type Subjects } from "./command-cases.js";
import { eventloom, seconds } from "./measure.js";

const INTERFACES = ["CLI", "library", "HTTP", "queue"] as const;
type Interface = (typeof INTERFACES)[number];
/** Seconds, by command. */
type Timings = Map<string, Partial<Record<Interface, number>>>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sizes: { type: "string", default: "6,60" }, words: { type: "string", default: "500" } },
});
const sizes = values.sizes.split(",").map((size) => parseCount(size));
const articles = await benchArticles(positionals, { count: Math.max(...sizes), words: parseCount(values.words) });
const folder = mkdtempSync(join(tmpdir(), "eventloom-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

function fileOf(some: readonly Article[]): string {
  const file = join(mkdtempSync(join(folder, "in-")), "articles.jsonl");
  writeFileSync(file, some.map((article) => JSON.stringify(article)).join("\n"));
  return file;
}

async function subjectsIn(loom: Eventloom, added: readonly Article[]): Promise<Subjects> {
  const { rows } = await loom.query(
    "MATCH (e:Event) RETURN e.id AS id, e.lemma AS lemma ORDER BY e.salience DESC, id",
    {},
    { maxRows: 2 },
  );
  const [[event, other], [first, second]] = [rows, added];
  if (!(event && other && first && second)) throw new Error("Each size must add at least three articles with events.");
  return {
    events: [String(event.id), String(other.id)],
    articles: [first.id, second.id],
    word: String(event.lemma),
    text: { file: fileOf([first]), words: first.text },
    emptyFolder: mkdtempSync(join(folder, "copy-")),
  };
}

async function request(url: string, [call, body]: NonNullable<Case["http"]>): Promise<void> {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${url}/api/${call}`, body && post);
  const text = await response.text();
  if (!response.ok) throw new Error(`${call} failed: ${text}`);
}

/** Each way of ingesting adds a third of the articles. Only one process has the store open at a time, but for the queue. */
async function timeAll(db: string, redis: string, added: readonly Article[]): Promise<Timings> {
  const timings: Timings = new Map();
  const time = async (name: string, way: Interface, work: () => Promise<unknown>): Promise<void> => {
    timings.set(name, { ...timings.get(name), [way]: await seconds(work) });
  };
  const third = (part: number): string => fileOf(added.filter((_, at) => at % 3 === part));
  const withLoom = async <T>(work: (loom: Eventloom) => Promise<T>): Promise<T> =>
    closing(await Eventloom.open({ db }), work);
  const ingest = `ingest ${Math.ceil(added.length / 3)}`;

  for (const name of [ingest, "ingest again"]) await time(name, "CLI", () => eventloom("--db", db, "ingest", third(0)));
  const worker = new CliProcess(["--db", db, "--redis", redis, "worker"]);
  try {
    await worker.says(/"started"/);
    for (const name of [ingest, "ingest again"])
      await time(name, "queue", () => eventloom("--db", db, "--redis", redis, "ingest", "--wait", third(1)));
  } finally {
    await worker.stop();
  }
  const cases = await withLoom(async (loom) => {
    for (const name of [ingest, "ingest again"]) await time(name, "library", () => loom.ingest(third(2)));
    const all = Object.entries(casesOf(await subjectsIn(loom, added)));
    await closing(await loom.serve({ port: 0 }), async ({ url }) => {
      for (const [name, { http }] of all) if (http) await time(name, "HTTP", () => request(url, http));
    });
    return all;
  });
  for (const [name, { cli }] of cases) await time(name, "CLI", () => eventloom("--db", db, ...cli));
  await withLoom(async (loom) => {
    for (const [name, { library }] of cases) if (library) await time(name, "library", () => library(loom));
  });
  return timings;
}

function printRow(name: string, cells: readonly string[]): void {
  console.log(name.padEnd(30) + cells.map((cell) => cell.padStart(9)).join(""));
}

async function report(name: string, db: string, redis: string): Promise<void> {
  for (const [step, size] of sizes.entries()) {
    const timings = await timeAll(db, redis, articles.slice(sizes[step - 1] ?? 0, size));
    printRow(`\n${name}, ${Math.min(size, articles.length)} articles: ms`.padEnd(31), INTERFACES);
    for (const [command, times] of timings) {
      const cells = INTERFACES.map((way) => (times[way] === undefined ? "" : (1000 * times[way]).toFixed(0)));
      printRow(command, cells);
    }
  }
}

async function withRedis(name: string, db: string): Promise<void> {
  const redis = await startRedis();
  await report(name, db, redis.url).finally(() => redis.dispose());
}

await withRedis("embedded", join(folder, "db"));
const neo4j = await startNeo4j({ lasting: true });
Object.assign(process.env, { NEO4J_USERNAME, NEO4J_PASSWORD: neo4j.password });
await withRedis("Neo4j", neo4j.url).finally(() => neo4j.dispose());

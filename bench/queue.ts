// Articles a second by the embedded path and through the queue into Neo4j, and the writer's ceiling on each store.
// `npm run bench:queue -- [SOURCE...] --articles 1000 --words 500 --warm-up 1000`
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CliProcess } from "../scripts/cli-process.js";
import { NEO4J_USERNAME, startNeo4j } from "../scripts/services/neo4j.js";
import { startRedis } from "../scripts/services/redis.js";
import { parseCount } from "../src/cli/options.js";
import { tuneV8 } from "../src/core/tune-v8.js";
import { type AnalysedArticle, Eventloom } from "../src/index.js";
import { benchArticles } from "./articles.js";
import { retellings } from "./retellings.js";

/** A server that has just started plans its queries and compiles its code, which one in service has long done. */
const WARM_UP_ARTICLES = "1000";

tuneV8();
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    articles: { type: "string", default: "1000" },
    words: { type: "string", default: "500" },
    "warm-up": { type: "string", default: WARM_UP_ARTICLES },
  },
});
const articles = await benchArticles(positionals, {
  count: parseCount(values.articles),
  words: parseCount(values.words),
});
const count = articles.length;

const folder = mkdtempSync(join(tmpdir(), "eventloom-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const file = join(folder, "articles.jsonl");
writeFileSync(file, articles.map((article) => JSON.stringify(article)).join("\n"));

async function rate(name: string, work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  const perSecond = (count * 1000) / (performance.now() - started);
  console.log(`${name}: ${perSecond.toFixed(1)} articles a second`);
  return perSecond;
}

async function ingest(...options: string[]): Promise<void> {
  const { stdout, stderr } = await new CliProcess(["ingest", file, ...options]).ended;
  if (!stdout.startsWith(`${count} added`)) throw new Error(stdout + stderr);
}

async function withGraph<T>(db: string, work: (loom: Eventloom) => Promise<T>): Promise<T> {
  const loom = await Eventloom.open({ db });
  return work(loom).finally(() => loom.close());
}

async function readAnalyses({ graph }: Eventloom): Promise<AnalysedArticle[]> {
  const byId = new Map<string, AnalysedArticle>();
  for await (const page of graph.storedArticles()) {
    for (const { article, analysis } of page) byId.set(article.id, { article, analysis });
  }
  return articles.flatMap(({ id }) => byId.get(id) ?? []);
}

console.log(`${count} articles`);
const embedded = await rate("embedded path", () => ingest("--db", join(folder, "ingested")));
const analyses = await withGraph(join(folder, "ingested"), readAnalyses);
const explicit = { explicit: true };
await withGraph(join(folder, "written"), ({ graph }) =>
  rate("writer alone, embedded", () => graph.put(analyses, explicit)),
);

const [neo4j, redis] = await Promise.all([startNeo4j({ lasting: true }), startRedis()]);
Object.assign(process.env, { NEO4J_USERNAME, NEO4J_PASSWORD: neo4j.password });
const warmUp = parseCount(values["warm-up"]);
const retold = retellings(
  analyses.map(({ article, analysis }) => ({ ...analysis, title: article.title })),
  { seed: 1, hotName: false },
);
await withGraph(neo4j.url, async ({ graph }) => {
  const next = (length: number): AnalysedArticle[] => Array.from({ length }, () => retold.next().value);
  for (let left = warmUp; left > 0; left -= count) await graph.put(next(Math.min(left, count)), explicit);
  const timed = next(count);
  await rate(`writer alone, Neo4j, on retellings after ${warmUp} others`, () => graph.put(timed, explicit));
});
console.log("Neo4j keeps those articles, and is warm; the worker starts cold");

const service = ["--db", neo4j.url, "--redis", redis.url];
const worker = new CliProcess(["worker", ...service]);
try {
  await worker.says(/"started"/);
  const queued = await rate("queue into Neo4j", () => ingest("--wait", ...service));
  console.log(`the queue reaches ${Math.round((100 * queued) / embedded)}% of the embedded path`);
} finally {
  await worker.stop();
  await Promise.all([neo4j.dispose(), redis.dispose()]);
}

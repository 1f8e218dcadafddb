// Grows a graph from retold articles, and reports what one article costs as it grows.
// `eventloom analyze SOURCE... > analyses.jsonl`, then `npm run bench:scale -- analyses.jsonl --articles 50000 --hot-name`
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parseCount } from "../src/cli/options.js";
import { hasRoom } from "../src/core/chunks.js";
import { tuneV8 } from "../src/core/tune-v8.js";
import { type AnalysedArticle, GraphWriter } from "../src/pipeline/graph/index.js";
import { WRITE_BATCH } from "../src/pipeline/write.js";
import { isNeo4jUrl, openStore } from "../src/store/index.js";
import { type Original, opening, retellings } from "./retellings.js";

const STEPS = 20;

tuneV8();
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    articles: { type: "string", default: "50000" },
    words: { type: "string" },
    seed: { type: "string", default: "1" },
    "hot-name": { type: "boolean", default: false },
    /** A store to fill and keep, for timing queries on. */
    db: { type: "string" },
  },
});
const originals = positionals
  .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
  .map((line): Original => JSON.parse(line))
  .map((original) => (values.words ? opening(original, parseCount(values.words)) : original));
if (originals.length === 0) throw new Error("Name a file that `eventloom analyze` wrote.");
const stream = retellings(originals, { seed: parseCount(values.seed), hotName: values["hot-name"] });
const step = Math.ceil(parseCount(values.articles) / STEPS);

const location = values.db ?? mkdtempSync(join(tmpdir(), "eventloom-bench-"));
if (!values.db) process.on("exit", () => rmSync(location, { recursive: true, force: true }));
const store = await openStore(location, { mayBlock: true });
const writer = new GraphWriter(store);

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function storedBytes(): number {
  if (isNeo4jUrl(location)) return Number.NaN;
  return readdirSync(location).reduce((bytes, file) => bytes + statSync(join(location, file)).size, 0);
}

/** Milliseconds an article, without those for making it. Neo4j's own CPU time is not counted. */
async function write(count: number): Promise<{ wall: number; cpu: number }> {
  const cost = { wall: 0, cpu: 0 };
  for (let left = count; left > 0; ) {
    const batch: AnalysedArticle[] = [];
    for (let length = 0; left > 0 && hasRoom(WRITE_BATCH, batch.length, length); left--) {
      const next: AnalysedArticle = stream.next().value;
      batch.push(next);
      length += next.article.text.length;
    }
    const [started, used] = [performance.now(), cpuMs()];
    await writer.put(batch, { explicit: true });
    cost.wall += (performance.now() - started) / count;
    cost.cpu += (cpuMs() - used) / count;
  }
  return cost;
}

console.log(["articles", "wall ms", "CPU ms", "RSS MB", "kB each"].map((cell) => cell.padStart(9)).join(""));
const costs: { wall: number; cpu: number }[] = [];
for (let done = step; done <= step * STEPS; done += step) {
  const { wall, cpu } = await write(step);
  costs.push({ wall, cpu });
  const sizes = [process.memoryUsage.rss() / 2 ** 20, storedBytes() / 1000 / done].map(Math.round);
  console.log([done, wall.toFixed(1), cpu.toFixed(1), ...sizes].map((cell) => String(cell).padStart(9)).join(""));
}
await store.close();

// The two steps on either side of a tenth of the way, against the last two.
for (const clock of ["wall", "cpu"] as const) {
  const sum = (some: typeof costs): number => some.reduce((total, cost) => total + cost[clock], 0);
  const ratio = sum(costs.slice(-2)) / sum(costs.slice(STEPS / 10 - 1, STEPS / 10 + 1));
  console.log(`${clock}: ${ratio.toFixed(2)} times as much near ${step * STEPS} as around ${(step * STEPS) / 10}`);
}

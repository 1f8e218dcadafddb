// Speed and memory of the built CLI, beside the encoder's own limit and, with --peers, beside other English pipelines.
// `npm run bench -- [SOURCE...] [--articles 500] [--peers]`; without a source, the articles are generated.
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { run } from "../scripts/services/service.js";
import { parseCount } from "../src/cli/options.js";
import type { Article } from "../src/core/article.js";
import { benchArticles } from "./articles.js";
import { eventloom, medianSeconds, seconds } from "./measure.js";
import { PEERS } from "./peers.js";

const USUAL_WORDS = 500;
const cores = availableParallelism();
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { articles: { type: "string", default: "500" }, peers: { type: "boolean" } },
});
const count = parseCount(values.articles);
const folder = mkdtempSync(join(tmpdir(), "eventloom-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

function save(name: string, articles: readonly Partial<Article>[]): string {
  writeFileSync(join(folder, name), articles.map((article) => JSON.stringify(article)).join("\n"));
  return join(folder, name);
}

function wordsIn(articles: readonly Article[]): number {
  return articles.reduce((sum, { text }) => sum + text.trim().split(/\s+/).length, 0);
}

const articles = await benchArticles(positionals, { count, words: USUAL_WORDS });
const [file, words] = [save("all.jsonl", articles), wordsIn(articles)];
console.log(`${articles.length} articles, ${words} words, on ${cores} cores of ${cpus()[0]?.model}`);

function report(name: string, taken: number, note = ""): void {
  const rate = words / taken;
  console.log(
    `${name}: ${Math.round(rate)} words a second, ${(rate / USUAL_WORDS).toFixed(1)} articles of ${USUAL_WORDS} words${note}`,
  );
}

const share = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
const bare = fileURLToPath(new URL("bare-encoder.ts", import.meta.url));

async function encoderAlone(processes: number): Promise<number> {
  const parts = await Promise.all(
    Array.from({ length: processes }, (_, part) =>
      run(process.execPath, ["--import", "tsx", bare, file, String(part), String(processes)]),
    ),
  );
  return Math.max(...parts.map(({ stdout }) => Number(stdout)));
}

const scaling = (one: number, all: number): string =>
  `; ${cores} processes are ${(one / all).toFixed(2)} times as fast`;
const limit = await encoderAlone(cores);
report("encoder alone", limit);
const singleLimit = await encoderAlone(1);
report("encoder alone in one process", singleLimit, scaling(singleLimit, limit));

const analysis = await seconds(() => eventloom("analyze", file));
report("analyze", analysis, `, ${share(limit, analysis)} of the encoder alone`);
const single = await seconds(() => eventloom("analyze", file, "--analysers", "1"));
report("analyze in one process", single, scaling(single, analysis));

const db = join(folder, "db");
let peak = 0;
const ingest = await seconds(async () => {
  peak = await eventloom("ingest", file, "--db", db);
});
report("ingest", ingest, `, ${share(analysis, ingest)} of analyze, ${Math.round(peak)} MiB at the peak`);
const bytes = readdirSync(db).reduce((sum, name) => sum + statSync(join(db, name)).size, 0);
console.log(`store: ${Math.round(((bytes / words) * USUAL_WORDS) / 1000)} kB for each ${USUAL_WORDS} words`);
const again = await seconds(() => eventloom("ingest", file, "--db", db));
console.log(`unchanged ingest: ${again.toFixed(2)} s, ${(ingest / again).toFixed(0)} times as fast`);

const short = save("short.jsonl", [{ text: "Heavy rain flooded Dover on Monday." }]);
const start = await medianSeconds(5, () => eventloom("analyze", short));
console.log(
  `--help: ${Math.round(1000 * (await medianSeconds(5, () => eventloom("--help"))))} ms; first analysis: ${start.toFixed(2)} s`,
);
const joined = Array.from({ length: Math.ceil(articles.length / 10) }, (_, index) => ({
  published: articles[10 * index]?.published,
  language: articles[10 * index]?.language,
  text: articles
    .slice(10 * index, 10 * index + 10)
    .map(({ text }) => text)
    .join("\n\n"),
}));
const long = await seconds(() => eventloom("analyze", save("long.jsonl", joined)));
console.log(
  `an article ten times as long costs ${((10 * (long - start)) / (analysis - start)).toFixed(1)} times as much`,
);

for (const peer of values.peers ? PEERS : []) {
  const analyse = await peer.install();
  const texts = articles.map(({ text }) => text);
  // Loading their models takes seconds, which is left out on their side only.
  const loading = await medianSeconds(2, () =>
    analyse(
      texts.slice(0, cores).map((text) => text.slice(0, 100)),
      folder,
    ),
  );
  const taken = (await seconds(() => analyse(texts, folder))) - loading;
  report(peer.name, taken, `; analyze is ${(taken / analysis).toFixed(2)} times as fast`);
}

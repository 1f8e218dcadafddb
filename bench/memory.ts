// Memory of the built `ingest` over a long run of short articles, each a paragraph of the sources.
// `npm run bench:memory -- SOURCE... [--articles 20000] [--seed 1] [--store-memory MB]`
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DateTime } from "luxon";
import { CliProcess } from "../scripts/cli-process.js";
import { parseCount } from "../src/cli/options.js";
import { pause } from "../src/core/waiting.js";
import type { ArticleInput } from "../src/index.js";
import { benchArticles, seededRandom } from "./articles.js";

const STEPS = 10;
const SAMPLE_EVERY_MS = 1000;
const SHORTEST_PARAGRAPH = 100;
const NAME = /(?<=[a-z,] )[A-Z][a-z]{2,}\b/g;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    articles: { type: "string", default: "20000" },
    seed: { type: "string", default: "1" },
    "store-memory": { type: "string" },
  },
});
const count = parseCount(values.articles);
const random = seededRandom(parseCount(values.seed));
const paragraphs = (await benchArticles(positionals, { count })).flatMap(({ published, text }) =>
  text.split(/\n+/).flatMap((text) => (text.length < SHORTEST_PARAGRAPH ? [] : [{ published, text }])),
);
if (paragraphs.length === 0) throw new Error("The sources hold no paragraphs that a model reads.");
const names = paragraphs.flatMap(({ text }) => text.match(NAME) ?? []);

/** When the paragraphs run out they are told again, years earlier and with each other's names. */
function article(number: number): ArticleInput {
  const round = Math.floor(number / paragraphs.length);
  const { published = "", text } = paragraphs[number % paragraphs.length] as ArticleInput;
  return {
    id: String(number),
    published:
      DateTime.fromISO(published)
        .minus({ weeks: 156 * round })
        .toISODate() ?? undefined,
    text: round === 0 ? text : text.replace(NAME, (name) => names[random(names.length)] ?? name),
  };
}

const folder = mkdtempSync(join(tmpdir(), "eventloom-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const file = join(folder, "articles.jsonl");
writeFileSync(file, Array.from({ length: count }, (_, number) => JSON.stringify(article(number))).join("\n"));
console.log(`${count} articles, of which ${Math.min(count, paragraphs.length)} are as published`);

const cli = new CliProcess(["ingest", file, "--db", join(folder, "db")], {
  env: { EVENTLOOM_STORE_MEMORY_MB: values["store-memory"] },
});
const row = (...cells: (string | number)[]): void => console.log(cells.map((cell) => `${cell}`.padStart(11)).join(""));
row("articles", "seconds", "writer MiB", "analysers", "together");
const started = performance.now();
const peaks: number[] = [];
let peak = { own: 0, children: 0, together: 0 };

function endStep(articles: number): void {
  row(articles, ...[(performance.now() - started) / 1000, peak.own, peak.children, peak.together].map(Math.round));
  peaks.push(peak.together);
  peak = { own: 0, children: 0, together: 0 };
}

for (; cli.running; await pause(SAMPLE_EVERY_MS)) {
  const { own, children } = await cli.memory();
  peak = {
    own: Math.max(peak.own, own),
    children: Math.max(peak.children, children),
    together: Math.max(peak.together, own + children),
  };
  const done = Number([...cli.stderr.matchAll(/ingested (\d+)/g)].at(-1)?.[1] ?? 0);
  if (done < count && done >= ((peaks.length + 1) * count) / STEPS) endStep(done);
}
const { stdout, stderr } = await cli.ended;
if (!stdout.startsWith(`${count} added`)) throw new Error(stdout + stderr);
endStep(count);
const half = Math.ceil(peaks.length / 2);
const [first, second] = [peaks.slice(0, half), peaks.slice(-half)].map((some) => Math.round(Math.max(...some)));
console.log(`peak: ${first} MiB in the first half, ${second} MiB in the second`);

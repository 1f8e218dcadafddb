// Sends articles through the queue into Neo4j while workers are killed and both servers are restarted, and checks that
// the graph ends equal to that of an undisturbed run. `npm run faults -- --articles 1000 --seed 1`
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { seededRandom } from "../bench/articles.js";
import { parseCount } from "../src/cli/options.js";
import { pause, withDeadline } from "../src/core/waiting.js";
import { Eventloom } from "../src/index.js";
import { CliProcess, type CliResult } from "./cli-process.js";
import { countDifferences } from "./faults/compare.js";
import { faultInput } from "./faults/input.js";
import { Supervised } from "./faults/supervised.js";
import { NEO4J_USERNAME, startNeo4j } from "./services/neo4j.js";
import { startRedis } from "./services/redis.js";

type Fault = readonly [name: string, inflict: () => Promise<void>];

/** A fault falls at a random moment while the articles sent just before it are being analysed or written. */
const LONGEST_CALM_MS = 3500;
const STUCK_AFTER_MS = 60 * 60_000;

const { values } = parseArgs({
  options: { articles: { type: "string", default: "1000" }, seed: { type: "string", default: "1" } },
});
const [count, seed] = [parseCount(values.articles), parseCount(values.seed)];
const random = seededRandom(seed);
const { lines, complaints } = await faultInput(count, seed);

const folder = mkdtempSync(join(tmpdir(), "eventloom-faults-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
const [neo4j, redis] = await Promise.all([startNeo4j(), startRedis()]);
Object.assign(process.env, { NEO4J_USERNAME, NEO4J_PASSWORD: neo4j.password });
const service = ["--db", neo4j.url, "--redis", redis.url];
const cleanDb = join(folder, "clean");

function startWorkers(role: string): Supervised[] {
  return [1, 2].map(() => new Supervised([...service, "worker", role, "--analysers", "1", "--lock-duration", "10s"]));
}

function planFaults(analysers: readonly Supervised[], writers: readonly Supervised[]): Fault[] {
  const oneOf = (workers: readonly Supervised[]): Supervised => workers[random(workers.length)] as Supervised;
  const times = (length: number, fault: Fault): Fault[] => Array.from({ length }, () => fault);
  const faults = [
    ...times(4, ["SIGKILL an analyser", () => oneOf(analysers).kill()]),
    ...times(2, ["SIGKILL an analyser's child", () => oneOf(analysers).killChildren()]),
    ...times(6, ["SIGKILL a writer", () => oneOf(writers).kill()]),
    ...times(2, ["SIGKILL Redis and restart it", () => redis.restart("SIGKILL")]),
    ...times(1, ["SIGKILL Neo4j and restart it", () => neo4j.restart("SIGKILL")]),
  ];
  return [...faults].flatMap(() => faults.splice(random(faults.length), 1));
}

async function faultyRun(): Promise<CliResult> {
  const [analysers, writers] = [startWorkers("analyse"), startWorkers("write")];
  const workers = [...analysers, ...writers];
  const faults = planFaults(analysers, writers);
  const ingest = new CliProcess([...service, "ingest", "--wait", "-"]);
  async function disturb(): Promise<CliResult> {
    for (const [index, [name, inflict]] of faults.entries()) {
      await Promise.all(workers.map((worker) => worker.started()));
      const [from, to] = [index, index + 1].map((part) => Math.round((part * lines.length) / faults.length));
      ingest.child.stdin.write(lines.slice(from, to).join(""));
      await pause(random(LONGEST_CALM_MS));
      console.log(`${name}, with ${to} of ${lines.length} lines sent`);
      await inflict();
    }
    ingest.child.stdin.end();
    return ingest.ended;
  }
  try {
    return await withDeadline(disturb(), STUCK_AFTER_MS, () => new Error(`The run is stuck:\n${ingest.stderr}`));
  } finally {
    await Promise.all([ingest.stop(), ...workers.map((worker) => worker.stop())]);
  }
}

function cleanRun(): Promise<CliResult> {
  const ingest = new CliProcess(["--db", cleanDb, "ingest", "-"]);
  ingest.child.stdin.end(lines.join(""));
  return ingest.ended;
}

const clean = await cleanRun();
if (clean.stdout === "") throw new Error(`The clean run failed:\n${clean.stderr}`);
console.log(`clean run: ${clean.stdout.trim()}`);
const faulty = await faultyRun();
const errors = faulty.stderr.split("\n").filter((line) => line.startsWith("error: "));
console.log([`run with faults: ${faulty.stdout.trim()}`, ...errors].join("\n"));

const [actual, wanted] = await Promise.all([Eventloom.open({ db: neo4j.url }), Eventloom.open({ db: cleanDb })]);
const differences = await countDifferences(actual.store, wanted.store);
const { articles, problems } = await actual.check();
await Promise.all([actual.close(), wanted.close()]);

const verdicts: readonly (readonly [string, boolean])[] = [
  [`${articles} of ${count} articles are stored`, articles === count],
  [`${differences} nodes and edges differ from the clean run's`, differences === 0],
  [[`check finds ${problems.length} problems`, ...problems].join("\n"), problems.length === 0],
  [
    "the two bad articles, and no others, are reported with their causes",
    faulty.status === 1 && errors.length === 2 && complaints.every((complaint) => complaint.test(faulty.stderr)),
  ],
];
for (const [claim, holds] of verdicts) console.log(`${holds ? "ok" : "FAILED"}: ${claim}`);
process.exit(verdicts.every(([, holds]) => holds) ? 0 : 1);

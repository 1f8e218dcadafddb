import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { eventually, stories, story, TestCli } from "../../support/cli.js";
import { serveFeed } from "../../support/feed-server.js";
import { emptyNeo4j } from "../../support/services.js";
import { startRig } from "./rig.js";

it("polls a feed into Neo4j, keeps a dump up to date, and reports on itself with no secret", async () => {
  const [rig, feed] = await Promise.all([startRig(), serveFeed([story("a")])]);
  await rig.cli.run("feeds", "add", `${feed.url}?token=hunter2`);
  const dump = ["--export-file", "dumps/graph.nt", "--export-every", "1s"];
  const worker = await rig.worker("--poll-every", "1s", "--no-fetch-pages", "--health-port", "0", ...dump);
  await eventually(async () => expect(await rig.titles()).toEqual(["Story a"]));
  feed.items.push(story("b"));
  await eventually(() => expect(readFileSync(join(rig.cli.folder, "dumps/graph.nt"), "utf8")).toContain("Story b"));
  feed.status = 500;
  await worker.says(/could not be read/);

  const [, port] = await worker.says(/"port":(\d+)/);
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics).toContain('eventloom_articles_total{status="added"} 2\n');
  expect(metrics).toContain('eventloom_feeds{state="failing"} 1\n');
  const status = await rig.cli.json("status");
  expect(status.feeds).toMatchObject([{ lastSuccess: expect.any(String), lastError: expect.stringContaining("500") }]);
  const { stderr } = await worker.stop();
  for (const line of stderr.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("level");
  expect(stderr + JSON.stringify(status)).not.toContain("hunter2");
});

it("queues from a machine with no store, and with --wait reports as a plain ingest does", async () => {
  const rig = await startRig();
  const producer = new TestCli({ EVENTLOOM_REDIS: rig.redis.url });
  const file = producer.file("news.jsonl", stories(2));
  expect((await producer.run("ingest", file)).stdout).toMatch(/^2 queued/);
  await rig.worker();
  producer.file(file, [...stories(3), { title: "No text" }]);
  expect(await producer.run("ingest", "--wait", file)).toMatchObject({
    status: 1,
    stdout: "1 added, 0 changed, 2 unchanged, 1 failed\n",
  });
});

it("reanalyses on the workers, where an edit or a removal made meanwhile stands", async () => {
  const rig = await startRig();
  for await (const { article, analysis } of rig.loom.analyze(stories(4))) {
    const model = article.id === "s3" ? analysis.model : "older";
    await rig.loom.graph.put([{ article, analysis: { ...analysis, model } }], { explicit: true });
  }
  const running = rig.cli.run("reanalyze");
  const queued = eventually(async () => expect(await rig.queues.analyse.count()).toBe(3));
  // With no worker yet, the command can end only by failing, and its message says more than a timeout.
  expect(await Promise.race([queued.then(() => "queued"), running])).toBe("queued");
  await rig.loom.ingest({ ...story("s0"), title: "Edited" });
  await rig.loom.remove("s1");
  await rig.worker();
  expect(await running).toMatchObject({ status: 0, stdout: "1 changed, 2 unchanged, 0 failed\n" });
  expect(await rig.titles()).toEqual(["Edited", "Story s2", "Story s3"]);
  expect(await rig.loom.reanalyze()).toMatchObject({ changed: 0, unchanged: 3 });
});

it("fails in one line, without the password, when Redis refuses it or is down", async () => {
  const { cli, redis } = await startRig();
  const wrong = redis.url.replace(redis.password, "hunter2");
  const failure = (cause) => ({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`^error: Cannot use Redis at redis://\\*{3}@.*${cause}.*\\n$`)),
  });
  expect(await cli.run("jobs", "list", "--redis", wrong)).toEqual(failure("WRONGPASS"));
  expect(await cli.run("worker", "--redis", wrong)).toEqual(failure("WRONGPASS"));
  await redis.stop();
  expect(await cli.run("ingest", cli.file("news.jsonl", stories(1)))).toEqual(failure("ECONNREFUSED"));
});

it("copies a graph and its feeds to Neo4j with no model, where counts, limits and dates answer the same", async () => {
  const [cli, neo4j] = [new TestCli(), await emptyNeo4j()];
  await cli.run("ingest", cli.file("news.jsonl", stories(3)));
  await cli.run("feeds", "add", "https://wire.example/feed");
  expect((await cli.run("copy", neo4j, "--model", "absent")).stdout).toBe("3 articles copied\n");
  const cypher =
    "MATCH (a:Article) WHERE a.published >= datetime('2024-03-01') RETURN count(a) AS n, max(a.published) AS last LIMIT $n";
  for (const db of ["eventloom-data", neo4j]) {
    expect(await cli.json("query", cypher, "--param", "n=1", "--db", db)).toEqual([
      { n: 3, last: "2024-03-05T12:00:00.000Z" },
    ]);
  }
  expect(await cli.json("feeds", "list", "--db", neo4j)).toHaveLength(1);
});

import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { eventually, stories, story, TestCli, toJsonLines } from "../../support/cli.js";
import { serveFeed } from "../../support/feed-server.js";

// A test starts up to seven processes, which takes long on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

const COUNT = "MATCH (a:Article) RETURN count(a) AS n";

describe("ingest", () => {
  it("changes nothing and needs no model the second time, and replaces an edited article", async () => {
    const cli = new TestCli();
    const file = cli.file("news.jsonl", stories(2));
    expect(await cli.run("ingest", file)).toEqual({
      status: 0,
      stdout: "2 added, 0 changed, 0 unchanged, 0 failed\n",
      stderr: "",
    });
    expect((await cli.run("--model", "absent", "ingest", file)).stdout).toBe(
      "0 added, 0 changed, 2 unchanged, 0 failed\n",
    );
    cli.file(file, [{ ...story("s0", "Fire destroyed a mill on Tuesday."), title: "Fire" }, story("s1")]);
    expect(await cli.json("ingest", file)).toMatchObject({ added: 0, changed: 1, unchanged: 1 });
    const titles = await cli.json("query", "MATCH (a:Article) RETURN a.title AS title ORDER BY a.id");
    expect(titles).toEqual([{ title: "Fire" }, { title: "Story s1" }]);
  });

  it("names each bad input, stores the rest and exits with 1; a language with no model is only a warning", async () => {
    const cli = new TestCli();
    const dutch = { ...story("nl", "Zware regen heeft de stad maandag onder water gezet."), language: "nl" };
    const file = cli.file("news.jsonl", `${toJsonLines([story("good"), dutch])}{"text": \n`);
    const { status, stdout, stderr } = await cli.run("ingest", "absent.json", file);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "2 added, 0 changed, 0 unchanged, 2 failed\n" });
    expect(stderr).toMatch(
      /^error: absent\.json: .+\nerror: news\.jsonl, line 3: .+\nwarning: no model reads the language "nl"/,
    );
  });

  it("stores what a slow pipe has sent, answers a query meanwhile, and finishes on a rerun after a kill", async () => {
    const cli = new TestCli();
    const articles = stories(60);
    const ingest = cli.start("ingest", "-");
    ingest.child.stdin.write(toJsonLines(articles.slice(0, 3)));
    await eventually(async () => expect(await cli.json("query", COUNT)).toEqual([{ n: 3 }]));
    ingest.child.stdin.write(toJsonLines(articles.slice(3)));
    // This also waits for the analysers, which must die with their parent.
    await ingest.stop("SIGKILL");
    const { added, unchanged } = await cli.json("ingest", cli.file("news.jsonl", articles));
    expect(added + unchanged).toBe(60);
    expect(await cli.json("check")).toMatchObject({ articles: 60, problemCount: 0 });
  });

  it("with --watch polls a feed with no Redis, until it is stopped", async () => {
    const feed = await serveFeed([story("first")]);
    const cli = new TestCli();
    const watch = cli.start("ingest", "--watch", feed.url, "--poll-every", "0.2s", "--no-fetch-pages");
    await watch.says(/1 added/);
    feed.items.push(story("second"));
    await watch.says(/1 added.*1 added/s);
    expect((await watch.stop()).status).toBe(0);
    expect(await cli.json("status")).toMatchObject({
      graph: { articles: 2 },
      feeds: [{ title: "Test Wire", failures: 0 }],
    });
  });
});

describe("analyze", () => {
  it("writes a line for each article in input order, and makes no store", async () => {
    const cli = new TestCli();
    const articles = [story("long", "The river rose and flooded the town. ".repeat(40)), ...stories(40)];
    const { status, stdout } = await cli.run("analyze", cli.file("news.jsonl", articles));
    expect(status).toBe(0);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).id),
    ).toEqual(articles.map(({ id }) => id));
    expect(existsSync(join(cli.folder, "eventloom-data"))).toBe(false);
  });

  it("ends quietly when its reader goes away", async () => {
    const cli = new TestCli();
    const analyze = cli.start("analyze", cli.file("news.jsonl", stories(3)));
    analyze.child.stdout.destroy();
    expect(await analyze.ended).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("query", () => {
  it("takes parameters, writes CSV that no spreadsheet runs, and keeps control characters out of a table", async () => {
    const cli = new TestCli({ EVENTLOOM_DB: "graph" });
    await cli.run("migrate");
    const query = [
      "query",
      "RETURN $text AS text, $n AS n",
      "--param",
      "text==1+1\x1b[2J",
      "--param",
      "n=-3",
      "--format",
    ];
    expect((await cli.run(...query, "csv")).stdout).toBe("text,n\n'=1+1\x1b[2J,-3\n");
    expect((await cli.run(...query, "table")).stdout).toContain("=1+1\\u001b[2J  -3");
  });

  it("fails in one line on a store that does not exist, and does not make it", async () => {
    const cli = new TestCli();
    expect(await cli.run("query", COUNT, "--db", "typo")).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^error: .*typo.*\n$/),
    });
    expect(existsSync(join(cli.folder, "typo"))).toBe(false);
  });
});

describe("feeds", () => {
  it("adds URLs and OPML lists once each, lists them without their secrets, and removes them", async () => {
    const cli = new TestCli();
    const outlines =
      '<outline text="A" xmlUrl="https://a.example/rss"/><outline text="B" xmlUrl="ftp://b.example/rss"/>';
    const opml = cli.file("list.opml", `<opml version="2.0"><body>${outlines}</body></opml>`);
    const added = await cli.run(
      "feeds",
      "add",
      "https://a.example/rss",
      opml,
      "https://ann:hunter2@c.example/rss?token=abc",
    );
    expect(added).toMatchObject({
      status: 1,
      stdout: "2 feeds added, 1 already there\n",
      stderr: expect.stringContaining("ftp://b.example"),
    });
    expect((await cli.run("feeds", "remove", "https://a.example/rss")).status).toBe(0);
    expect(await cli.json("feeds", "list")).toMatchObject([
      { url: "https://***@c.example/rss?token=***", lastSuccess: null },
    ]);
  });
});

describe("corrections", () => {
  it("rejects an event, lists the correction and undoes it", async () => {
    const cli = new TestCli();
    await cli.run("ingest", cli.file("news.jsonl", [{ ...story("a"), events: [{ id: "e1", start: 11, end: 18 }] }]));
    const events = () => cli.json("query", "MATCH (e:Event) RETURN e.id AS id");
    const [{ id }] = await events();
    const correction = (await cli.run("reject", id)).stdout.trim();
    expect(await events()).toEqual([]);
    expect(await cli.json("corrections")).toMatchObject([{ id: correction, kind: "reject-event" }]);
    await cli.run("undo", correction);
    expect(await events()).toEqual([{ id }]);
  });
});

it.each([
  [["frobnicate"]],
  [["ingest"]],
  [["ingest", "--wait", "a.json"]],
  [["query", "RETURN 1", "--format", "xml"]],
  [["query", "RETURN 1", "--as-of", "2024-02-30"]],
  [["worker"]],
  [["worker", "cook", "--redis", "redis://redis.invalid"]],
])("exits with 2 and a message for the wrong usage %j", async (args) => {
  expect(await new TestCli().run(...args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: /),
  });
});

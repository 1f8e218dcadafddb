import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Eventloom, InputError } from "../../../src/index.js";
import { ingest } from "../../../src/pipeline/ingest.js";
import { pollIfDue } from "../../../src/pipeline/poll.js";
import { eventually, stories, story } from "../../support/cli.js";
import { serveFeed } from "../../support/feed-server.js";
import { ownModel } from "../../support/models.js";
import { freshLocation, temporaryFolder } from "../../support/stores.js";

async function open(options = {}) {
  const loom = await Eventloom.open({ db: await freshLocation("embedded"), ...options });
  onTestFinished(() => loom.close());
  return loom;
}

async function texts(loom) {
  const all = [];
  for await (const page of loom.graph.storedArticles()) all.push(...page.map(({ article }) => article.text));
  return all;
}

describe("ingest", () => {
  it("takes article objects, and fails a bad one alone", async () => {
    const loom = await open();
    const outOfRange = { ...story("marked"), events: [{ id: "e1", start: 900, end: 910 }] };
    const report = await loom.ingest([story("a"), { title: "No text" }, outOfRange, story("b")]);
    expect(report).toMatchObject({ added: 2, failed: 2, errors: [expect.any(InputError), expect.any(InputError)] });
    expect(report.errors[0].message).toMatch(/^source 2: .*text/);
  });

  it("ends with the last version when an edit is taken back in the same run", async () => {
    const loom = await open();
    const [original, edit] = [story("a"), story("a", "Fire destroyed a mill.")];
    await loom.ingest(original);
    async function* slowly() {
      yield edit;
      await new Promise((resolve) => setTimeout(resolve, 100));
      yield original;
    }
    for (const sources of [[edit, original], slowly()]) {
      await loom.ingest(sources);
      expect(await texts(loom)).toEqual([original.text]);
    }
  });

  it("stores the rest of a batch when the store refuses one article", async () => {
    const loom = await open();
    const put = loom.graph.put.bind(loom.graph);
    vi.spyOn(loom.graph, "put").mockImplementation((items, options) =>
      items.some(({ article }) => article.id === "s3") ? Promise.reject(new Error("too odd")) : put(items, options),
    );
    const { added, errors } = await loom.ingest(stories(8));
    expect([added, ...errors.map(({ message }) => message)]).toEqual([
      7,
      "article s3: it could not be stored: too odd",
    ]);
  });

  it("stops at once, blaming no article, when the model cannot be loaded", async () => {
    const loom = await open({ model: temporaryFolder() });
    await expect(loom.ingest(stories(3))).rejects.toThrow("is not a model folder");
  });
});

describe("reanalyze", () => {
  it("analyses what another model analysed, and then finds nothing to do", async () => {
    const model = ownModel({ id: "older" });
    const db = await freshLocation("embedded");
    await (await open({ db, model })).ingest(stories(2));
    const loom = await open({ db });
    await loom.ingest(story("new"));
    expect(await loom.reanalyze()).toMatchObject({ changed: 2, unchanged: 1, failed: 0 });
    expect(await loom.reanalyze()).toMatchObject({ changed: 0, unchanged: 3 });
  });

  it("picks up a language that has gained a model, and keeps its analyses when that model is absent", async () => {
    const db = await freshLocation("embedded");
    const plain = await open({ db });
    const dutch = { ...story("nl", "Zware regen heeft de stad maandag onder water gezet."), language: "nl" };
    expect(await plain.ingest([story("en"), dutch])).toMatchObject({ added: 2, unsupported: { nl: 1 } });
    const own = await open({ db, model: ownModel({ id: "dutch", language: ["nl"] }) });
    expect(await own.reanalyze()).toMatchObject({ changed: 1, unchanged: 1 });
    expect(await plain.reanalyze({ all: true })).toMatchObject({ changed: 0, unchanged: 2 });
    expect(await plain.store.read("MATCH (a:Article {id: 'nl'}) RETURN a.model AS model")).toEqual([
      { model: "dutch" },
    ]);
  });
});

describe("polling", () => {
  const options = { intervalMs: 0, hostDelayMs: 0, fetchPages: false };

  async function following(items) {
    const [loom, feed] = await Promise.all([open(), serveFeed(items)]);
    await loom.feeds.add(feed.url);
    const [{ id }] = await loom.feeds.list();
    const poll = (deliver = (articles) => ingest(articles, loom, { explicit: false })) =>
      pollIfDue(loom.feeds, id, deliver, options);
    return { loom, feed, poll };
  }

  it("finds an article again when it could not be stored the first time", async () => {
    const { poll } = await following([story("a")]);
    await expect(poll(() => Promise.reject(new Error("the store is down")))).rejects.toThrow("the store is down");
    await poll(async () => ({ errors: [new InputError("article a", "it could not be stored")] }));
    expect((await poll()).report.added).toBe(1);
  });

  it("does not bring back a removed article that is still in its feed, though an explicit ingest does", async () => {
    const { loom, feed, poll } = await following([story("a")]);
    await poll();
    await loom.remove("https://wire.example/a");
    feed.items = [story("a", "Heavy rain flooded Dover on Tuesday, not Monday.")];
    expect((await poll()).report).toMatchObject({ added: 0, changed: 0, removed: 1 });
    expect(await loom.ingest(feed.url, options)).toMatchObject({ added: 1 });
  });

  it("keeps polling a feed that fails, and keeps its last success and its last error", async () => {
    const { loom, feed } = await following([story("a")]);
    feed.status = 403;
    const stop = new AbortController();
    const watching = loom.watch({ ...options, intervalMs: 20, signal: stop.signal });
    const state = async () => (await loom.feeds.list())[0].state;
    await eventually(async () => expect((await state()).failures).toBeGreaterThan(1));
    feed.status = 200;
    await eventually(async () => expect((await state()).failures).toBe(0));
    stop.abort();
    await watching;
    expect(await state()).toMatchObject({
      lastSuccess: expect.any(String),
      lastError: { message: expect.stringContaining("403") },
    });
    expect(await texts(loom)).toHaveLength(1);
  });
});

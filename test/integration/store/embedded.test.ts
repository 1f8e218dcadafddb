import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openStore, type Store } from "../../../src/store/index.js";
import { event, node } from "../../support/store-changes.js";
import { freshLocation, openForTest, temporaryFolder } from "../../support/stores.js";

function startWriter(location: string, mode = "hold") {
  const child = spawn(process.execPath, ["--import", "tsx", "test/support/store-writer.ts", location, mode], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout);
  const closed = once(child, "close");
  let confirmed = 0;
  lines.on("line", (line) => {
    confirmed = Number(line) || confirmed;
  });
  /** Gives the last version that it confirmed. */
  const kill = async () => {
    child.kill("SIGKILL");
    await closed;
    return confirmed;
  };
  onTestFinished(async () => void (await kill()));
  return { kill, hasWritten: () => vi.waitUntil(() => confirmed > 0, { timeout: 120_000 }) };
}

/** Each write is there whole, up to some version, which is returned. */
async function wholeVersion(store: Store) {
  const version = await store.version();
  const whole = (count: number) => (version === 0 ? [] : [{ mark: version, count }]);
  expect(await store.read("MATCH (e:Event) RETURN e.sources AS mark, count(*) AS count")).toEqual(whole(200));
  expect(await store.read("MATCH ()-[r:BEFORE]->() RETURN r.sources AS mark, count(*) AS count")).toEqual(whole(199));
  expect(await store.read("MATCH (a:Article) RETURN count(a) AS count")).toEqual([{ count: version }]);
  const states = await store.readEach("MATCH (d:Derivation {id: $id}) RETURN d.state AS state", ["rewritten"]);
  expect(states).toEqual(version === 0 ? [] : [{ state: `write ${version}` }]);
  return version;
}

describe("the embedded store", () => {
  it("says that a folder holds no graph, and makes nothing, when asked not to create", async () => {
    const location = await freshLocation("embedded");
    await expect(openStore(location, { create: false })).rejects.toThrow(`There is no graph in ${location}`);
    expect(existsSync(location)).toBe(false);
  });

  it("names a location that cannot be a store", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "graph.lbug"), "not a database");
    await expect(openStore(join(folder, "graph.lbug"))).rejects.toThrow("cannot be used as a store's folder");
    await expect(openStore(folder)).rejects.toThrow("cannot be opened");
    await expect(openStore("postgres://user:secret@127.0.0.1")).rejects.toThrow(/not "postgres:\/\/"\.$/);
  });

  it("answers while another process writes, and takes over when that one is killed mid-request", async () => {
    const location = join(temporaryFolder(), "a folder name that is too long for a socket ".repeat(3).trim());
    const writer = startWriter(location);
    await writer.hasWritten();
    const store = await openForTest(location);
    const count = async () => (await store.query("MATCH (e:Event) RETURN count(DISTINCT e.sources) AS marks")).rows;
    expect(await count()).toEqual([{ marks: 1 }]);
    const [during, confirmed] = await Promise.all([Promise.all([count(), count(), count()]), writer.kill()]);
    expect(during.flat()).toEqual([{ marks: 1 }, { marks: 1 }, { marks: 1 }]);
    expect(await wholeVersion(store)).toBeGreaterThanOrEqual(confirmed);
  });

  it("hands over from each holder that closes, losing no write", async () => {
    const location = await freshLocation("embedded");
    await Promise.all(
      [1, 3, 5, 7].map(async (writes) => {
        const store = await openStore(location);
        for (let index = 0; index < writes; index++) await store.write({ putNodes: [event(`${writes}.${index}`)] });
        await store.close();
      }),
    );
    expect(readdirSync(location)).not.toContain("socket");
    expect(await (await openForTest(location)).read("MATCH (e:Event) RETURN count(e) AS n")).toEqual([{ n: 16 }]);
  });

  it("opens with every confirmed write after a kill during creation, a commit or a checkpoint", async () => {
    const location = await freshLocation("embedded");
    mkdirSync(location);
    for (const moment of [/^draft\.lbug$/, /^graph\.lbug\.wal$/, /^graph\.lbug\.shadow$/, /^graph\.lbug$/]) {
      const writer = startWriter(location, "reopen");
      await new Promise((resolve) => {
        const watcher = watch(location, (_, file) => moment.test(file ?? "") && resolve(watcher.close()));
      });
      const confirmed = await writer.kill();
      const store = await openStore(location);
      expect(await wholeVersion(store)).toBeGreaterThanOrEqual(confirmed);
      await store.close();
    }
  });

  it("drops a write whose log record is torn, and keeps those before it", async () => {
    const [location, copy] = [await freshLocation("embedded"), await freshLocation("embedded")];
    const store = await openForTest(location);
    await store.write({ putNodes: [event("kept")] }, 0);
    await store.write({ putNodes: [event("torn")] }, 1);
    cpSync(location, copy, { recursive: true, filter: (path) => !path.endsWith("socket") });
    const log = join(copy, "graph.lbug.wal");
    truncateSync(log, statSync(log).size - 5);
    expect(await (await openForTest(copy)).read("MATCH (e:Event) RETURN e.id AS id")).toEqual([{ id: "kept" }]);
  });

  it("holds more text than its memory, and takes more memory only for a write that needs it", async () => {
    vi.stubEnv("EVENTLOOM_STORE_MEMORY_MB", "64");
    onTestFinished(() => void vi.unstubAllEnvs());
    const location = await freshLocation("embedded");
    const store = await openStore(location);
    const texts = [3, 3, 3, 30].map((megabytes) =>
      Array.from({ length: megabytes }, () => randomBytes(500_000).toString("hex")),
    );
    for (const [batch, some] of texts.entries()) {
      await store.write({ putNodes: some.map((text, index) => node("ArticleVersion", `${batch}.${index}`, { text })) });
    }
    await store.close();
    const reopened = await openForTest(location);
    expect(await reopened.read("MATCH (v:ArticleVersion) RETURN count(*) AS n")).toEqual([{ n: 39 }]);
    const rows = await reopened.readEach("MATCH (v:ArticleVersion {id: $id}) RETURN v.text AS text", ["0.0", "3.29"]);
    expect(rows[0]?.text === texts[0]?.[0] && rows[1]?.text === texts[3]?.[29]).toBe(true);
  });

  it("does not write long texts again when more are added beside them", async () => {
    const location = await freshLocation("embedded");
    const sizes: number[] = [];
    for (const [batch, count] of [20, 1].entries()) {
      const store = await openStore(location);
      const text = () => randomBytes(500_000).toString("hex");
      await store.write({
        putNodes: Array.from({ length: count }, (_, at) => node("ArticleVersion", `${batch}.${at}`, { text: text() })),
      });
      await store.close();
      sizes.push(statSync(join(location, "graph.lbug")).size);
    }
    expect(Number(sizes[1]) - Number(sizes[0])).toBeLessThan(10_000_000);
    const reopened = await openForTest(location);
    expect(await reopened.read("MATCH (v:ArticleVersion) RETURN count(*) AS n")).toEqual([{ n: 21 }]);
  });

  it.each([false, true])("empties its log once 2,000 articles wait in it, with mayBlock %s", async (mayBlock) => {
    const location = await freshLocation("embedded");
    const store = await openStore(location, { mayBlock });
    onTestFinished(() => store.close());
    const sizes: number[] = [];
    for (const [batch, count] of [1000, 1000, 1].entries()) {
      await store.write({ putNodes: Array.from({ length: count }, (_, at) => node("Article", `${batch}.${at}`)) });
      sizes.push(statSync(join(location, "graph.lbug.wal")).size);
    }
    const [first = 0, second, third] = sizes;
    expect(second).toBeGreaterThan(first);
    expect(third).toBeLessThan(first / 10);
    expect(await store.read("MATCH (a:Article) RETURN count(*) AS n")).toEqual([{ n: 2001 }]);
  });

  it("refuses at once a query whose translation would explode", async () => {
    const store = await openForTest(await freshLocation("embedded"));
    await expect(store.query(`RETURN ${"head([".repeat(20)}1${"])".repeat(20)}`)).rejects.toThrow("too deeply");
  });

  it("is not changed by reading", async () => {
    const location = await freshLocation("embedded");
    await (await openStore(location)).close();
    const before = readFileSync(join(location, "graph.lbug"));
    const store = await openStore(location);
    await store.query("MATCH (n) RETURN count(n)");
    await store.close();
    expect(readFileSync(join(location, "graph.lbug")).equals(before)).toBe(true);
  });
});

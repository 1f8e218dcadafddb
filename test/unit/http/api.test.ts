import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Parser } from "n3";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { OPERATIONS } from "../../../src/http/operations.js";
import { NEWSROOM } from "../../support/newsroom.js";
import { AWKWARD, type Served, serveGraph } from "../../support/served.js";

const folder = mkdtempSync(join(tmpdir(), "eventloom-test-"));
let served: Served;
beforeAll(async () => {
  served = await serveGraph(folder, [...NEWSROOM, AWKWARD]);
});
afterAll(async () => {
  await served.close();
  rmSync(folder, { recursive: true });
});

function call(name: string, input: Record<string, unknown> = {}) {
  const url = `${served.url}/api/${name}`;
  return OPERATIONS.find((each) => each.name === name)?.method === "post"
    ? fetch(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(input) })
    : fetch(`${url}?${new URLSearchParams(input as Record<string, string>)}`);
}

async function answer(name: string, input?: Record<string, unknown>) {
  const response = await call(name, input);
  expect(response.status).toBe(200);
  return response.json();
}

async function refusal(name: string, input: Record<string, unknown>) {
  const response = await call(name, input);
  return `${response.status} ${(await response.json()).error}`;
}

describe("the API", () => {
  it.each([
    ["timeline", { entity: "Harbour Authority" }],
    ["search", { text: "Rotterdam" }],
    ["why", { event: "diesel shortage" }],
    ["causes", {}],
    ["conflicts", {}],
    ["ask", { question: "Why did the port close?" }],
    ["event", { name: "diesel shortage" }],
    ["entity", { name: "Rotterdam" }],
    ["story", { name: "Storm floods Rotterdam" }],
    ["article", { id: AWKWARD.id }],
    ["overview", {}],
    ["query", { cypher: "RETURN 1 AS one" }],
  ])("answers %s with just the fields that its description gives", async (name, input) => {
    const body = await answer(name, input);
    expect(OPERATIONS.find((each) => each.name === name)?.output.parse(body)).toEqual(body);
  });

  it("gives the library's timeline, reading numbers, flags and lists from the query string", async () => {
    const body = await answer("timeline", { factuality: "planned,negated", all: "false", limit: "1", place: "" });
    expect(body).toEqual(await served.loom.timeline({ factuality: ["planned", "negated"], limit: 1 }));
    expect(body.more).toBe(true);
  });

  it("keeps a denial beside the link that it denies, whatever the limit", async () => {
    const { links, more } = await answer("causes", { event: "Dock Union strike", limit: 1 });
    expect(links.map(({ status }) => status).sort()).toEqual(["denied", "disputed"]);
    expect(more).toBe(false);
  });

  it("follows causes and effects for several steps from an event", async () => {
    const { links, events, focus } = await answer("causes", { event: "port closed" });
    expect(events[focus].label).toContain("closed");
    const causes = links.map(({ from }) => events[from].report.text);
    expect(causes.sort()).toEqual(["closed", "flooded", "storm"]);
  });

  it("answers as of a date from only what had been published by the end of it", async () => {
    expect((await answer("overview", { asOf: "2024-03-04" })).size.articles).toBe(1);
    expect(await refusal("article", { id: "denial", asOf: "2024-03-04" })).toBe("404 The graph has no such article.");
  });

  it("analyses a pasted text and stores nothing", async () => {
    const version = await served.loom.store.version();
    const body = await answer("analyze", { text: "Heavy rain flooded Dover on Monday.", published: "2024-03-05" });
    expect(body.times).toMatchObject([{ text: "Monday", value: "2024-03-04" }]);
    expect(OPERATIONS.find(({ name }) => name === "analyze")?.output.safeParse(body).error).toBeUndefined();
    expect(await served.loom.store.version()).toBe(version);
  });

  it("shows each feed's state without the secrets in its URL", async () => {
    await served.loom.feeds.add("https://user:hush@feeds.example/rss?token=hush");
    expect(await answer("feeds")).toMatchObject([
      { url: "https://***@feeds.example/rss?token=***", lastSuccess: null },
    ]);
  });

  it("describes every call, with the limits that it checks", async () => {
    const { paths } = await (await fetch(`${served.url}/api/openapi.json`)).json();
    expect(Object.keys(paths)).toEqual([...OPERATIONS.map(({ name }) => `/api/${name}`), "/id/{kind}/{id}"]);
    expect(paths["/api/search"].get.parameters).toMatchObject([
      { name: "text", required: true },
      { name: "limit", schema: { type: "integer", maximum: 1000 } },
      { name: "asOf", required: false, schema: { type: "string" } },
    ]);
  });

  it.each([
    ["timeline", { limit: "1001" }, /^400 limit: /],
    ["timeline", { limit: "few" }, /^400 limit: /],
    ["timeline", { topik: "flood" }, /^400 .*"topik"/],
    ["timeline", { from: "soon" }, /^400 "soon" is no date/],
    ["timeline", { asOf: "2024-02-30" }, /^400 asOf: Give a date/],
    ["search", {}, /^400 text: /],
    ["event", { name: "zeppelin" }, /^404 /],
    ["analyze", { text: " " }, /^400 the text: .*empty/],
    ["analyze", { text: "a".repeat(100_001) }, /^400 text: /],
    ["analyze", { text: "a".repeat(1_000_001) }, /^413 /],
  ])("says what is wrong with a bad request to %s (%#)", async (name, input, message) => {
    expect(await refusal(name, input)).toMatch(message);
  });

  it("reads a body that comes in chunks, up to the same limit", async () => {
    const send = async (cypher: string) => {
      const body = new Blob([JSON.stringify({ cypher })]).stream();
      const headers = { "Content-Type": "application/json" };
      return (await fetch(`${served.url}/api/query`, { method: "POST", headers, body, duplex: "half" })).status;
    };
    expect([await send("RETURN 1"), await send(" ".repeat(1_000_001))]).toEqual([200, 413]);
  });

  it("takes a body only as JSON, and only by POST", async () => {
    const send = async (init: RequestInit) => (await fetch(`${served.url}/api/query`, init)).status;
    expect(await send({ method: "POST", body: '{"cypher": "RETURN 1"}' })).toBe(415);
    expect(await send({ method: "POST", body: "{", headers: { "Content-Type": "application/json" } })).toBe(400);
    expect(await send({})).toBe(405);
  });
});

describe("Cypher over HTTP", () => {
  it("takes parameters, and says when the row limit cut it", async () => {
    const cypher = "MATCH (a:Article) WHERE a.id <> $not RETURN a.id AS id ORDER BY id";
    expect(await answer("query", { cypher, parameters: { not: "denial" }, maxRows: 1 })).toEqual({
      columns: ["id"],
      rows: [{ id: "flood" }],
      truncated: true,
    });
    expect(await refusal("query.csv", { cypher, parameters: { not: "" }, maxRows: 1 })).toMatch(/^400 There are more/);
  });

  it("refuses to write", async () => {
    expect(await refusal("query", { cypher: "MATCH (a:Article) DETACH DELETE a" })).toMatch(/^400 .*only read/);
  });

  it("stops at its time limit", async () => {
    const cypher = `MATCH ${[..."abcdefg"].map((name) => `(${name}:Event)`)} WHERE a.id + b.id + c.id + d.id = e.id + f.id + g.id RETURN count(*)`;
    expect(await refusal("query", { cypher, timeoutMs: 50 })).toMatch(/^400 .*time limit/);
  });

  it("never lets an article's text become a spreadsheet formula", async () => {
    const response = await call("query.csv", {
      cypher: "MATCH (a:Article) WHERE a.title STARTS WITH '=' RETURN a.title",
    });
    expect(await response.text()).toContain(`\n"'=1+1`);
  });
});

describe("an IRI", () => {
  const get = (path: string, accept: string) => fetch(served.url + path, { headers: { accept }, redirect: "manual" });

  it("gives RDF about itself in the format that the client likes best", async () => {
    const path = `/id/article/${encodeURIComponent(AWKWARD.id)}`;
    const response = await get(path, "text/html;q=0.2, text/turtle;q=0.5, application/n-triples");
    expect(response.headers.get("content-type")).toBe("application/n-triples; charset=utf-8");
    expect(response.headers.get("vary")).toBe("Accept");
    const triples = new Parser({ format: "N-Triples" }).parse(await response.text());
    expect(triples[0]?.subject.value).toBe(served.url + path);
  });

  it("sends a browser to the explorer's page", async () => {
    const { event } = await answer("event", { name: "port closed" });
    const response = await get(`/id/event/${event.id}`, "text/html,application/xml;q=0.9,*/*;q=0.8");
    expect([response.status, response.headers.get("location")]).toEqual([303, `/event/${event.id}`]);
  });

  it("is refused for an unknown thing or format", async () => {
    expect((await get("/id/event/e0", "*/*")).status).toBe(404);
    expect((await get("/id/dataset", "image/png")).status).toBe(406);
  });
});

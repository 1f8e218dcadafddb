import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { beforeAll, describe, expect, it } from "vitest";
import { PACKAGE_ROOT } from "../../../src/core/package-root.js";
import { TestCli, toJsonLines } from "../../support/cli.js";
import { sharedNewsroom } from "../../support/newsroom.js";

const graph = sharedNewsroom();

describe("the MCP server, through the official client", () => {
  const client = new Client({ name: "test", version: "1" });
  beforeAll(async () => {
    const args = ["--import", "tsx", "src/cli/main.ts", "--db", graph.location, "mcp"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: PACKAGE_ROOT }));
    return () => client.close();
  });

  async function call(name: string, input: Record<string, unknown> = {}) {
    const { isError, content } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as [{ text: string }];
    return isError ? { error: text } : JSON.parse(text);
  }

  it("lists only read-only tools", async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["ask", "timeline", "search", "why", "conflicts", "cypher"]),
    );
    expect(tools.every(({ annotations }) => annotations?.readOnlyHint)).toBe(true);
  });

  it("answers each question", async () => {
    expect(await call("ask", { question: "Did the flood come before the strike?" })).toMatchObject({ verdict: "yes" });
    expect((await call("timeline", { entity: "HA", since: "2024-03-10" })).events).toHaveLength(1);
    expect((await call("search", { text: "regatta" })).events).toHaveLength(1);
    expect((await call("why", { event: "shortage" })).chains).toHaveLength(3);
    expect((await call("conflicts")).conflicts).toHaveLength(1);
    expect((await call("event", { name: "flood" })).reports).toHaveLength(3);
    expect((await call("entity", { name: "HA" })).entity.name).toBe("Harbour Authority");
    expect((await call("story", { name: "notes" })).articles).toHaveLength(1);
    expect((await call("article", { id: "undated" })).text).toBe("A crane collapsed.");
    expect((await call("stories", { limit: 1 })).more).toBe(true);
    expect((await call("schema")).nodes).toContainEqual(expect.objectContaining({ label: "Event" }));
    expect(await call("cypher", { cypher: "MATCH (a:Article) RETURN a.id", maxRows: 2 })).toMatchObject({
      rows: [{}, {}],
      truncated: true,
    });
  });

  it("answers as of a date", async () => {
    expect((await call("conflicts", { asOf: "2024-03-08" })).conflicts).toEqual([]);
  });

  it("refuses a write and bad input with the cause, and goes on", async () => {
    expect((await call("cypher", { cypher: "MATCH (a:Article) DETACH DELETE a" })).error).toMatch(/read/i);
    expect((await call("timeline", { from: "soon" })).error).toContain("soon");
    expect((await call("timeline", { topik: "flood" })).error).toContain("topik");
    expect((await call("cypher", { cypher: "MATCH (a:Article) RETURN count(a) AS n" })).rows).toEqual([{ n: 6 }]);
  });
});

it("answers a last request and exits when its input ends", async () => {
  const server = new TestCli({ EVENTLOOM_DB: graph.location }).start("mcp");
  const params = { name: "ask", arguments: { question: "When did the port close?" } };
  server.child.stdin.end(toJsonLines([{ jsonrpc: "2.0", id: 1, method: "tools/call", params }]));
  expect(await server.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("5 Mar 2024") });
});

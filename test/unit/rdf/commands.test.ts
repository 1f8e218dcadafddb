import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { openStore } from "../../../src/store/index.js";
import { TestCli } from "../../support/cli.js";
import { TestGraph } from "../../support/graphs.js";
import { NEWS, selector, triplesOf } from "../../support/rdf.js";

async function cliWithNews() {
  const cli = new TestCli();
  const store = await openStore(join(cli.folder, "eventloom-data"));
  await new TestGraph(store).put(...NEWS);
  await store.close();
  return cli;
}

describe("eventloom export", () => {
  it("writes Turtle by default, and a file in the format and compression of its name", async () => {
    const cli = await cliWithNews();
    const { status, stdout, stderr } = await cli.run("export");
    expect([status, stderr]).toEqual([0, ""]);
    expect(await cli.run("export", "--out", "graph.nq.gz")).toMatchObject({ status: 0, stdout: "" });
    const quads = gunzipSync(readFileSync(join(cli.folder, "graph.nq.gz"))).toString();
    expect(triplesOf(quads, "nquads")).toEqual(triplesOf(stdout));
  });

  it("writes what had been published by a date", async () => {
    const { stdout } = await (await cliWithNews()).run("export", "--as-of", "2024-03-05");
    expect(selector(stdout)("SELECT ?a { ?a a el:Article }")).toEqual(["post"]);
  });

  it("leaves the old file alone when it fails", async () => {
    const cli = await cliWithNews();
    const { status, stderr } = await cli.run("export", "--out", cli.file("graph.ttl", "old"), "--base", "no base");
    expect([status, stderr]).toEqual([2, expect.stringContaining('"no base" cannot be the base')]);
    expect(readFileSync(join(cli.folder, "graph.ttl"), "utf8")).toBe("old");
    expect(readdirSync(cli.folder).sort()).toEqual(["eventloom-data", "graph.ttl"]);
  });
});

describe("eventloom sparql", () => {
  it("prints rows with plain numbers", async () => {
    const query = "SELECT (COUNT(?a) AS ?articles) { ?a a el:Article }";
    expect(await (await cliWithNews()).json("sparql", query)).toEqual([{ articles: 2 }]);
  });
});

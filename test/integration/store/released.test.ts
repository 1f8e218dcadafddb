// The fixtures are stores that releases wrote. Format 1 is 0.1.0's: three articles, an edit, a removal, a merge, two redirects
// and a feed. Format 4 is 0.2.0's: three English articles, a Spanish one that it could not read, a removal and a rejection.
// Format 5 is 0.3.0's: the storm articles of the examples, a merge and a removal.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { runCypher } from "../../../scripts/services/neo4j.js";
import { copyGraph, resolveId } from "../../../src/pipeline/graph/index.js";
import { search } from "../../../src/query/index.js";
import { migrate, openStore } from "../../../src/store/index.js";
import { FORMAT, migrationFiles } from "../../../src/store/migrations.js";
import { analysed } from "../../support/analyses.js";
import { TestGraph } from "../../support/graphs.js";
import { naplesQuake } from "../../support/languages.js";
import { neo4jAccess } from "../../support/services.js";
import { freshLocation, openForTest, STORE_KINDS, type StoreKind, temporaryFolder } from "../../support/stores.js";

const TRUTH = ["ArticleRecord", "ArticleVersion", "Correction", "Feed"];
const DERIVED = ["Event", "Entity", "Story", "Concept", "Mention", "Claim", "Redirect"];

async function releasedStore(kind: StoreKind, format: number) {
  const fixture = new URL(`../../fixtures/format-${format}.lbug.br`, import.meta.url);
  const folder = temporaryFolder();
  writeFileSync(join(folder, "graph.lbug"), brotliDecompressSync(readFileSync(fixture)));
  if (kind === "embedded") return folder;
  // A copy takes the rows as they are, with the mark of the rules that derived them.
  const location = await freshLocation(kind);
  const [from, to] = [await openStore(folder), await openStore(location)];
  await copyGraph(from, to).finally(() => Promise.all([from.close(), to.close()]));
  await runCypher(await neo4jAccess(), `MATCH (s:StoreState) SET s.format = ${format}`);
  return location;
}

function all(graph: TestGraph, labels: string[], returned: string) {
  return Promise.all(labels.map((label) => graph.values(`MATCH (n:${label}) RETURN ${returned} ORDER BY n.id`)));
}

describe.each(STORE_KINDS)("a format-1 %s store", (kind) => {
  it("opens whole, is derived again, and takes new articles", async () => {
    const location = await releasedStore(kind, 1);
    expect(await migrate(location)).toEqual({ format: FORMAT, applied: migrationFiles(kind).slice(1) });
    const graph = new TestGraph(await openForTest(location));
    const truth = await all(graph, TRUTH, "n");
    expect(truth.map((rows) => rows.length)).toEqual([4, 4, 1, 1]);
    const ids = (await all(graph, DERIVED, "n.id")).flat();

    expect(await graph.writer.check()).toEqual({ articles: 3, problemCount: 0, problems: [] });
    expect(await all(graph, TRUTH, "n")).toEqual(truth);
    for (const id of ids) expect(await resolveId(graph.store, String(id)), String(id)).toBeDefined();
    const merged = await Promise.all(["e02535fc5e0dbc64", "ef6bc4fc44b9e321"].map((id) => resolveId(graph.store, id)));
    expect(merged[0]).toEqual(merged[1]);

    const polled = ["removed", "new"].map((id) => analysed({ id, text: "A fire broke out.", triggers: { fire: {} } }));
    expect(await graph.writer.put(polled, { explicit: false })).toEqual(["removed", "added"]);
    expect(await graph.writer.upgrade()).toBeUndefined();
  });
});

describe.each(STORE_KINDS)("a format-4 %s store", (kind) => {
  it("answers before it is derived again, and then merges a new language with its English reports", async () => {
    const location = await releasedStore(kind, 4);
    expect(await migrate(location)).toEqual({ format: FORMAT, applied: migrationFiles(kind).slice(4) });
    const graph = new TestGraph(await openForTest(location));
    const ids = (await all(graph, DERIVED, "n.id")).flat();
    const [quake] = (await search(graph.store, "Naples earthquake")).events;
    expect(quake).toMatchObject({ language: "en", sources: 1 });

    await graph.put(naplesQuake("it", {}, { published: "2024-03-05T20:00:00Z" }));
    expect(await graph.event("it", "sisma")).toMatchObject({ id: quake?.id, language: "en", sources: 2 });
    expect(await graph.writer.check()).toEqual({ articles: 5, problemCount: 0, problems: [] });
    expect(await graph.writer.corrections()).toMatchObject([{ kind: "reject-event" }]);
    for (const id of ids) expect(await resolveId(graph.store, String(id)), String(id)).toBeDefined();
  });
});

describe.each(STORE_KINDS)("a format-5 %s store", (kind) => {
  it("is derived again by today's rules, and keeps its ids and its correction", async () => {
    const graph = new TestGraph(await openForTest(await releasedStore(kind, 5)));
    const truth = await all(graph, TRUTH, "n");
    const ids = (await all(graph, DERIVED, "n.id")).flat();
    expect(ids.length).toBeGreaterThan(100);

    expect(await graph.writer.check()).toEqual({ articles: 4, problemCount: 0, problems: [] });
    expect(await all(graph, TRUTH, "n")).toEqual(truth);
    for (const id of ids) expect(await resolveId(graph.store, String(id)), String(id)).toBeDefined();
    const merged = await Promise.all(["eb68150b5629e542", "e86cb68c7166fe47"].map((id) => resolveId(graph.store, id)));
    expect(merged[0]).toEqual(merged[1]);
  });
});

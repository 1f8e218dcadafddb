import { describe, expect, it } from "vitest";
import { resolveId } from "../../../src/pipeline/graph/index.js";
import type { ArticleSpec } from "../../support/analyses.js";
import { graphOf, type TestGraph } from "../../support/graphs.js";
import { osaka, quake } from "./fixtures.js";

async function idsOf(graph: TestGraph, ...articles: string[]) {
  return Promise.all(articles.map(async (article) => (await graph.event(article, "earthquake")).id));
}

describe("corrections of events", () => {
  it("merges events, shows the date that lost, and can be undone", async () => {
    const graph = await graphOf([quake("a"), quake("b"), quake("c", { on: "2024-03-01" })]);
    const [a = "", c = ""] = await idsOf(graph, "a", "c");
    const correction = await graph.writer.merge([c, a]);
    expect(await graph.event("c", "earthquake")).toMatchObject({
      id: a,
      sources: 3,
      earliestStart: new Date("2024-03-04"),
      timeDisputed: true,
    });
    expect(
      await graph.values("MATCH (m:Mention)-[:IN_ARTICLE]->(a:Article) WHERE m.timeRejected IS NOT NULL RETURN a.id"),
    ).toEqual(["c"]);
    expect(await resolveId(graph.store, c)).toEqual({ label: "Event", id: a });
    expect(await graph.writer.corrections()).toMatchObject([{ id: correction.id, kind: "merge-events" }]);
    await graph.writer.undo(correction.id);
    expect(await idsOf(graph, "a", "c")).toEqual([a, c]);
  });

  it("keeps a wrong merge undone through re-ingest, an edit, a new model, new reports and a rebuild", async () => {
    const graph = await graphOf([quake("a"), quake("b"), quake("c")]);
    const [merged = ""] = await idsOf(graph, "a");
    await graph.writer.split(merged, ["b", "c"]);
    await graph.put(
      quake("a"),
      quake("b", {}, { text: `Updated. ${quake("b").text}` }),
      quake("c", {}, { model: "new" }),
      quake("d"),
    );
    expect(await graph.writer.rebuild()).toEqual({ articles: 4, repaired: 0 });
    const [a, b, c] = await idsOf(graph, "a", "b", "c");
    expect([a, b === c, a === b]).toEqual([merged, true, false]);
  });

  it("lets the later of a merge and a split prevail", async () => {
    const graph = await graphOf([quake("a"), quake("b", { place: "Lima" })]);
    const apart = await idsOf(graph, "a", "b");
    await graph.writer.merge(apart);
    await graph.writer.split(apart[0] ?? "", ["b"]);
    expect(await idsOf(graph, "a", "b")).toEqual(apart);
    await graph.writer.merge(apart);
    expect(await idsOf(graph, "a", "b")).toEqual([apart[0], apart[0]]);
  });

  it("splits one article's own mentions", async () => {
    const graph = await graphOf([
      { id: "a", text: "A fire and a blaze.", triggers: { fire: {}, blaze: { sameAs: "fire" } } },
    ]);
    const blaze = await graph.values("MATCH (m:Mention {text: 'blaze'}) RETURN m.id");
    await graph.writer.split((await graph.event("a", "fire")).id, blaze as string[]);
    expect(await graph.event("a", "blaze")).toMatchObject({ mentions: 1 });
  });

  it("leaves no loop when the two ends of a link are merged", async () => {
    const graph = await graphOf([
      osaka("a", { earthquake: {}, fire: {} }, ["earthquake causes fire", "earthquake before fire"]),
    ]);
    await graph.writer.merge((await graph.values("MATCH (e:Event) RETURN e.id")) as string[]);
    expect(await graph.values("MATCH (:Event)-[r]->(:Event) RETURN r")).toEqual([]);
    expect(await graph.problems()).toEqual([]);
  });

  it("rejects a link, also when a later report repeats it", async () => {
    const report = (id: string) => osaka(id, { earthquake: {}, fire: {} }, ["earthquake causes fire"]);
    const graph = await graphOf([report("a")]);
    const [from, to] = [await graph.event("a", "earthquake"), await graph.event("a", "fire")];
    const { id } = await graph.writer.reject({ from: from.id, relation: "CAUSES", to: to.id });
    await graph.put(report("b"));
    const links = "MATCH (:Event)-[r]->(:Event) RETURN type(r) AS type, r.sources AS sources";
    expect(await graph.store.read(links)).toEqual([{ type: "REJECTED_LINK", sources: 2 }]);
    await graph.writer.undo(id);
    expect(await graph.store.read(links)).toEqual([{ type: "CAUSES", sources: 2 }]);
  });

  it("rejects an event with its links", async () => {
    const graph = await graphOf([osaka("a", { earthquake: {}, fire: {} }, ["earthquake causes fire"])]);
    await graph.writer.reject({ event: (await graph.event("a", "fire")).id });
    expect(await graph.values("MATCH (e:Event) RETURN e.lemma")).toEqual(["earthquake"]);
    expect(await graph.values("MATCH (c:Claim) RETURN c.id")).toEqual([]);
  });

  it("refuses a correction that names nothing, and stores none", async () => {
    const graph = await graphOf([quake("a"), quake("b", { place: "Lima" })]);
    const [a = "", b = ""] = await idsOf(graph, "a", "b");
    await expect(graph.writer.merge([a, "nothing"])).rejects.toThrow('There is no event or entity "nothing"');
    await expect(graph.writer.merge([a, a])).rejects.toThrow("two different");
    await expect(graph.writer.split(a, ["a"])).rejects.toThrow("leave some");
    await expect(graph.writer.split(a, ["b"])).rejects.toThrow('"b" is no mention or article');
    await expect(graph.writer.reject({ from: a, relation: "starts", to: b })).rejects.toThrow("no STARTS edge");
    await expect(graph.writer.undo("x1")).rejects.toThrow("no correction");
    expect(await graph.writer.corrections()).toEqual([]);
  });
});

describe("corrections of entities", () => {
  const naming = (id: string, name: string): ArticleSpec => ({
    id,
    text: `${name} made ${id} news.`,
    entities: { [name]: "person" },
  });
  const COUNTS = "MATCH (n:Entity) RETURN n.articles AS articles ORDER BY articles";

  it("merges entities, for later articles too, and can be undone", async () => {
    const graph = await graphOf([naming("a", "Bill Kemp"), naming("b", "William Kemp"), naming("c", "William Kemp")]);
    const [bill = "", william = ""] = (await graph.values("MATCH (n:Entity) RETURN n.id ORDER BY n.name")) as string[];
    const { id } = await graph.writer.merge([bill, william]);
    await graph.put(naming("d", "Bill Kemp"));
    expect(await graph.values(COUNTS)).toEqual([4]);
    expect(await resolveId(graph.store, bill)).toEqual({ label: "Entity", id: william });
    await graph.writer.undo(id);
    expect(await graph.values(COUNTS)).toEqual([2, 2]);
    expect(await graph.problems()).toEqual([]);
  });

  it("splits namesakes by article", async () => {
    const graph = await graphOf(["a", "b", "c"].map((id) => naming(id, "John Smith")));
    const [smith] = await graph.values("MATCH (n:Entity) RETURN n.id");
    await graph.writer.split(String(smith), ["c"]);
    expect(await graph.values(COUNTS)).toEqual([1, 2]);
  });
});

import { describe, expect, it, vi } from "vitest";
import { copyGraph, resolveId } from "../../../src/pipeline/graph/index.js";
import type { Store } from "../../../src/store/index.js";
import { graphOf, TestGraph } from "../../support/graphs.js";
import { osaka, quake } from "./fixtures.js";

const articles = [quake("a"), osaka("b", { earthquake: {}, fire: {} }, ["earthquake causes fire"])];

/** Lets `count` writes through, and fails the next as a kill would. */
function cutAfter(store: Store, count: number) {
  const write = store.write.bind(store);
  let left = count;
  return vi
    .spyOn(store, "write")
    .mockImplementation((...args) => (left-- > 0 ? write(...args) : Promise.reject(new Error("killed"))));
}

async function damaged() {
  const graph = await graphOf(articles);
  const { id } = await graph.event("b", "fire");
  const [mention] = await graph.values("MATCH (m:Mention {text: 'fire'}) RETURN m.id");
  const stray = { label: "Event", id: "stray" };
  await graph.store.write({
    deleteNodes: [{ label: "Event", id }],
    putNodes: [{ ...stray, properties: {} }],
    putEdges: [{ type: "REFERS_TO", from: { label: "Mention", id: String(mention) }, to: stray, properties: {} }],
  });
  return { graph, id };
}

describe("check and rebuild", () => {
  it("finds nothing wrong with an empty store", async () => {
    expect(await (await graphOf([])).writer.check()).toEqual({ articles: 0, problemCount: 0, problems: [] });
  });

  it("reports damage without changing anything, and repairs it", async () => {
    const { graph, id } = await damaged();
    const version = await graph.store.version();
    expect(await graph.problems()).toEqual(
      expect.arrayContaining([`Event ${id} is missing or differs from a rebuild's`, "Event stray is not in a rebuild"]),
    );
    expect(await graph.store.version()).toBe(version);
    expect((await graph.writer.rebuild()).repaired).toBeGreaterThan(0);
    expect(await graph.problems()).toEqual([]);
    expect(await resolveId(graph.store, "stray")).toEqual({ label: "Event", id });
  });

  it.each([1, 3, 6])(
    "finishes a rebuild that was cut short after %i writes before the next article goes in",
    async (writes) => {
      const { graph } = await damaged();
      const cut = cutAfter(graph.store, writes);
      await expect(graph.writer.rebuild()).rejects.toThrow("killed");
      cut.mockRestore();
      await graph.put(quake("c"));
      expect(await graph.writer.check()).toMatchObject({ articles: 3, problems: [] });
    },
  );

  it("rebuilds a graph that older rules derived, and refuses one that newer rules did", async () => {
    const { graph } = await damaged();
    const derivedBy = (state: string) =>
      graph.store.write({ putNodes: [{ label: "Derivation", id: "rules", properties: { state } }] });
    await derivedBy("0");
    await graph.put(quake("c"));
    expect(await graph.problems()).toEqual([]);
    await derivedBy("999");
    await expect(graph.put(quake("d"))).rejects.toThrow("newer release");
  });

  it("doubles nothing when two writers race", async () => {
    const graph = await graphOf([]);
    const rival = new TestGraph(graph.store);
    const ids = ["a", "b", "c", "d"];
    const statuses = await Promise.all([
      ...ids.map((id) => graph.put(quake(id))),
      ...ids.toReversed().map((id) => rival.put(quake(id))),
    ]);
    expect(statuses.flat().filter((status) => status === "added")).toHaveLength(4);
    expect(await graph.problems()).toEqual([]);
  });
});

describe("copyGraph", () => {
  it("copies versions, tombstones, corrections and feeds, and resumes after a kill", async () => {
    const from = await graphOf([...articles, quake("a", {}, { title: "edited" }), quake("c")]);
    await from.writer.remove(["c"]);
    await from.writer.split((await from.event("a", "earthquake")).id, ["b"]);
    await from.store.write({
      putNodes: [{ label: "Feed", id: "f", properties: { url: "https://example.org/f", state: "{}" } }],
    });
    const to = await graphOf([]);
    const cut = cutAfter(to.store, 4);
    await expect(copyGraph(from.store, to.store)).rejects.toThrow("killed");
    cut.mockRestore();
    expect(await copyGraph(from.store, to.store)).toEqual({ articles: 2 });
    for (const label of ["ArticleRecord", "ArticleVersion", "Correction", "Feed", "Event"]) {
      const all = `MATCH (n:${label}) RETURN n ORDER BY n.id`;
      expect(await to.values(all)).toEqual(await from.values(all));
    }
    expect(await to.problems()).toEqual([]);
  });

  it("refuses a target that holds articles", async () => {
    const [from, to] = [await graphOf(articles), await graphOf([quake("z")])];
    await expect(copyGraph(from.store, to.store)).rejects.toThrow("already holds articles");
  });
});

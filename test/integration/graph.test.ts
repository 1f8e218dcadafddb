import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { EventloomError } from "../../src/core/errors.js";
import { copyGraph, resolveId } from "../../src/pipeline/graph/index.js";
import { articleIds, articleSpecs } from "../support/arbitrary-articles.js";
import { graphOf, type TestGraph } from "../support/graphs.js";
import { STORE_KINDS } from "../support/stores.js";

type Operation = (graph: TestGraph) => Promise<unknown>;

async function pick(graph: TestGraph, label: string, choice: number): Promise<string> {
  const ids = await graph.values(`MATCH (n:${label}) RETURN n.id ORDER BY n.id`);
  return String(ids[choice % ids.length]);
}

const labels = fc.constantFrom("Event", "Event", "Entity");
const put = fc.array(articleSpecs, { minLength: 1, maxLength: 3 }).map(
  (specs): Operation =>
    (graph) =>
      graph.put(...specs),
);
const operations = fc.oneof(
  { arbitrary: put, weight: 4 },
  articleIds.map(
    (id): Operation =>
      (graph) =>
        graph.writer.remove([id]),
  ),
  fc.tuple(labels, fc.nat(), fc.nat()).map(
    ([label, a, b]): Operation =>
      async (graph) =>
        graph.writer.merge([await pick(graph, label, a), await pick(graph, label, b)]),
  ),
  fc.tuple(labels, fc.nat(), articleIds).map(
    ([label, a, article]): Operation =>
      async (graph) =>
        graph.writer.split(await pick(graph, label, a), [article]),
  ),
  fc.nat().map(
    (a): Operation =>
      async (graph) =>
        graph.writer.undo(await pick(graph, "Correction", a)),
  ),
);

describe.each(STORE_KINDS)("the graph in the %s store", (kind) => {
  it("equals a rebuild after any puts, repeats, edits, removals and corrections", async () => {
    // A fresh Neo4j plans each statement on first use, which makes every step slow.
    const length = kind === "neo4j" ? 12 : 25;
    const property = fc.asyncProperty(fc.array(operations, { minLength: length, maxLength: length }), async (steps) => {
      const graph = await graphOf([], kind);
      for (const step of steps) {
        // A random correction often names something that it cannot apply to, and is refused.
        await step(graph).catch((error) => expect(error).toBeInstanceOf(EventloomError));
      }
      expect(await graph.problems()).toEqual([]);
    });
    await fc.assert(property, { seed: 3, numRuns: 1, endOnFailure: true });
  });

  it("keeps every event id resolving while articles are only added", async () => {
    const graph = await graphOf([], kind);
    const ids = new Set<unknown>();
    for (const [index, spec] of fc.sample(articleSpecs, { seed: 4, numRuns: 8 }).entries()) {
      await graph.put({ ...spec, id: `a${9 - index}` });
      for (const id of await graph.values("MATCH (e:Event) RETURN e.id")) ids.add(id);
    }
    expect((await graph.values("MATCH (e:Event) RETURN e.id")).length).toBeLessThan(ids.size);
    for (const id of ids) expect(await resolveId(graph.store, String(id))).toMatchObject({ label: "Event" });
  });

  it("takes a copy of a graph in a folder, and goes on from it", async () => {
    const specs = fc.sample(articleSpecs, { seed: 5, numRuns: 10 });
    const from = await graphOf(specs.slice(0, 8));
    const to = await graphOf([], kind);
    await copyGraph(from.store, to.store);
    for (const graph of [from, to]) await graph.put(...specs.slice(8));
    const events = "MATCH (e:Event) RETURN e ORDER BY e.id";
    expect(await to.values(events)).toEqual(await from.values(events));
    expect(await to.problems()).toEqual([]);
  });
});

import { expect, it, onTestFinished, vi } from "vitest";
import { differences } from "../../../src/pipeline/graph/differences.js";
import { idPages, MOST_SCANS, tableOf } from "../../../src/pipeline/graph/tables.js";
import { openTemporaryStore } from "../../../src/store/index.js";

async function storeOf(ids: string[], edgesEach: number) {
  const store = await openTemporaryStore();
  onTestFinished(() => store.close());
  const nodes = ids.map((id) => ({ label: "Event", id, properties: {} }));
  const putEdges = nodes.flatMap((from) =>
    nodes.slice(0, edgesEach).map((to) => ({ type: "BEFORE", from, to, properties: {}, isNew: true })),
  );
  await store.write({ putNodes: nodes, putEdges });
  return store;
}

it("finds each difference once in a table of edges that takes several pages", async () => {
  const ids = Array.from({ length: 300 }, (_, at) => `e${at}`);
  const [actual, wanted] = [await storeOf(["e0", "a", "z"], 1), await storeOf(ids, 170)];
  const pages = [];
  for await (const page of differences(actual, wanted, [tableOf("Event")])) pages.push(page);

  const missing = pages.flatMap(({ putEdges }) => putEdges.map(({ from, to }) => `${from.id} ${to.id}`));
  expect([missing.length, new Set(missing).size]).toEqual([300 * 170 - 1, 300 * 170 - 1]);
  expect(pages.filter(({ putEdges }) => putEdges.length > 0).length).toBeGreaterThan(1);
  expect(pages.flatMap(({ putNodes }) => putNodes)).toHaveLength(299);
  expect(pages.flatMap(({ deleteEdges }) => deleteEdges.map(({ from }) => from.id))).toEqual(["a", "z"]);
  expect(pages.flatMap(({ deleteNodes }) => deleteNodes.map(({ id }) => id)).sort()).toEqual(["a", "z"]);
});

it("scans a table no more often as it grows", async () => {
  const ids = Array.from({ length: 1000 }, (_, at) => `e${at}`);
  const store = await storeOf(ids, 0);
  const read = vi.spyOn(store, "read");
  const found = [];
  for await (const page of idPages(store, "Event", 2, 2)) found.push(...page);
  expect(found).toEqual(ids.sort());
  expect(read.mock.calls.length).toBeLessThanOrEqual(MOST_SCANS + 2);
});

import { describe, expect, it } from "vitest";
import { changesSince, graphAsOf } from "../../../src/pipeline/graph/index.js";
import { analysed } from "../../support/analyses.js";
import { graphOf, TestGraph } from "../../support/graphs.js";
import { osaka } from "./fixtures.js";

const first = osaka("a", { earthquake: { on: "2024-03-04" }, protest: {} });
const edited = osaka("a", { earthquake: { on: "2024-03-03" } }, [], { updated: "2024-03-07" });
const later = osaka("b", { earthquake: {}, fire: {} }, [], { published: "2024-03-08" });

describe("history", () => {
  it("gives the graph as the articles published by a date told it", async () => {
    const graph = await graphOf([first, edited, later]);
    const then = new TestGraph(await graphAsOf(graph.store, new Date("2024-03-06")));
    try {
      const { id } = await graph.event("a", "earthquake");
      expect(await then.event("a", "earthquake")).toMatchObject({
        id,
        sources: 1,
        earliestStart: new Date("2024-03-04"),
      });
      expect(await then.values("MATCH (e:Event) RETURN e.lemma ORDER BY e.lemma")).toEqual(["earthquake", "protest"]);
    } finally {
      await then.store.close();
    }
  });

  it.each(["learned", "published"] as const)(
    "lists what was added, corrected and withdrawn, by when it was %s",
    async (by) => {
      const graph = await graphOf([osaka("gone", { blackout: {} })]);
      const learned = ["2024-03-05", "2024-03-07", "2024-03-08"];
      const items = [first, edited, later].map((spec, index) => ({
        ...analysed(spec),
        learned: new Date(learned[index] ?? ""),
      }));
      await graph.writer.put(items, { explicit: true });
      await graph.writer.remove(["gone", "never stored"]);
      const { events, removedArticles } = await changesSince(graph.store, new Date("2024-03-06"), by);
      expect(events.map(({ change, label, article }) => `${article} ${change} ${label}`)).toEqual([
        "a corrected earthquake in Osaka",
        "a withdrawn protest in Osaka",
        "b reported earthquake in Osaka",
        "b added fire in Osaka",
      ]);
      expect(events[0]?.detail).toMatch(/^start: 2024-03-04.* → 2024-03-03/);
      expect(removedArticles).toMatchObject([{ id: "gone" }]);
    },
  );
});

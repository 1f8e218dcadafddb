import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { exportGraphml } from "../../src/rdf/index.js";
import { graphOf } from "../support/graphs.js";
import { dumpOf, NASTY, NEWS } from "../support/rdf.js";

it("exports the same bytes from Neo4j as from the embedded store", async () => {
  const [embedded, neo4j] = await Promise.all(
    (["embedded", "neo4j"] as const).map(async (kind) => {
      const graph = await graphOf([...NEWS, ...NASTY], kind);
      await graph.writer.remove([".."]);
      return [await dumpOf(graph.store, { fullText: true, history: true }), await text(exportGraphml(graph.store))];
    }),
  );
  expect(neo4j).toEqual(embedded);
});

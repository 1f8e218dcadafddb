import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { GRAPH_PAGE, withReference } from "../../../scripts/graph-reference.js";
import { graphOf } from "../../support/graphs.js";
import { osaka } from "./fixtures.js";

const page = readFileSync(GRAPH_PAGE, "utf8");

describe("docs/graph.md", () => {
  it("matches the schema", () => {
    expect(page).toBe(withReference(page));
  });

  it("has queries that find what they say", async () => {
    const events = { earthquake: { on: "2024-03-03" }, fire: { on: "2024-03-04" } };
    const { store } = await graphOf([osaka("a", events, ["earthquake causes fire", "fire before earthquake"])]);
    const queries = [...page.matchAll(/```cypher\n(.*?)```/gs)].map(([, cypher = ""]) => cypher);
    const results = await Promise.all(queries.map((cypher) => store.query(cypher)));
    expect(results.map(({ rows }) => rows.length)).toEqual([1, 1, 2, 1]);
  });
});

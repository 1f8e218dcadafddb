import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkedQuery } from "../../../src/store/cypher/guard.js";
import { render } from "../../../src/store/cypher/tokens.js";

describe("checking a user's query", () => {
  it.each([
    "MATCH (e:Event) WHERE e.label = 'LOAD CSV; DROP' RETURN e.set, e.load AS call ORDER BY call",
    "MATCH (e:Event) WITH e.label AS use RETURN use ORDER BY use DESC",
    "MATCH (e:Event) WITH e, 1 AS set WHERE set IN [1] AND set IS NOT NULL RETURN e",
    "MATCH (e:Event) CALL (e) {RETURN 1 AS n} RETURN datetime.truncate('day', e.earliestStart)",
    "CALL db.labels()",
  ])("lets through %s", (cypher) => {
    expect(render(checkedQuery(cypher))).toBe(cypher);
  });

  it("never takes quoted text for a clause", () => {
    const words = fc.array(
      fc.constantFrom("'", '"', "`", "\\", "//", "/*", "*/", ";", " LOAD CSV ", " CALL x()", "(", "\n"),
    );
    fc.assert(
      fc.property(words, (parts) => {
        const cypher = `RETURN '${parts.join("").replace(/['\\]/g, "\\$&")}'`;
        expect(render(checkedQuery(cypher))).toBe(cypher);
      }),
      { seed: 1 },
    );
  });

  it("passes on no comment and no escape that a store could read another way", () => {
    expect(render(checkedQuery("RETURN/* a */'\\u00e9'// b\r, 2"))).toBe("RETURN 'é' , 2");
    expect(() => checkedQuery("RETURN '\\u005cu0027'")).toThrow("escape");
    expect(() => checkedQuery("WITH 1 AS a WHERE a = 1LOAD CSV")).toThrow("cannot be read");
  });

  it("refuses a query that is too long or too deep for the embedded parser", () => {
    expect(() => checkedQuery(`RETURN ${"(".repeat(51)}1${")".repeat(51)}`)).toThrow("50 deep");
    expect(() => checkedQuery(`RETURN 1${" + 1".repeat(1000)}`)).toThrow("2000 words");
    expect(() => checkedQuery(`RETURN '${"x".repeat(100_000)}'`)).toThrow("100000 characters");
  });
});

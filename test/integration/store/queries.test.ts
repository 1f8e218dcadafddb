import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openStore, QueryError } from "../../../src/store/index.js";
import { event, involves, link, node } from "../../support/store-changes.js";
import {
  freshLocation,
  freshStore,
  openForTest,
  STORE_KINDS,
  type StoreKind,
  temporaryFolder,
} from "../../support/stores.js";

const rain = { label: "rain", sources: 3, earliestStart: new Date("2024-02-29T23:30:00Z") };
const flood = { label: "flood", sources: 2, salience: 0.5, earliestStart: new Date("2024-03-01T08:00:00Z") };

async function sampleStore(kind: StoreKind) {
  const store = await freshStore(kind);
  await store.write({
    putNodes: [
      event("a", rain),
      event("b", flood),
      event("c", { label: "closure" }),
      node("Entity", "x", { name: "Dover", aliases: ["Dover", "Port of Dover"] }),
    ],
    putEdges: [
      link("a", "CAUSES", "b", { confidence: 0.9 }),
      link("b", "CAUSES", "c", { confidence: 0.8 }),
      link("a", "STARTS", "c"),
      involves("b", "x", "place"),
    ],
  });
  return store;
}

/** Each query with the values of its one column. */
const EVERYDAY: [string, unknown[], Record<string, unknown>?][] = [
  ["MATCH (e:Event) RETURN count(*)", [3]],
  ["MATCH (e:Event) RETURN sum(e.sources)", [5]],
  ["MATCH (e:Event) RETURN sum(DISTINCT e.sources)", [5]],
  ["MATCH (e:Event) RETURN avg(e.sources)", [2.5]],
  ["MATCH (e:Event {id: 'none'}) RETURN sum(e.sources)", [0]],
  ["MATCH (e:Event {id: 'none'}) RETURN collect(e.id)", [[]]],
  ["MATCH (e:Event) RETURN e.id ORDER BY e.id SKIP $skip LIMIT $limit", ["b"], { skip: 1, limit: 1, unused: "x" }],
  ["MATCH (e:Event) WHERE e.earliestStart >= datetime('2024-03-01') RETURN e.id", ["b"]],
  ["MATCH (e:Event) WHERE e.earliestStart >= datetime('2024-03-01T00:00+01:00') RETURN count(e)", [2]],
  ["MATCH (e:Event) WHERE e.earliestStart < datetime($t) RETURN e.id", ["a"], { t: "2024-03-01T02:00:00-05:00" }],
  ["MATCH (e:Event) WHERE e.earliestStart = $t RETURN e.id", ["b"], { t: flood.earliestStart }],
  ["MATCH (e:Event) WHERE $t IS NULL OR e.earliestStart > $t RETURN count(e)", [3], { t: null }],
  ["MATCH (e:Event) WHERE e.earliestStart < datetime() - duration('P7D') RETURN count(e)", [2]],
  ["MATCH (e:Event {id: 'a'}) RETURN e.earliestStart + duration({hours: 1})", [new Date("2024-03-01T00:30:00Z")]],
  ["MATCH (e:Event {id: 'a'}) RETURN e.earliestStart.month", [2]],
  ["MATCH (e:Event {id: 'b'}) RETURN date(e.earliestStart)", [new Date("2024-03-01")]],
  ["RETURN datetime({year: 2024, month: 3, day: 2})", [new Date("2024-03-02")]],
  ["RETURN duration('P1DT2H')", [26 * 3_600_000]],
  ["MATCH (:Event {id: 'a'})-[r]->() RETURN type(r) ORDER BY type(r)", ["CAUSES", "STARTS"]],
  ["MATCH (a)-[:STARTS]->(b) RETURN b.id", ["c"]],
  ["MATCH (a)-[r:BEFORE|STARTS]->(b) RETURN b.id AS end ORDER BY end", ["c"]],
  ["MATCH (n {id: 'x'}) RETURN labels(n)", [["Entity"]]],
  ["MATCH (n {id: 'x'}) RETURN labels(n)[0]", ["Entity"]],
  ["MATCH (n) WHERE n:Entity RETURN n.id", ["x"]],
  ["MATCH (n:Entity|Story) RETURN n.id", ["x"]],
  ["MATCH (n:Entity) RETURN [n.aliases[0], n.aliases[-1], head(n.aliases)]", [["Dover", "Port of Dover", "Dover"]]],
  ["RETURN [[1, 2, 3][1..], [1, 2, 3][..2], [1, 2, 3][0..-1], [last([1, 2])]]", [[[2, 3], [1, 2], [1, 2], [2]]]],
  ["RETURN [1, 2, 3][..0]", [[]]],
  ["RETURN [1, 2, 3][5]", [null]],
  ["MATCH p = (:Event {id: 'a'})-[:STARTS]->() RETURN nodes(p)[1].id", ["c"]],
  [
    "MATCH (e:Event) OPTIONAL MATCH (e)-[:INVOLVES]->(n) WITH e, head(collect(n.name)) AS name RETURN name ORDER BY e.id",
    [null, "Dover", null],
  ],
  [
    "MATCH (n:Entity) WHERE none(a IN n.aliases WHERE a = $q) RETURN $q",
    ["\\' OR '\n\\u0041"],
    { q: "\\' OR '\n\\u0041" },
  ],
  ["RETURN [x IN [1] | $q]", [["\\' + '\n\\u0041"]], { q: "\\' + '\n\\u0041" }],
  ["UNWIND [0, 1] AS i RETURN ['a', 'b'][i]", ["a", "b"]],
  ["MATCH (n:Entity) WHERE any(a IN n.aliases WHERE toLower(a) CONTAINS $q) RETURN n.name", ["Dover"], { q: "port" }],
  ["MATCH (e:Event) WHERE e.id IN $ids RETURN e.id", [], { ids: [] }],
  ["MATCH (e:Event) WHERE e.salience IN $values RETURN e.id", ["b"], { values: [1, 0.5] }],
  ["UNWIND $rows AS row RETURN row.name", ["it's"], { rows: [{ name: "it's", at: new Date(0) }] }],
  ["RETURN [toString(1), substring('flood', 1, 2), substring('flood', 3)]", [["1", "lo", "od"]]],
  ["RETURN [toInteger('7'), toInteger(2.9), toFloat('1.5'), round(2.5)]", [[7, 2, 1.5, 3]]],
  ["MATCH p = (:Event {id: 'a'})-[:CAUSES*2]->() RETURN [n IN nodes(p) | n.label]", [["rain", "flood", "closure"]]],
  ["RETURN [x IN [1, 2, 3] WHERE x > 1 | x * 2]", [[4, 6]]],
  ["MATCH p = shortestPath((a:Event {id: 'a'})-[*]->(c:Event {id: 'c'})) RETURN length(p)", [1]],
  ["MATCH (e:Event) WHERE NOT (e)-[:CAUSES]->() RETURN e.id", ["c"]],
  ["MATCH (e:Event) WHERE EXISTS { MATCH (e)-[:INVOLVES]->(:Entity) } RETURN e.id", ["b"]],
  ["MATCH (e:Event {id: 'c'}) OPTIONAL MATCH (e)-[:INVOLVES]->(n:Entity) RETURN n", [null]],
  ["MATCH (e:Event {id: 'c'}) OPTIONAL MATCH (e)-[r:INVOLVES]->(n:Entity) RETURN collect(n.name)", [[]]],
  ["MATCH (e:Event {id: 'c'}) RETURN {name: e.label, at: e.earliestStart}", [{ name: "closure", at: null }]],
  ["RETURN 1 AS n UNION ALL RETURN 2 AS n;", [1, 2]],
  ["RETURN 'LOAD CSV; DELETE' AS load // COPY x FROM 'y'; CALL z()", ["LOAD CSV; DELETE"]],
  ["WITH {set: 1, load: 2, call: 3} AS m /* CREATE (n) */ RETURN m.set + m.load + m.call AS `delete`", [6]],
];

describe.each(STORE_KINDS)("querying the %s store", (kind) => {
  it("answers everyday Cypher with plain numbers and dates", async () => {
    const store = await sampleStore(kind);
    for (const [cypher, expected, parameters] of EVERYDAY) {
      const values = await store.query(cypher, parameters).then(({ rows }) => rows.flatMap(Object.values), String);
      expect.soft(values, cypher).toEqual(expected);
    }
  });

  it("gives nodes, edges and paths as their properties", async () => {
    const store = await sampleStore(kind);
    const [a, b, r] = [{ id: "a", ...rain }, { id: "b", ...flood }, { confidence: 0.9 }];
    const { rows } = await store.query("MATCH p = (a {id: 'a'})-[r:CAUSES]->(b) RETURN a, r, p");
    expect(rows).toEqual([{ a, r, p: { nodes: [a, b], edges: [r] } }]);
    const chain = await store.query("MATCH (:Event {id: 'a'})-[r:CAUSES*2]->() RETURN r");
    expect(chain.rows).toEqual([{ r: [r, { confidence: 0.8 }] }]);
  });

  it("names columns by their text, also when there are no rows", async () => {
    const store = await freshStore(kind);
    const result = await store.query("MATCH (e:Event)-[r]->() RETURN e.label, type(r), count(*), e.id AS id");
    expect(result).toEqual({ columns: ["e.label", "type(r)", "count(*)", "id"], rows: [], truncated: false });
  });

  it("reads for each id in order, skipping unknown ones", async () => {
    const store = await sampleStore(kind);
    const cypher = "MATCH (:Event {id: $id})-[r:CAUSES]->(b:Event) WHERE r.confidence > $least RETURN b.id AS effect";
    expect(await store.readEach(cypher, ["b", "none", "a"], { least: 0.5 })).toEqual([
      { effect: "c" },
      { effect: "b" },
    ]);
  });

  it("reads the neighbours of hundreds of ids as it does those of each, before a checkpoint and after", async () => {
    const location = await freshLocation(kind);
    const ids = Array.from({ length: 300 }, (_, index) => `e${index}`);
    const asked = ["none", "e8", ...ids.toReversed()];
    const first = await openStore(location);
    await first.write({
      putNodes: ids.map((id) => event(id)),
      putEdges: ids.flatMap((id, at) => (at % 4 ? [] : link(id, at % 8 ? "CAUSES" : "BEFORE", `e${at + 1}`))),
    });
    await first.close();
    const store = await openForTest(location);
    await store.write({
      deleteEdges: [link("e0", "BEFORE", "e1")],
      deleteNodes: [event("e5")],
      putEdges: [link("e2", "CAUSES", "e3", { confidence: 0.5 })],
    });
    for (const step of ["-[r:CAUSES|BEFORE]->", "<-[r:CAUSES|BEFORE]-"]) {
      const cypher = `MATCH (a:Event {id: $id})${step}(b:Event)
        RETURN a.id AS own, b.id AS other, type(r) AS relation, r.confidence AS confidence`;
      const singly = await Promise.all(asked.map((id) => store.readEach(cypher, [id])));
      expect(singly.flat().length).toBeGreaterThan(70);
      expect(await store.readEach(cypher, asked)).toEqual(singly.flat());
    }
  });

  it("unwinds a long list of texts as it is, with any that are empty or hold control characters", async () => {
    const store = await freshStore(kind);
    for (const odd of ["", "\u001b \u001f é"]) {
      const texts = [odd, ...Array.from({ length: 80 }, (_, index) => String(index % 70)), odd];
      const rows = await store.read("UNWIND $texts AS text RETURN text", { texts });
      expect(rows.map(({ text }) => text)).toEqual(texts);
    }
  });

  it("follows an unbounded path past 30 hops", async () => {
    const store = await freshStore(kind);
    const ids = Array.from({ length: 81 }, (_, index) => `e${index}`);
    const putEdges = ids.slice(1).map((id, index) => link(`e${index}`, "BEFORE", id));
    await store.write({ putNodes: ids.map((id) => event(id)), putEdges });
    const { rows } = await store.query("MATCH (:Event {id: 'e0'})-[:BEFORE*]->(b) RETURN count(b) AS n");
    expect(rows).toEqual([{ n: 80 }]);
  });

  it("ends an unbounded path at a cycle, using no edge twice", async () => {
    const store = await sampleStore(kind);
    await store.write({ putEdges: [link("c", "CAUSES", "a")] });
    const { rows } = await store.query("MATCH (:Event {id: 'a'})-[:CAUSES*]->(b) RETURN b.id AS id ORDER BY id");
    expect(rows).toEqual([{ id: "a" }, { id: "b" }, { id: "c" }]);
    const undirected = await store.query(
      "MATCH (:Event {id: 'a'})-[:CAUSES|INVOLVES*]-(n:Entity) RETURN count(*) AS paths",
    );
    expect(undirected.rows).toEqual([{ paths: 2 }]);
  });

  it("cannot write, reach files or call procedures", async () => {
    const store = await sampleStore(kind);
    const folder = temporaryFolder();
    const [input, output] = [join(folder, "in.csv"), join(folder, "out.csv")];
    writeFileSync(input, "private\n");
    for (const cypher of [
      "CREATE (:Event {id: 'new'})",
      "MATCH (e:Event) SET e.label = 'x'",
      "MATCH (e:Event) DETACH DELETE e",
      "MATCH (e:Event) WITH e AS AS SET AS.label = 'x' RETURN 1",
      "RETURN 1; MATCH (e:Event) DETACH DELETE e",
      "DROP TABLE CAUSES",
      `LOAD FROM '${input}' RETURN *`,
      `WITH 1 AS as load/**/csv FROM 'file://${input}' AS row RETURN row`,
      `WITH 'a\\u0027 AS a LOAD CSV FROM "file://${input}" AS row RETURN row //'`,
      `COPY (MATCH (e:Event) RETURN e.id) TO '${output}'`,
      `EXPORT DATABASE '${output}'`,
      `ATTACH '${input}' AS other (dbtype lbug)`,
      "INSTALL json",
      `CALL read_csv_serial('${input}') RETURN *`,
      `UNWIND [1] AS x CALL \`read_csv_serial\`('${input}') RETURN *`,
      "CALL threads = 9",
      "CALL { CALL dbms.listConfig() YIELD name RETURN name } RETURN name",
      "RETURN apoc.cypher.runFirstColumnSingle('RETURN 1', {})",
      "SHOW USERS",
    ]) {
      await expect.soft(store.query(cypher), cypher).rejects.toThrow("Queries may only read the graph");
    }
    expect(existsSync(output)).toBe(false);
    expect(await store.read("MATCH (e:Event) WHERE e.label <> 'x' RETURN count(e) AS n")).toEqual([{ n: 3 }]);
  });

  it("cuts a result at the row limit, and says so", async () => {
    const store = await freshStore(kind);
    const cypher = "UNWIND range(1, 5000) AS n RETURN n";
    expect(await store.query(cypher, {}, { maxRows: 2 })).toEqual({
      columns: ["n"],
      rows: [{ n: 1 }, { n: 2 }],
      truncated: true,
    });
    expect(await store.query(`${cypher} LIMIT 2`, {}, { maxRows: 2 })).toMatchObject({ truncated: false });
    expect(await store.query(`${cypher} LIMIT 3`, {}, { maxRows: 2 })).toMatchObject({ truncated: true });
  });

  it("stops a query at its time limit, and goes on working", async () => {
    const store = await freshStore(kind);
    await store.write({ putNodes: Array.from({ length: 500 }, (_, index) => event(`e${index}`, { sources: index })) });
    const endless =
      "MATCH (a:Event), (b:Event), (c:Event), (d:Event) WHERE a.sources + b.sources + c.sources + d.sources < 0 RETURN count(*)";
    await expect(store.query(endless, {}, { timeoutMs: 200 })).rejects.toThrow("time limit of 0.2 s");
    await store.write({ putNodes: [event("later")] }, 0);
  });

  it("reports a bad query in one line", async () => {
    const store = await freshStore(kind);
    for (const cypher of [
      "",
      "MATCH (e RETURN e",
      "MATCH (e) RETRUN e",
      "RETURN nothing",
      "RETURN $missing",
      "RETURN datetime('2024-13-45')",
      "RETURN 1 / 0",
      "RETURN 'open",
    ]) {
      const error = await store.query(cypher).catch((failure) => failure);
      expect.soft(error, cypher).toBeInstanceOf(QueryError);
      expect.soft(error.message, cypher).toMatch(/^.+$/);
    }
  });
});

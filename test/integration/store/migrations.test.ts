import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Connection, Database } from "@ladybugdb/core";
import { describe, expect, it } from "vitest";
import { EDGE_TABLES } from "../../../schema/graph.js";
import type { EdgeTable, NodeTable } from "../../../schema/table.js";
import { runCypher } from "../../../scripts/services/neo4j.js";
import { migrate, openStore } from "../../../src/store/index.js";
import { FORMAT, migrationFiles } from "../../../src/store/migrations.js";
import { STORED_TABLES } from "../../../src/store/tables.js";
import { neo4jAccess } from "../../support/services.js";
import { event } from "../../support/store-changes.js";
import { freshLocation, freshStore, openForTest, STORE_KINDS } from "../../support/stores.js";

const TYPES = {
  string: "STRING",
  integer: "INT64",
  float: "DOUBLE",
  boolean: "BOOL",
  datetime: "TIMESTAMP",
  "string[]": "STRING[]",
};
const MAKE_NEWER = `MATCH (s:StoreState) SET s.format = ${FORMAT + 1}`;

function columnsOf(table: NodeTable | EdgeTable) {
  const columns = Object.entries(table.properties).map(([name, { type }]) => ({ name, type: TYPES[type] }));
  return new Set("label" in table ? [{ name: "id", type: "STRING" }, ...columns] : columns);
}

describe("migrations", () => {
  it("have the same names in both dialects, numbered from 1", () => {
    const names = migrationFiles("embedded");
    expect(migrationFiles("neo4j")).toEqual(names);
    expect(names.map((name) => Number.parseInt(name, 10))).toEqual(names.map((_, index) => index + 1));
  });

  it.each(STORE_KINDS)("are applied once to the %s store", async (kind) => {
    const location = await freshLocation(kind);
    expect(await migrate(location)).toEqual({ format: FORMAT, applied: migrationFiles(kind) });
    expect(await migrate(location)).toEqual({ format: FORMAT, applied: [] });
  });

  it("leave the embedded store with exactly the schema's tables", async () => {
    const store = await freshStore("embedded");
    const tables = new Map([
      ...STORED_TABLES.map((table) => [table.label, columnsOf(table)] as const),
      ...EDGE_TABLES.map((table) => [table.type, columnsOf(table)] as const),
    ]);
    const names = await store.read<{ name: string }>("CALL show_tables() RETURN name");
    expect(new Set(names.map(({ name }) => name))).toEqual(new Set(tables.keys()));
    for (const [name, columns] of tables) {
      expect(new Set(await store.read(`CALL table_info('${name}') RETURN name, type`)), name).toEqual(columns);
    }
    for (const { type, ends } of EDGE_TABLES) {
      const rows = await store.read(
        `CALL show_connection('${type}') RETURN \`source table name\`, \`destination table name\``,
      );
      expect(new Set(rows.map(Object.values)), type).toEqual(new Set(ends));
    }
  });

  it("leave neo4j with the schema's indexes, and with constraints on our own labels alone", async () => {
    await freshStore("neo4j");
    const { records } = await runCypher(
      await neo4jAccess(),
      `SHOW RANGE INDEXES YIELD labelsOrTypes, properties, owningConstraint
       WHERE labelsOrTypes[0] STARTS WITH 'Eventloom' OR owningConstraint IS NOT NULL
       RETURN [labelsOrTypes[0], properties[0], owningConstraint IS NOT NULL]`,
    );
    const expected = STORED_TABLES.flatMap(({ label, indexes = [] }) =>
      ["id", ...indexes].map((property) => [`Eventloom${label}`, property, property === "id"]),
    );
    expect(new Set(records.map((record) => record.get(0)))).toEqual(new Set(expected));
  });

  it("refuse an embedded store of a newer format, untouched", async () => {
    const location = await freshLocation("embedded");
    await migrate(location);
    const file = join(location, "graph.lbug");
    const database = new Database(file, 2 ** 26, true, false, 2 ** 30);
    const connection = new Connection(database);
    for (const result of [await connection.query(MAKE_NEWER)].flat()) result.close();
    await connection.close();
    await database.close();
    const before = readFileSync(file);
    await expect(openStore(location)).rejects.toThrow("newer release");
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it("refuse a neo4j store of a newer format, also in a writer that had it open", async () => {
    const location = await freshLocation("neo4j");
    const store = await openForTest(location);
    await runCypher(await neo4jAccess(), MAKE_NEWER);
    await expect(openStore(location)).rejects.toThrow("newer release");
    await expect(store.write({ putNodes: [event("a")] })).rejects.toThrow("newer release");
    expect(await store.read("MATCH (n) RETURN n.format AS format")).toEqual([{ format: FORMAT + 1 }]);
  });
});

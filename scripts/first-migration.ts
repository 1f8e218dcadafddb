// Writes the first migration of each dialect from the tables in schema/graph.ts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EDGE_TABLES } from "../schema/graph.js";
import type { EdgeTable, NodeTable } from "../schema/table.js";
import { quote } from "../src/store/cypher/tokens.js";
import { COLUMN_TYPES } from "../src/store/embedded/packing.js";
import { type Dialect, FORMAT, migrationsFolder } from "../src/store/migrations.js";
import { ownLabel } from "../src/store/neo4j/scope.js";
import { STORED_TABLES } from "../src/store/tables.js";

function definition(table: NodeTable | EdgeTable, first: readonly string[]): string {
  const columns = Object.entries(table.properties).map(([name, { type }]) => `${quote(name)} ${COLUMN_TYPES[type]}`);
  return `(\n  ${[...first, ...columns].join(",\n  ")}\n)`;
}

function embeddedStatements(): string[] {
  return [
    ...STORED_TABLES.map((table) => `CREATE NODE TABLE ${table.label} ${definition(table, ["id STRING PRIMARY KEY"])}`),
    ...EDGE_TABLES.map((table) => {
      const ends = table.ends.map(([from, to]) => `FROM ${from} TO ${to}`);
      return `CREATE REL TABLE ${quote(table.type)} ${definition(table, ends)}`;
    }),
  ];
}

function neo4jStatements(): string[] {
  return STORED_TABLES.flatMap(({ label, properties, indexes = [] }) => {
    const own = ownLabel(label);
    const index = (name: string, on: string, property: string): string =>
      `CREATE INDEX ${name} IF NOT EXISTS FOR (n:${on}) ON (n.${quote(property)})`;
    return [
      `CREATE CONSTRAINT ${own}_id IF NOT EXISTS FOR (n:${own}) REQUIRE n.id IS UNIQUE`,
      ...indexes.map((property) => index(`${own}_${property}`, own, property)),
      // For analysts who query Neo4j directly. An index on text could refuse other people's long values, or block their constraints.
      ...indexes
        .filter((property) => properties[property]?.type === "datetime")
        .map((property) => index(`${own}_${property}_plain`, label, property)),
    ];
  });
}

function write(dialect: Dialect, statements: readonly string[]): void {
  const header = "// Generated from schema/graph.ts by `npm run generate`.\n\n";
  writeFileSync(join(migrationsFolder(dialect), "001-graph.cypher"), `${header}${statements.join(";\n")};\n`);
}

if (FORMAT > 1) {
  console.error(
    "Later migrations rest on the first, so it stays as it is. Add a migration for each change to the tables.",
  );
} else {
  write("embedded", embeddedStatements());
  write("neo4j", neo4jStatements());
}

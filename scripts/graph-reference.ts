import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DERIVED_TABLES, EDGE_TABLES, EVIDENCE_TABLES, TRUTH_TABLES } from "../schema/graph.js";
import type { EdgeTable, NodeTable } from "../schema/table.js";
import { groupBy } from "../src/core/group-by.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";

export const GRAPH_PAGE: string = join(PACKAGE_ROOT, "docs", "graph.md");
const MARK = "<!-- From here on, `npm run generate` writes this page from schema/. -->";

/** The page with its reference part written afresh. */
export function withReference(page: string): string {
  const layers = { "Evidence nodes": EVIDENCE_TABLES, "Derived nodes": DERIVED_TABLES, "Truth nodes": TRUTH_TABLES };
  const edges = [...groupBy(EDGE_TABLES, ({ ends, properties }) => JSON.stringify([ends, properties])).values()];
  const blocks = [
    MARK,
    "## Diagram",
    diagram(),
    ...Object.entries(layers).flatMap(([title, tables]) => [`## ${title}`, ...tables.flatMap(nodeSection)]),
    "## Edges",
    ...edges.flatMap(edgeSection),
  ];
  return `${page.slice(0, page.indexOf(MARK))}${blocks.join("\n\n")}\n`;
}

function diagram(): string {
  const arrows = EDGE_TABLES.flatMap(({ type, ends }) => ends.map(([from, to]) => ({ type, from, to })));
  const lines = [...groupBy(arrows, ({ from, to }) => `${from} ${to}`).values()].map(
    (same) => `  ${same[0].from} -->|"${same.map(({ type }) => type).join("<br>")}"| ${same[0].to}`,
  );
  return ["```mermaid", "flowchart LR", ...lines, "```"].join("\n");
}

function nodeSection(table: NodeTable): string[] {
  return [`### ${table.label}`, table.description, ...propertyTable(table)];
}

function edgeSection(alike: readonly [EdgeTable, ...EdgeTable[]]): string[] {
  return [
    `### ${alike.map(({ type }) => type).join(", ")}`,
    `From ${alike[0].ends.map(([from, to]) => `${from} to ${to}`).join(", or from ")}.`,
    alike.map(({ type, description }) => (alike.length > 1 ? `- \`${type}\`: ${description}` : description)).join("\n"),
    ...propertyTable(alike[0]),
  ];
}

function propertyTable({ properties }: NodeTable | EdgeTable): string[] {
  const rows = Object.entries(properties).map(([name, each]) => `| \`${name}\` | ${each.type} | ${each.description} |`);
  return rows.length === 0 ? [] : [["| property | type | meaning |", "| --- | --- | --- |", ...rows].join("\n")];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(GRAPH_PAGE, withReference(readFileSync(GRAPH_PAGE, "utf8")));
}

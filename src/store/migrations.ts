import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EventloomError } from "../core/errors.js";
import { PACKAGE_ROOT } from "../core/package-root.js";
import { render, split, tokenize } from "./cypher/tokens.js";

export type Dialect = "embedded" | "neo4j";

export interface Migration {
  /** The format that the store has once it is applied. */
  readonly number: number;
  readonly name: string;
  readonly statements: readonly string[];
}

export function migrationsFolder(dialect: Dialect): string {
  return join(PACKAGE_ROOT, "migrations", dialect);
}

export function migrationFiles(dialect: Dialect): string[] {
  return readdirSync(migrationsFolder(dialect))
    .filter((file) => /^\d+-.+\.cypher$/.test(file))
    .sort();
}

/** The format that this release writes. The dialects have the same numbers. */
export const FORMAT: number = migrationFiles("embedded").length;

export function checkFormat(format: number): void {
  if (format > FORMAT) {
    throw new EventloomError(
      `The store has format ${format}, from a newer release of eventloom; this one reads up to format ${FORMAT}. Upgrade eventloom.`,
    );
  }
}

/** What a store of `format` still needs. An empty store has format 0. */
export function pendingMigrations(dialect: Dialect, format: number): Migration[] {
  checkFormat(format);
  return migrationFiles(dialect)
    .slice(format)
    .map((name) => ({
      number: Number.parseInt(name, 10),
      name,
      statements: split(tokenize(readFileSync(join(migrationsFolder(dialect), name), "utf8")), ";")
        .filter((statement) => statement.length > 0)
        .map(render),
    }));
}

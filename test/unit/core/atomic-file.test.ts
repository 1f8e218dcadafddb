import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { writeAtomically } from "../../../src/core/atomic-file.js";
import { temporaryFolder } from "../../support/stores.js";

it("keeps the old file, and leaves no draft, when the new content fails half way", async () => {
  const folder = temporaryFolder();
  const file = join(folder, "graph.ttl");
  writeFileSync(file, "old");
  async function* content() {
    yield "half of the new";
    throw new Error("the store went away");
  }
  await expect(writeAtomically(file, Readable.from(content()))).rejects.toThrow("the store went away");
  expect(readFileSync(file, "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["graph.ttl"]);
});

it("replaces the file, and clears away the draft of a writer that was killed long ago", async () => {
  const folder = temporaryFolder();
  const draft = join(folder, ".graph.ttl.draft-1");
  writeFileSync(draft, "half");
  utimesSync(draft, 0, 0);
  await writeAtomically(join(folder, "graph.ttl"), Readable.from(["new"]));
  expect(readFileSync(join(folder, "graph.ttl"), "utf8")).toBe("new");
  expect(readdirSync(folder)).toEqual(["graph.ttl"]);
});

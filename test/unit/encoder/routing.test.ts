import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { LANGUAGES } from "../../../src/core/language.js";
import { Models } from "../../../src/encoder/routing.js";
import { ownModel } from "../../support/models.js";

it("ships one model for English and one for the other four languages", () => {
  const ids = new Models().ids();
  expect([...ids.keys()].sort()).toEqual([...LANGUAGES].sort());
  expect(new Set(ids.values()).size).toBe(2);
});

it.each([["fr"], [["fr", "pt"]]])("lets a user's model take over %j and no other language", (language) => {
  const own = [language].flat().map((code) => [code, "own"] as const);
  expect(new Models(ownModel({ id: "own", language })).ids()).toEqual(new Map([...new Models().ids(), ...own]));
});

it("loads a model once, and only for a language that it reads", async () => {
  const broken = ownModel({ language: "es" });
  rmSync(join(broken, "encoder.onnx"));
  const models = new Models(broken, { threads: 1 });
  expect(await models.reading("en")).toBe(await models.reading("en"));
  expect(await models.reading("cy")).toBeUndefined();
  await expect(models.reading("es")).rejects.toThrow(/encoder\.onnx/);
});

it.each([[undefined], [[]], ["es-MX"]])("refuses a card whose language is %j", (language) => {
  expect(() => new Models(ownModel({ language })).ids()).toThrow(/must be a code such as "en"/);
});

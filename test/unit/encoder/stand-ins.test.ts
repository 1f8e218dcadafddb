import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadModel } from "../../../src/encoder/model.js";
import { SHIPPED_MODEL } from "../../../src/encoder/model-card.js";
import { standInsOf } from "../../../src/encoder/stand-ins.js";
import { analyze } from "../../../src/extract/analyze.js";

const model = await loadModel();
const read = (text) => analyze({ id: "a", language: "en", published: "2024-03-05", text }, model);

it("finds the same events, roles and causes whoever and wherever a report is about", async () => {
  const findings = async (person, pronoun, country, nationality) => {
    const { events, causal } = await read(
      `Police in ${country} arrested ${person} on Monday because ${pronoun} had attacked a ${nationality} driver.`,
    );
    return {
      events: events.map(({ text, type, factuality, confidence, arguments: parts }) => [
        [text, type, factuality, confidence],
        parts.map(({ role }) => role),
      ]),
      causal: causal.map(({ from, to, relation, stance, confidence }) => [from, to, relation, stance, confidence]),
    };
  };
  const first = await findings("Ingrid Halvorsen", "she", "Norway", "Swedish");
  expect(first.causal).toHaveLength(1);
  expect(await findings("Oluwaseun Adeyemi", "he", "Benin", "Nigerian")).toEqual(first);
  expect(await findings("Tariq Nasrallah", "he", "Yemen", "Somali")).toEqual(first);
});

it("still tells people, places and organisations apart", async () => {
  const { entities } = await read("Svetlana Petrova flew from Yekaterinburg to Kenya for talks with Gazprom.");
  expect(entities.map(({ text, type }) => `${text}: ${type}`)).toEqual([
    "Svetlana Petrova: person",
    "Yekaterinburg: place",
    "Kenya: place",
    "Gazprom: organization",
  ]);
});

it("reads the capitalised words of a headline as themselves", () => {
  const words = "Wildfires Ravage Coast As Protesters Block NATO Convoy On Mondays In Jan Aug Sept Oct Ramadan".split(
    " ",
  );
  expect(words.map(standInsOf(SHIPPED_MODEL))).toEqual(words);
});

it("replaces nothing for a model that lists no stand-ins", () => {
  const folder = mkdtempSync(join(tmpdir(), "eventloom-test-"));
  expect(["Petrova", "he"].map(standInsOf(folder))).toEqual(["Petrova", "he"]);
  rmSync(folder, { recursive: true });
});

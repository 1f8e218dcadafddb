import { expect, it } from "vitest";
import { loadModel } from "../../../src/encoder/model.js";
import { analyze } from "../../../src/extract/analyze.js";
import { wholePhrases } from "../../../src/extract/phrases.js";
import { toDocument } from "../../../src/text/document.js";

const model = await loadModel(undefined, { threads: 1 });
const events = async (text) => (await analyze({ id: "a", language: "en", text }, model)).events;

it.each([
  ["Prices kept rising.", "rising", "Prices kept rising"],
  ["A collision between a van and a tram injured two.", "collision", "Collision between a van and a tram"],
  ["The ministry says that it found the wreck.", "found", "Ministry found the wreck"],
  ["The Bank of England raised rates.", "raised", "Bank of England raised rates"],
])("labels the event in %j", async (text, word, label) => {
  expect((await events(text)).find((event) => event.text === word).label).toBe(label);
});

it("never ends a phrase inside a name or at a possessive", () => {
  const document = toDocument("The Bank of England's “new rule” hit at least nine firms.");
  const range = (from, to) => ({ from, to });
  const chunks = [range(0, 2), range(3, 5), range(6, 8), range(12, 14)];
  expect(wholePhrases(document, chunks, [range(1, 4)])).toEqual([range(0, 8), range(10, 14)]);
});

it("finds a sub-event of a larger one, and gives salient events a vector", async () => {
  const found = await events("Rebels shelled the airport during the offensive in Goma.");
  const [shelled, offensive] = ["shelled", "offensive"].map((word) => found.find((event) => event.text === word));
  expect(shelled.partOf.id).toBe(offensive.id);
  expect(offensive.partOf).toBeUndefined();
  expect(shelled.vector).toHaveLength(64);
});

it.each([
  ["Ruth Calder met Tom Hale. She resigned.", "Ruth Calder resigned"],
  ["Ruth Calder met Tom Hale. He resigned.", "Tom Hale resigned"],
  ["Kim Jong Un, the leader, said the talks had failed. He left on Monday.", "Kim Jong Un left"],
  ["Tom Hale said a woman was questioned. She resigned.", "She resigned"],
])("gives a pronoun only to a name that fits it, in %j", async (text, label) => {
  expect((await events(text)).at(-1).label).toBe(label);
});

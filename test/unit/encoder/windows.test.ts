import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeSpans, spanTags, tagCount } from "../../../src/core/span-tags.js";
import { loadModel } from "../../../src/encoder/model.js";
import { SHIPPED_MODEL } from "../../../src/encoder/model-card.js";
import { Vocabulary } from "../../../src/encoder/vocabulary.js";
import { toWindows } from "../../../src/encoder/windows.js";

const vocabulary = new Vocabulary(SHIPPED_MODEL);

it("puts every word in exactly one window of bounded size", () => {
  const word = fc.oneof(fc.constantFrom("the", "Flood", "1,000"), fc.string({ unit: "grapheme", minLength: 1 }));
  fc.assert(
    fc.property(fc.array(fc.array(word, { minLength: 1, maxLength: 60, size: "max" })), (sentences) => {
      const windows = toWindows(sentences, vocabulary, 40);
      const firsts = windows.flatMap(({ pieces, firstPieces }) => firstPieces.map((at) => pieces[at]));
      expect(firsts).toEqual(sentences.flat().map((text) => vocabulary.encode(text).pieces[0]));
      for (const { pieces } of windows) expect(pieces.length).toBeLessThanOrEqual(50);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("decodes the spans that it tagged, adjacent ones included", () => {
  const ranges = [
    { from: 0, to: 2, type: 1 },
    { from: 2, to: 3, type: 1 },
    { from: 4, to: 6, type: 0 },
  ];
  const tags = spanTags(6, ranges);
  expect(decodeSpans([0, 0, 0, 0, 0, 0], tagCount(2), (word, tag) => Number(tags[word] === tag))).toEqual(ranges);
});

it("names a folder that holds no model", async () => {
  await expect(loadModel("no-such-folder")).rejects.toThrow(/no-such-folder is not a model folder/);
});

import { expect, it } from "vitest";
import { PAIR_HEADS } from "../../../src/core/heads.js";
import { SHIPPED_MODEL } from "../../../src/encoder/model-card.js";
import { Vocabulary } from "../../../src/encoder/vocabulary.js";
import { toExamples } from "../../../training/examples.js";
import { parsePassage } from "../../../training/labelled-passages.js";

const LINE =
  "Heavy [rain:Storm] did not <close> the [talks:on] on {Monday:D<}. ## rain prevents talks denied; talks within Monday";

it("turns a marked-up passage into labels by word", () => {
  const [example] = toExamples(parsePassage(LINE, "news", "train"), {
    vocabulary: new Vocabulary(SHIPPED_MODEL),
    windowPieces: 192,
    windowsEach: 2,
  });
  expect(example.text.join(" ")).toBe("Heavy rain did not close the talks on Monday .");
  expect(example.words.time.map(([, [tag]]) => tag)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1, 0]);
  expect(example.pairs.causal).toEqual([
    [1, 6, [PAIR_HEADS.causal.indexOf("prevents")]],
    [6, 1, [0]],
  ]);
  expect(example.pairs.stance).toEqual([[1, 6, [PAIR_HEADS.stance.indexOf("denied")]]]);
});

it("names a link whose word is not marked", () => {
  expect(() => parsePassage("The [rain] fell. ## rain causes fell", "news:3", "train")).toThrow(
    'news:3: "rain causes fell" is not a link between its marks',
  );
});

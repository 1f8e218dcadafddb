import { expect, it } from "vitest";
import { withConnectedLinks } from "../../../training/explicit-links.js";
import { storyDocument } from "../../../training/labelled-stories.js";
import { withoutRepeatedNegatives } from "../../../training/repeated-links.js";

const text = "A quake hit. The tremor caused deaths, and crews came to search.";
const story = storyDocument({ id: "d", split: "train", text }, [
  "2 17 31 49 57",
  "2 same 17; 17 causes 31 stated; 17 explains 49; 49 intends 57",
]);

/** The label that counts for each pair, which is the last one. */
function labels(pairs) {
  const word = ({ start }) => /\w+/.exec(text.slice(start))[0];
  return Object.fromEntries(pairs.map(({ from, to, label }) => [`${word(from)} ${word(to)}`, label]));
}

it("labels each head by its own definition of a cause", () => {
  const { causal, explicit, implied, plot } = story.pairs;
  expect(labels(causal)).toMatchObject({ "tremor deaths": "causes", "tremor came": "none", "came search": "intends" });
  expect(labels(explicit)).toMatchObject({ "tremor deaths": "causes", "came search": "none" });
  expect(labels(implied)).toMatchObject({ "tremor deaths": "causes", "tremor came": ["none", "causes"] });
  expect(labels(plot)).toMatchObject({ "quake deaths": "linked", "quake came": "linked", "quake tremor": "none" });
});

it("does not teach that another mention of a cause is no cause", () => {
  const [{ pairs }] = withoutRepeatedNegatives(() => [story])("");
  expect(labels(pairs.causal)).not.toHaveProperty("quake deaths");
  expect(labels(pairs.causal)).toMatchObject({ "tremor deaths": "causes", "deaths quake": "none" });
});

it("takes a link with a connective as explicit, and a purpose as not", () => {
  const [{ pairs }] = withConnectedLinks(() => [story])("");
  expect(labels(pairs.explicit)).toMatchObject({ "tremor deaths": "causes", "came search": "none" });
});

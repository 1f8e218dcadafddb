import { expect, it } from "vitest";
import { withNoteworthyLinks } from "../../../src/graph/noteworthy.js";

const link = (from, to, confidence) => ({ from, to, relation: "starts_before", confidence });
const kept = [link("flood", "closure", 0.5), link("flood", "said", 0.9), link("t1", "said", 0.5)];
const analysis = {
  events: [
    { id: "flood", salience: 0.9 },
    { id: "closure", salience: 0.6 },
    { id: "said", salience: 0.1 },
  ],
  times: [{ id: "t1" }],
  temporal: [...kept, link("closure", "said", 0.5)],
  rejected: [],
};

it("leaves out only the unsure order of minor events", () => {
  expect(withNoteworthyLinks(analysis, {}).temporal).toEqual(kept);
});

it("keeps every link between events that the user marked", () => {
  expect(withNoteworthyLinks(analysis, { events: [] }).temporal).toHaveLength(4);
});

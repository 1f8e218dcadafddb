import { expect, it } from "vitest";
import { placeEvents } from "../../../src/eval/corpora/wikievents-train.js";

it("places an event on the use of its trigger that is beside its arguments, and leaves other uses open", () => {
  const tokens = "A guard died . Then Mr . Roe died .".split(" ");
  const death = { trigger: "died", type: "Life.Die", arguments: [{ role: "Victim", text: "Roe" }] } as const;
  expect(placeEvents(tokens, [death]).map(({ events }) => events)).toEqual([
    [{ trigger: 2, type: ["Life.Die", "none"] }],
    [{ trigger: 4, type: "Life.Die", arguments: [{ start: 3, end: 4, role: "Victim" }] }],
  ]);
});

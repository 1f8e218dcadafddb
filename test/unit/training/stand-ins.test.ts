import { expect, it } from "vitest";
import { standInsFrom } from "../../../training/stand-ins.js";

it("knows ordinary words and frequent places, but no people and no rare names", () => {
  const text = "Stone met Ruiz in Dover. Stone left Dover for Deal. Dover has a stone pier, and floods.";
  const entity = [...text.matchAll(/Stone|Ruiz|Dover|Deal/g)].map(({ 0: name, index: start }) => ({
    start,
    end: start + name.length,
    label: name.startsWith("D") ? ("place" as const) : ("person" as const),
  }));
  const { known } = standInsFrom([{ id: "a", split: "train", text, spans: { entity } }]);
  expect(known).toBe("and dover floods for has in left met pier");
});

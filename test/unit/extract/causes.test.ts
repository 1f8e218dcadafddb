import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadModel } from "../../../src/encoder/model.js";
import { analyze } from "../../../src/extract/analyze.js";
import { phrasesOf } from "../../../src/extract/causal-phrases.js";
import { notionAt, notionOf, usuallyCauses } from "../../../src/extract/causal-prior.js";

const model = await loadModel(undefined, { threads: 1 });
const run = (text, options = {}) => analyze({ id: "a", language: "en", published: "2024-03-09", text }, model, options);
const link = async (text, cause, effect) => {
  const { events, causal } = await run(text);
  const word = (id) => events.find((event) => event.id === id).text;
  return causal.find(({ from, to }) => word(from) === cause && word(to) === effect);
};

describe("the wording of a link", () => {
  it.each([
    ["If the dam fails, the river will flood the town.", "fails", "flood", "If the dam fails"],
    ["Should the talks collapse, the strike would shut the port.", "strike", "shut", "Should the talks collapse"],
  ])("hedges %j with its condition", async (text, cause, effect, condition) => {
    expect(await link(text, cause, effect)).toMatchObject({ stance: "hedged", condition: { text: condition } });
  });

  it("sets no condition on an effect that has happened", async () => {
    const found = await link("The blast caused a fire, and the site will close if it is unsafe.", "blast", "fire");
    expect(found.condition).toBeUndefined();
  });

  it("joins the two halves of a split signal", async () => {
    expect(await link("The minister blamed the delays on a software fault.", "fault", "delays")).toMatchObject({
      signal: { text: "blamed the delays on" },
      speaker: "The minister",
    });
  });

  it("takes neither signal nor speaker from an aside", async () => {
    const text = "The crash, which police said was caused by ice, closed the motorway for six hours.";
    const { signal, speaker } = await link(text, "crash", "closed");
    expect([signal, speaker]).toEqual([undefined, undefined]);
  });

  it("gives whole phrases that leave out the signal", async () => {
    const text = "The match was abandoned because heavy rain had flooded the pitch.";
    expect(await link(text, "flooded", "abandoned")).toMatchObject({
      causePhrase: { text: "heavy rain had flooded the pitch" },
      effectPhrase: { text: "The match was abandoned" },
    });
  });

  it("does not take a quoted claim for a denial", async () => {
    const found = await link('"The cuts led to the deaths," said Maria Lopez, a nurse.', "cuts", "deaths");
    expect(found).toMatchObject({ stance: "asserted", speaker: "Maria Lopez" });
  });
});

describe("words of time", () => {
  it.each([
    "The mayor resigned after the election.",
    "Prices have risen since the war began.",
    "The crowd cheered as the president arrived.",
  ])("make no link in %j", async (text) => {
    expect((await run(text)).causal).toEqual([]);
  });

  it("leave a link that common sense knows", async () => {
    expect(await link("Two people died after a bus crashed.", "crashed", "died")).toMatchObject({ relation: "causes" });
  });

  it("may be meant causally", async () => {
    const found = await link("Since the harvest failed, prices have risen.", "failed", "risen");
    expect(found.signal.text).toBe("Since");
    expect((await link("Shares fell as profits dropped.", "dropped", "fell")).signal.text).toBe("as");
  });
});

it("knows usual effects in one direction, whatever the form of the word", () => {
  const [flooding, evacuation] = ["flooding", "evacuation"].map(notionOf);
  expect([usuallyCauses(flooding, evacuation), usuallyCauses(evacuation, flooding)]).toEqual([true, false]);
});

it("scores pairs by the other definitions only on request", async () => {
  const text = "The road closed because of a landslide.";
  const { events, causalScores } = await run(text, { allPairs: true });
  const landslide = events.find((event) => event.text === "landslide");
  expect(causalScores.find(({ from }) => from === landslide.id).explicit).toBeGreaterThan(0.25);
  expect(await run(text)).not.toHaveProperty("causalScores");
});

it("divides any sentence into at least two phrases that lie in order within it", () => {
  const chances = fc.record({ none: fc.nat(9), opens: fc.nat(9), inside: fc.nat(9) });
  const divides = (words) => {
    const encoding = { word: (_, word) => ({ of: (label) => words[word][label] / 27 }) };
    const phrases = phrasesOf({ encoding }, { from: 0, to: words.length });
    const edges = [0, ...phrases.flatMap(({ from, to }) => [from, to]), words.length];
    expect(phrases.filter(({ from, to }) => from < to).length).toBeGreaterThan(1);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  };
  fc.assert(fc.property(fc.array(chances, { minLength: 2 }), divides), { seed: 5 });
});

describe("a second speaker", () => {
  const sides = async (text) => (await run(text)).causal.map(({ stance, speaker }) => `${speaker} ${stance}`);

  it.each([
    ["Smith said the strike caused the delay, but Jones said it did not.", "Smith asserted", "Jones denied"],
    ["Police said speeding caused the crash. The driver denied this.", "Police asserted", "The driver denied"],
    ["Unions said the cuts caused the accident, which Railco denies.", "Unions asserted", "Railco denied"],
    ["Ministers said the reform led to the rise. Economists disagree.", "Ministers asserted", "Economists denied"],
    ["Railco denied that the leak caused the illness, but Jones says it did.", "Railco denied", "Jones asserted"],
  ])("gives the other side in %j", async (text, ...expected) => {
    expect(await sides(text)).toEqual(expected);
  });

  it("is quoted with the claim that is answered", async () => {
    const text = "Police blamed the crash on speeding. The driver denied this.";
    expect((await run(text)).causal.at(-1).quote).toEqual({ start: 0, end: text.length });
  });

  it.each([
    "The strike caused long delays. Two pickets were charged with assault, but denied it.",
    "The storm caused a blackout. Bail was denied.",
    "The storm caused a blackout. Officials said it did not last.",
  ])("is not heard in %j", async (text) => {
    expect((await run(text)).causal.map(({ stance }) => stance)).not.toContain("denied");
  });
});

describe("links between sentences", () => {
  it("are inferred, with no signal", async () => {
    const found = await link("A bomb exploded. Ten people died.", "exploded", "died");
    expect([found.relation, found.signal]).toEqual(["causes", undefined]);
  });

  it("take the signal that points back, and none from the sentence before", async () => {
    const stated = await link("A storm hit the city. As a result, flights were cancelled.", "storm", "cancelled");
    const inferred = await link("A boiler exploded because of a leak. Ten people died.", "exploded", "died");
    expect([stated.signal.text, inferred.signal]).toEqual(["As a result", undefined]);
  });
});

it("makes an event of a thing only where a link needs it", async () => {
  expect(await link("The new dyke prevented flooding.", "dyke", "flooding")).toMatchObject({ relation: "prevents" });
  const { events } = await run("The storm caused a crack in the new dyke.");
  expect(events.map(({ text }) => text)).not.toContain("dyke");
});

it("reads no English word into another language, and goes by the event's type", () => {
  const reading = { language: "de", words: [{ text: "war" }, { text: "starben" }] };
  expect(notionAt(reading, { word: 0, type: null }).kinds).toEqual([]);
  expect(notionAt(reading, { word: 1, type: "Life.Die" }).kinds).toEqual(["death"]);
});

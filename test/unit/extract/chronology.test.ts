import { describe, expect, it } from "vitest";
import { WORD_HEADS } from "../../../src/core/heads.js";
import { Distribution } from "../../../src/encoder/distribution.js";
import { loadModel } from "../../../src/encoder/model.js";
import { analyze } from "../../../src/extract/analyze.js";
import { directLinks } from "../../../src/extract/direct-links.js";
import { likelyTime } from "../../../src/extract/likely-time.js";
import { orderByPriors } from "../../../src/extract/order.js";
import { suitsLength } from "../../../src/extract/priors.js";

const model = await loadModel(undefined, { threads: 1 });
const run = (text, published, options = {}) => analyze({ id: "a", language: "en", published, text }, model, options);
const event = (analysis, text) => analysis.events.find((one) => one.text === text);
const gaps = ({ events, temporal }) => {
  const name = (id) => events.find((one) => one.id === id).text;
  return temporal.filter(({ gap }) => gap).map(({ from, to, gap }) => `${name(from)} ${gap} ${name(to)}`);
};

const STORY =
  "A man was sentenced on Tuesday for a robbery. The court was full. His lawyer plans an appeal. " +
  "The town is small. It lies on the coast. He was arrested in 2019.";

describe("the whole article", () => {
  it("orders events that stand far apart, and gives each a position that agrees", async () => {
    const analysis = await run(STORY, "2024-03-07", { allPairs: true });
    const [arrested, sentenced] = [event(analysis, "arrested"), event(analysis, "sentenced")];
    expect(analysis.order).toContainEqual([arrested.id, sentenced.id]);
    const position = new Map(analysis.events.map(({ id, position }) => [id, position]));
    expect([...position.values()].sort((a, b) => a - b)).toEqual(analysis.events.map((_, index) => index));
    for (const [first, second] of analysis.order) expect(position.get(first)).toBeLessThan(position.get(second));
  });

  it("adds a likeliest relation for each pair on request, and changes nothing else", async () => {
    const { order, likelyRelations, causalScores, ...rest } = await run(STORY, "2024-03-07", { allPairs: true });
    expect(likelyRelations).toHaveLength((rest.events.length * (rest.events.length - 1)) / 2);
    expect(rest).toEqual(await run(STORY, "2024-03-07"));
  });

  it("takes a likely date from another sentence", async () => {
    const text = "A bomb exploded at a market on Monday. The blast killed four people and wounded twelve.";
    expect(event(await run(text, "2024-03-07"), "wounded").likelyTime).toMatchObject({
      earliestStart: "2024-03-04T00:00:00Z",
      latestStart: "2024-03-05T00:00:00Z",
    });
  });
});

describe("a repeated mention", () => {
  const FIRST =
    "Two people are killed and nine are injured in a mass shooting in Philadelphia, Pennsylvania, United States.\n\n";
  const repeats = async (text) =>
    (await run(FIRST + text, "2024-03-07")).events.filter(({ text }) => text === "shooting");

  it("is not found in the next story of a round-up", async () => {
    const [, second] = await repeats("A gunman is arrested after a mass shooting in Cavite, Philippines.");
    expect(second.sameAs).toBeUndefined();
  });

  it("is found in a paragraph that is set elsewhere, if it points back", async () => {
    const [first, second] = await repeats("In Washington, the president condemned the shooting.");
    expect(second.sameAs).toBe(first.id);
  });
});

describe("a time counted from an event", () => {
  it.each([
    ["She was discharged two weeks after surgery.", "surgery P2W discharged"],
    ["Ten days before the vote, the minister resigned.", "resigned P10D vote"],
    ["He underwent surgery. On postoperative day 5 he vomited.", "surgery P5D vomited"],
    ["The ship sank. Three days later the captain died.", "sank P3D died"],
  ])("keeps the gap in %j", async (text, gap) => expect(gaps(await run(text))).toEqual([gap]));

  it("dates the event that it counts from, when the sentence tells of only one before it", async () => {
    const text = "Police arrested a man in the capital on Sunday, two days after the bank was robbed.";
    const { time } = event(await run(text, "2024-03-12"), "robbed");
    expect([time.earliestEnd, time.latestStart]).toEqual(["2024-03-07T00:00:00Z", "2024-03-10T00:00:00Z"]);
  });

  it("carries no date when either of two events could be meant", async () => {
    const text =
      "The mayor said on Sunday that police had arrested a man in the capital, a week after the bank was robbed.";
    expect(event(await run(text, "2024-03-12"), "robbed").time.earliestEnd).toBeNull();
  });

  it("does not count from a noun that only describes another", async () => {
    const text = "Troops withdrew five days after a murder suspect was arrested.";
    expect(gaps(await run(text))).toEqual(["arrested P5D withdrew"]);
  });

  it("is not read into a hedged duration", async () => {
    expect(gaps(await run("He was jailed for nearly eight years after exposing corruption."))).toEqual([]);
  });

  it("is no duration of the event", async () => {
    expect(event(await run("On day 3 after admission she vomited."), "vomited").duration.stated).toBe(false);
  });
});

describe("a likely time", () => {
  const DAY = 86_400_000;
  const today = { start: 10 * DAY, end: 11 * DAY };
  const open = { earliestStart: null, latestStart: null, earliestEnd: null, latestEnd: null };
  const guess = (shares, date) => ({
    days: new Distribution(
      WORD_HEADS.days,
      Float32Array.from(WORD_HEADS.days, (label) => shares[label] ?? 0),
      0,
    ),
    date,
  });

  it("is the day of publication when that is likely and nothing is known", () => {
    expect(likelyTime(open, guess({ today: 0.9 }), today)).toMatchObject({
      earliestStart: "1970-01-11T00:00:00Z",
      latestEnd: "1970-01-12T00:00:00Z",
      oneDay: true,
    });
  });

  it("never leaves the known bounds", () => {
    const known = { ...open, latestStart: 3 * DAY, latestEnd: 3 * DAY };
    const date = { interval: { start: 5 * DAY, end: 6 * DAY }, confidence: 0.9 };
    expect(likelyTime(known, guess({ today: 0.9, earlier: 0.1 }, date), today)).toMatchObject({
      earliestStart: null,
      latestStart: "1970-01-04T00:00:00Z",
    });
  });
});

describe("priors", () => {
  const pair = (first, second, factuality = "happened") => ({
    first: { id: "a", type: first, factuality },
    second: { id: "b", type: second, factuality: "happened" },
  });

  it("give the usual order, marked as such", () => {
    expect(orderByPriors([pair("Justice.Sentence", "Justice.Arrest-Jail")])).toMatchObject([
      { from: "b", to: "a", relation: "starts_before", basis: "prior" },
    ]);
  });

  it("say nothing of unrelated kinds, or of what may not happen", () => {
    const pairs = [pair("Market.Rise", "Life.Die"), pair("Justice.Sentence", "Justice.Arrest-Jail", "possible")];
    expect(orderByPriors(pairs)).toEqual([]);
  });

  it("make years unlikely for a closure, and leave an untyped event alone", () => {
    const [days, years] = [4, 7];
    expect(suitsLength("Service.Halt", years)).toBeLessThan(suitsLength("Service.Halt", days) / 10);
    expect(suitsLength(null, years)).toBe(1);
  });
});

it("drops an implied link, unless it joins salient events more firmly than the links that imply it", () => {
  const link = (from, to, confidence) => ({ from, to, relation: "starts_before", confidence });
  const kept = (first, salience) =>
    directLinks(
      [link("a", "b", first), link("b", "c", 0.9), link("a", "c", 0.9)],
      [..."abc"].map((id) => ({ id, salience })),
    ).length;
  expect([kept(0.9, 1), kept(0.5, 1), kept(0.5, 0)]).toEqual([2, 3, 2]);
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isActual } from "../../../src/core/vocabulary.js";
import { loadModel } from "../../../src/encoder/model.js";
import { analyze } from "../../../src/extract/analyze.js";
import { fullNames } from "../../../src/extract/entities.js";
import { en } from "../../../src/extract/wording/en.js";
import { Timeline, toMsBounds } from "../../../src/temporal/index.js";

const model = await loadModel(undefined, { threads: 1 });
const PUBLISHED = "2024-03-05T22:10:00-05:00";
const run = (text, more = {}, options = {}) =>
  analyze({ id: "a", language: "en", published: PUBLISHED, text, ...more }, model, options);
const event = (analysis, text) => analysis.events.find((one) => one.text === text);
const claims = ({ events, causal }) => {
  const name = (id) => events.find((one) => one.id === id).text;
  return causal.map(({ from, to, relation, stance }) => `${name(from)} ${relation} ${name(to)} ${stance}`);
};
const cases = (name) =>
  readFileSync(new URL(`../../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const STORY =
  "A storm hit Dover on Sunday and flooded the harbour. The port closed on Monday because of the damage. " +
  "Mayor Ruth Calder said repairs would take three weeks. She will visit the site on Friday. Ferries did not sail.";

describe("events", () => {
  it("dates an event in the publisher's day, and names its place", async () => {
    const analysis = await run("Heavy rain flooded Dover on Monday.");
    expect(event(analysis, "flooded")).toMatchObject({
      label: "Heavy rain flooded Dover",
      type: "Disaster.Flood",
      factuality: "happened",
      time: { earliestStart: "2024-03-04T05:00:00Z", latestStart: "2024-03-05T05:00:00Z" },
    });
    expect(analysis.entities).toMatchObject([{ text: "Dover", type: "place", start: 19, end: 24 }]);
  });

  it.each([
    ["resigned", "happened", "Minister resigned"],
    ["will resign", "planned", "Minister will resign"],
    ["did not resign", "negated", "Minister did not resign"],
    ["may resign", "possible", "Minister may resign"],
  ])("reads '%s' as %s", async (verb, factuality, label) => {
    expect((await run(`The minister ${verb}.`)).events).toMatchObject([{ factuality, label }]);
  });

  it("resolves a pronoun, attributes what was said, and ranks saying low", async () => {
    const analysis = await run("Ruth Calder said the bridge collapsed. She resigned on Monday.");
    expect(event(analysis, "resigned").label).toBe("Ruth Calder resigned");
    expect(event(analysis, "collapsed").speaker).toBe("Ruth Calder");
    expect(event(analysis, "said").salience).toBeLessThan(0.5);
  });

  it("gives a second verb the subject of the first", async () => {
    const analysis = await run("The storm destroyed 300 homes, cut power lines and injured eight people.");
    expect(event(analysis, "injured").label).toBe("Storm injured eight people");
    const blast = await run("The blast damaged a school, shattered windows and injured eight people.");
    expect(event(blast, "shattered").label).toBe("Blast shattered windows");
  });

  it.each([
    ["Investigators found no trace of explosives.", "found", "Investigators found no trace of explosives"],
    ["A fire yesterday afternoon killed five guests.", "killed", "Fire killed five guests"],
    ["Roberts said the road will be examined.", "examined", "Road will be examined"],
    ["The minibus exploded outside the town hall.", "exploded", "Minibus exploded outside the town hall"],
  ])("labels %j with its own words, in their order", async (text, trigger, label) => {
    expect(event(await run(text), trigger).label).toBe(label);
  });

  it("keeps a count of victims as a quantity, and not a year", async () => {
    const quantities = async (text) =>
      (await run(text)).events.flatMap((one) => one.arguments).filter(({ role }) => role === "quantity");
    expect(await quantities("At least nine people died.")).toMatchObject([{ text: "At least nine people" }]);
    expect(await quantities("Judges upheld the 2019 ruling.")).toEqual([]);
  });

  it("attaches a stated duration and a recurrence, and estimates other durations", async () => {
    const analysis = await run("Nurses protested for three days. The council meets every Monday.");
    expect(event(analysis, "protested").duration).toEqual({ unit: "days", stated: true, value: "P3D" });
    expect(event(analysis, "meets")).toMatchObject({ recurrence: "XXXX-WXX-1", duration: { stated: false } });
  });

  it("takes no event or time from a headline, dateline or caption", async () => {
    const text =
      "Fire destroys mill\n\nLEEDS, March 5 (Example Wire) - The mayor resigned.\n\nPhoto: crews fought the blaze on Sunday.";
    const { events, times } = await run(text);
    expect([events.map((one) => one.text), times]).toEqual([["resigned"], []]);
  });

  it("keeps the user's events and their ids, and finds no others", async () => {
    const events = [
      { id: "t1", start: 8, end: 11 },
      { id: "second", start: 62, end: 68 },
    ];
    const analysis = await run(STORY, { events }, { allPairs: true });
    expect(analysis.events.map(({ id, text }) => [id, text])).toEqual([
      ["t1", "hit"],
      ["second", "closed"],
    ]);
    expect(analysis.order).toEqual([["t1", "second"]]);
    expect(analysis.times.map((time) => time.id)).not.toContain("t1");
  });

  it("refuses a given event that covers no word", async () => {
    await expect(run("It  closed.", { events: [{ id: "x", start: 2, end: 4 }] })).rejects.toThrow(/"x" covers no word/);
  });
});

describe("times", () => {
  const spelt = (times) => times.map(({ text, type, value }) => [text.replace(/^the /i, ""), type, value]);

  it.each(cases("times"))("$text", async ({ text, published, expect: wanted }) => {
    expect(spelt((await run(text, { published })).times)).toEqual(spelt(wanted));
  });

  it("leaves a relative date open when the article has no date", async () => {
    const analysis = await run("The port closed yesterday.", { published: undefined });
    expect(analysis.times[0].value).toBe("XXXX-XX-XX");
    expect(Object.values(event(analysis, "closed").time)).toEqual([null, null, null, null]);
  });
});

describe("causes", () => {
  it("gives a claim its signal, phrases and speaker", async () => {
    const analysis = await run("Police said the road closed because of a landslide.");
    expect(claims(analysis)).toEqual(["landslide causes closed asserted"]);
    expect(analysis.causal[0]).toMatchObject({
      signal: { text: "because of" },
      causePhrase: { text: "a landslide" },
      effectPhrase: { text: "the road closed" },
      speaker: "Police",
    });
  });

  it("reads a denial as a denial", async () => {
    expect(claims(await run("The outage was not caused by the storm."))).toEqual(["storm causes outage denied"]);
  });

  it("never shows a prevented event as having happened", async () => {
    const analysis = await run("The repairs prevented an explosion.");
    expect(event(analysis, "explosion")).toMatchObject({ factuality: "negated", label: "Explosion (did not happen)" });
  });
});

describe("any article", () => {
  it("has a timeline without contradiction", async () => {
    const { events, temporal } = await run(STORY);
    const timeline = new Timeline();
    for (const { id, time, factuality } of events)
      timeline.addInterval(id, toMsBounds(time), { tentative: !isActual(factuality) });
    const links = temporal.filter(({ from, to }) => timeline.has(from) && timeline.has(to));
    expect(links.length).toBeGreaterThan(2);
    expect(links.filter((link) => !timeline.propose(link).accepted)).toEqual([]);
  });

  it("is read to its end, however long", async () => {
    const text = `${"The council met and approved the budget. ".repeat(120)}A fire destroyed the mill on Monday.`;
    expect(event(await run(text), "destroyed").time.earliestStart).toBe("2024-03-04T05:00:00Z");
  });

  it("gives the same analysis on any number of threads", async () => {
    const article = { id: "a", language: "en", published: PUBLISHED, text: STORY };
    expect(await analyze(article, await loadModel(undefined, { threads: 2 }))).toEqual(await run(STORY));
  });

  it("is empty when no model reads its language", async () => {
    expect(await analyze({ id: "a", language: "cy", text: "Daeargryn yn Osaka." }, undefined)).toMatchObject({
      model: null,
      events: [],
    });
  });

  it("has spans that index its text, and links between its own ids", async () => {
    const piece = fc.oneof(
      fc.constantFrom(...STORY.split(" "), "\n", "🌊", "\r\n"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 30, size: "max" }), async (pieces) => {
        const { text, events, times, entities, temporal, causal } = await run(pieces.join(" "));
        const spans = [...events, ...times, ...entities];
        for (const span of spans) expect(text.slice(span.start, span.end)).toBe(span.text);
        const ids = spans.map((span) => span.id);
        for (const { from, to } of [...temporal, ...causal]) expect(ids).toEqual(expect.arrayContaining([from, to]));
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

it("expands a surname or an acronym only when one name fits", () => {
  const names = [
    ...["Ruth Calder", "Calder", "Ann Shaw", "Tom Shaw", "Shaw"].map((name) => ({ name, type: "person" })),
    ...["World Health Organization", "WHO", "Dover Harbour Board"].map((name) => ({ name, type: "organization" })),
    { name: "Dover", type: "place" },
  ];
  const full = (name) => fullNames(names, en.nouns)(names.find((one) => one.name === name)).name;
  expect(["Calder", "Shaw", "WHO", "Dover"].map(full)).toEqual([
    "Ruth Calder",
    "Shaw",
    "World Health Organization",
    "Dover",
  ]);
});

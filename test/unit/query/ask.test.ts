import { describe, expect, it } from "vitest";
import { UsageError } from "../../../src/core/errors.js";
import { ask, timeline } from "../../../src/query/index.js";
import { type ArticleSpec, analysed } from "../../support/analyses.js";
import { graphOf } from "../../support/graphs.js";
import { labels } from "../../support/newsroom.js";

const SALE: ArticleSpec = {
  id: "sale",
  text: "A warning came. An audit followed. Then shares were sold. A rumour spread. A lawsuit began. A fine came.",
  triggers: {
    warning: {},
    audit: {},
    sold: { patient: "shares", with: { lemma: "sell" } },
    rumour: {},
    lawsuit: {},
    fine: {},
  },
  links: ["warning before audit", "audit before sold", "rumour before warning 0.55", "lawsuit causes fine"],
};

describe("questions of place", () => {
  it.each(["Japan", "Osaka"])("finds in %s what is placed only in the town of Osaka", async (place) => {
    const fire = (town: string): ArticleSpec => ({
      id: town,
      text: `A fire broke out in ${town}.`,
      entities: { [town]: "place" },
      triggers: { fire: { place: town, on: "2024-03-04" } },
    });
    const { store } = await graphOf([fire("Osaka"), fire("Lima")]);
    const { timeline } = await ask(store, `What happened in ${place}?`);
    expect(timeline?.events).toMatchObject([{ label: "fire in Osaka" }]);
  });
});

describe("questions of number", () => {
  it("gives the toll, and not the figure of what caused it", async () => {
    const killed = { agent: "A magnitude 6.1 quake", patient: "12 people", quantity: "12 people" };
    const { store } = await graphOf([
      { id: "a", text: "A magnitude 6.1 quake killed 12 people.", triggers: { killed } },
    ]);
    expect((await ask(store, "How many were killed?")).text).toMatch(/^12 people \(/);
  });
});

describe("questions of order", () => {
  it("answers yes and no through a chain of links, quoting each", async () => {
    const { store } = await graphOf([SALE]);
    const answer = await ask(store, "Did the sale come before the warning?");
    expect(answer.verdict).toBe("no");
    expect(answer.evidence.map(({ quote }) => quote).sort()).toEqual([
      "A warning came. An audit followed.",
      "An audit followed. Then shares were sold.",
    ]);
    expect((await ask(store, "Did the sale come after the warning?")).verdict).toBe("yes");
    expect((await ask(store, "Was the sale during the warning?")).verdict).toBe("no");
  });

  it("lets a weak link suggest and not decide", async () => {
    const { store } = await graphOf([SALE]);
    expect(await ask(store, "Did the rumour come before the sale?")).toMatchObject({
      verdict: "unknown",
      inferred: expect.stringContaining("confidence of only"),
    });
  });

  it("knows that an effect does not start before its cause", async () => {
    const { store } = await graphOf([SALE]);
    expect((await ask(store, "Did the fine come before the lawsuit?")).verdict).toBe("no");
  });
});

describe("learned priors", () => {
  const trial = (year: number): ArticleSpec => ({
    id: `case${year}`,
    published: `${year}-06-01`,
    text: `In ${year} an arrest led on to a trial that took three weeks.`,
    triggers: { arrest: {}, trial: { with: { duration: { unit: "weeks", stated: true, value: "P3W" } } } },
    links: ["arrest before trial"],
  });
  const silent: ArticleSpec = {
    id: "silent",
    text: "The spy trial and the spy arrest made news.",
    triggers: { trial: { agent: "spy" }, arrest: { agent: "spy" } },
  };

  it("fill in a likely order and duration, marked as inferred, and leave the verdict unknown", async () => {
    const { store } = await graphOf([trial(2001), trial(2002), silent]);
    expect(await ask(store, "Did the spy trial come before the spy arrest?")).toMatchObject({
      verdict: "unknown",
      inferred: expect.stringMatching(/^‘spy arrest’ probably came first.*2 of the 2/),
    });
    expect(await ask(store, "How long did the spy trial last?")).toMatchObject({
      verdict: "unknown",
      inferred: expect.stringMatching(/^Probably weeks.*2 of the 2/),
    });
  });

  it("are not drawn from one report", async () => {
    const { store } = await graphOf([trial(2001), silent]);
    expect((await ask(store, "Did the spy trial come before the spy arrest?")).inferred).toBeNull();
  });
});

it("gives a stated rate", async () => {
  const { store } = await graphOf([
    { id: "a", text: "The ferry sails weekly.", triggers: { sails: { agent: "ferry", with: { recurrence: "P1W" } } } },
  ]);
  expect((await ask(store, "How often does the ferry sail?")).text).toContain("every week");
});

it("gives the forms that it takes for a question that it cannot parse, and refuses a huge one", async () => {
  const { store } = await graphOf([]);
  expect(await ask(store, "Tell me a story")).toMatchObject({
    verdict: "unparsed",
    forms: expect.arrayContaining(["When did EVENT happen?"]),
  });
  await expect(ask(store, "why ".repeat(1000))).rejects.toThrow(UsageError);
});

describe("a date range", () => {
  it("counts in the publisher's days", async () => {
    const time = {
      earliestStart: "2024-03-04T13:00:00Z",
      latestStart: "2024-03-05T13:00:00Z",
      earliestEnd: "2024-03-04T13:00:00Z",
      latestEnd: "2024-03-05T13:00:00Z",
    };
    const { store } = await graphOf([
      {
        id: "a",
        published: "2024-03-06T08:00:00+11:00",
        text: "A vote was held.",
        triggers: { vote: { with: { time } } },
      },
    ]);
    expect(labels((await timeline(store, { from: "2024-03-05", to: "2024-03-05" })).events)).toEqual(["vote"]);
    expect(await timeline(store, { from: "2024-03-04", to: "2024-03-04" })).toMatchObject({ events: [], possible: [] });
  });

  it("is refused if it is no date or runs backwards, as are other bad options", async () => {
    const { store } = await graphOf([]);
    for (const options of [
      { from: "soon" },
      { to: "2024-02-30" },
      { from: "2024", to: "2023" },
      { type: "Party" },
      { limit: 0 },
    ]) {
      await expect(timeline(store, options)).rejects.toThrow(UsageError);
    }
  });
});

it("lists what an edit corrected and withdrew since a time", async () => {
  const vote = (on: string, more: ArticleSpec["triggers"]): ArticleSpec => ({
    id: "a",
    text: `A vote and a riot on ${on}.`,
    triggers: { vote: { on }, ...more },
  });
  const graph = await graphOf([]);
  await graph.writer.put([{ ...analysed(vote("2024-03-04", { riot: {} })), learned: new Date("2024-03-05") }], {
    explicit: true,
  });
  await graph.put(vote("2024-03-03", {}));
  expect(await timeline(graph.store, { since: new Date("2024-03-06") })).toMatchObject({
    events: [{ label: "vote", changes: ["corrected"] }],
    withdrawn: [{ label: "riot" }],
  });
});

it("takes a name in capitals for a name, although it is spelt like a stop word", async () => {
  const vote = (agent: string, on: string): ArticleSpec => ({
    id: agent,
    text: `${agent} voted.`,
    triggers: { voted: { agent, on } },
  });
  const { store } = await graphOf([vote("US", "2024-03-01"), vote("France", "2024-03-02")]);
  expect((await ask(store, "When did the US vote?")).text).toContain("1 Mar 2024");
  expect((await ask(store, "When did the WHO vote?")).verdict).toBe("unknown");
  expect(labels((await timeline(store, { topic: "US vote" })).events)).toEqual(["US voted"]);
});

import { describe, expect, it } from "vitest";
import { graphAsOf } from "../../src/pipeline/graph/index.js";
import * as query from "../../src/query/index.js";
import { labels, sharedNewsroom } from "../support/newsroom.js";
import { STORE_KINDS } from "../support/stores.js";

const FLOODED = "flooded in Rotterdam";
const CLOSED = "Harbour Authority closed port in Rotterdam";
const REOPENED = "Harbour Authority reopened port in Rotterdam";
const STRIKE = "Dock Union strike in Rotterdam";
const SHORTAGE = "shortage diesel in Utrecht";

describe.each(STORE_KINDS)("questions on the %s store", (kind) => {
  const graph = sharedNewsroom(kind);
  const dated = async (options: query.TimelineOptions) => labels((await query.timeline(graph.store, options)).events);

  describe("timeline", () => {
    it("lists each event once by event time, with undated ones apart and minor ones left out", async () => {
      const { events, undated, more } = await query.timeline(graph.store);
      expect(events.map(({ when, label }) => `${when.text}: ${label}`)).toEqual([
        "3 Mar 2024: storm",
        "by 4 Mar 2024: raised barrier",
        `4 Mar 2024: ${FLOODED}`,
        "4 Mar 2024: died in Rotterdam",
        `5 Mar 2024: ${CLOSED}`,
        `6 Mar 2024: ${STRIKE}`,
        `7 Mar 2024: ${SHORTAGE}`,
        "8 Mar 2024: government released reserves",
        `10 Mar 2024: ${REOPENED}`,
        "14 Mar 2024: regatta",
      ]);
      expect(labels(undated)).toEqual(["evacuation", "relief", "collapsed crane"]);
      expect(events[2]).toMatchObject({
        sources: 2,
        report: {
          quote: "A storm flooded Rotterdam on Monday.",
          article: { id: "flood", published: "2024-03-04T18:00:00Z" },
        },
      });
      expect(more).toBe(false);
      expect(await dated({ all: true })).toContain("Officials said");
    });

    it("filters by words, entity, place, type and factuality, alone and together", async () => {
      expect(await dated({ words: "closure" })).toEqual([CLOSED]);
      expect(await dated({ place: "Utrecht" })).toEqual([SHORTAGE]);
      expect(await dated({ type: "service" })).toEqual([CLOSED, REOPENED]);
      expect(await dated({ factuality: ["planned"] })).toEqual(["regatta"]);
      expect(await dated({ place: "Rotterdam", words: "port", type: "Service.Open" })).toEqual([REOPENED]);
      expect(await dated({ words: "officials said", all: true })).toEqual(["Officials said"]);
    });

    it("finds an entity's events under any of its names, with its role", async () => {
      const { events } = await query.timeline(graph.store, { entity: "HA" });
      expect(events).toMatchObject([{ label: CLOSED, roles: ["agent"] }, { label: REOPENED }]);
    });

    it("includes a country's towns", async () => {
      expect(await dated({ place: "the Netherlands" })).toEqual(expect.arrayContaining([FLOODED, SHORTAGE]));
    });

    it("takes a topic from a headline too, and a story by a headline or its id", async () => {
      expect(await dated({ topic: "dockers" })).toEqual([STRIKE, SHORTAGE, REOPENED]);
      const { undated } = await query.timeline(graph.store, { story: "notes" });
      expect(labels(undated)).toEqual(["collapsed crane"]);
      expect(labels((await query.timeline(graph.store, { topic: undated[0]?.story ?? "" })).undated)).toEqual([
        "collapsed crane",
      ]);
    });

    it("keeps certain overlaps with a range apart from possible ones", async () => {
      const { events, possible, notes } = await query.timeline(graph.store, { from: "2024-03-07", to: "2024-03-07" });
      expect(labels(events)).toEqual([STRIKE, SHORTAGE]);
      expect(possible).toEqual([]);
      expect(notes.join()).toMatch(/no reported end/);
      const early = await query.timeline(graph.store, { to: "2024-03-03" });
      expect([labels(early.events), labels(early.possible)]).toEqual([["storm"], ["raised barrier"]]);
      const all = await query.timeline(graph.store, { from: "2024-03-07", to: "2024-03-07", all: true });
      expect(labels(all.possible)).toContain(CLOSED);
    });

    it("says when the limit cut it, and keeps the most recently reported", async () => {
      for (const options of [{}, { place: "Netherlands" }, { from: "2024-03" }]) {
        const { events, undated, more } = await query.timeline(graph.store, { ...options, limit: 2 });
        expect([events.length + undated.length, more]).toEqual([2, true]);
        for (const { report } of events) expect(report.article.id).toBe("shortage");
      }
    });

    it("keeps the best sourced on request", async () => {
      for (const options of [{}, { place: "Rotterdam" }, { from: "2024-03" }]) {
        const { events } = await query.timeline(graph.store, { ...options, keep: "sourced", limit: 3 });
        expect(events.map(({ sources }) => sources)).toEqual([2, 2, 2]);
      }
    });

    it("lists what was learned since a time", async () => {
      const { events } = await query.timeline(graph.store, { since: new Date("2024-03-10") });
      expect(events.map(({ label, changes }) => `${changes}: ${label}`)).toEqual(
        [STRIKE, SHORTAGE, REOPENED].map((label) => `reported: ${label}`),
      );
    });

    it("knows as of a date only what had been published", async () => {
      const past = await graphAsOf(graph.store, new Date("2024-03-09"));
      try {
        expect((await query.conflicts(past)).conflicts).toEqual([]);
        expect((await query.ask(past, "Did the port reopen?")).verdict).toBe("unknown");
      } finally {
        await past.close();
      }
    });

    it("names what the graph does not have", async () => {
      expect(await query.timeline(graph.store, { entity: "Atlantis" })).toMatchObject({
        events: [],
        notes: [expect.stringContaining("Atlantis")],
      });
    });
  });

  it.each(["/", "\\", "'", '"', "the", "') RETURN 1 //", "$id", "[a-", "%", "\u0000"])(
    "searches for %j as text",
    async (text) => {
      expect((await query.search(graph.store, text)).events).toEqual([]);
      expect(
        (await query.timeline(graph.store, { words: text, entity: text, place: text, story: text, topic: text }))
          .events,
      ).toEqual([]);
      expect((await query.why(graph.store, text)).event).toBeNull();
    },
  );

  it("finds a topic of stop words, or one with slashes and quotes", async () => {
    expect(await dated({ topic: "in" })).toContain(FLOODED);
    expect((await query.search(graph.store, "on the")).articles).toMatchObject([{ id: "undated" }]);
    expect(await dated({ words: '"diesel"/shortage\\' })).toEqual([SHORTAGE]);
  });

  it("searches events, entities and headlines", async () => {
    const { events, entities, articles } = await query.search(graph.store, "harbour");
    expect(labels(events.slice(0, 2)).sort()).toEqual([CLOSED, REOPENED]);
    expect([entities[0]?.name, articles]).toEqual(["Harbour Authority", []]);
    expect((await query.search(graph.store, "floods")).articles.map(({ id }) => id)).toEqual([
      "reprint",
      "wire",
      "flood",
    ]);
    expect((await query.search(graph.store, "Rotterdam", { limit: 1 })).more).toBe(true);
  });

  it("gives direct causes and then deeper ones across articles, with the disputed one apart", async () => {
    const { chains, conflicts, events } = await query.why(graph.store, "the diesel shortage");
    expect(chains.map(({ from, inferred, steps }) => [events[from]?.label, inferred, steps.length])).toEqual([
      [CLOSED, false, 1],
      [FLOODED, true, 2],
      ["storm", true, 3],
    ]);
    expect(chains[2]?.steps.map(({ claims }) => claims[0]?.article.id)).toEqual(["flood", "wire", "shortage"]);
    expect(chains[1]?.steps[0]).toMatchObject({ sources: 1, claims: [{}, { article: { reprintOf: "wire" } }] });
    expect(conflicts).toEqual((await query.conflicts(graph.store)).conflicts);
  });

  it("shows both sides of a dispute with their speakers", async () => {
    expect((await query.conflicts(graph.store, { topic: "diesel" })).conflicts).toMatchObject([
      {
        kind: "disputed",
        unmerged: false,
        asserted: { sources: 1, claims: [{ speaker: "minister", article: { id: "shortage" } }] },
        denied: { sources: 1, claims: [{ speaker: "union", article: { id: "denial" } }] },
      },
    ]);
    expect((await query.conflicts(graph.store, { topic: "crane" })).conflicts).toEqual([]);
  });

  it.each([
    ["When did the port close?", "answered", "5 Mar 2024"],
    ["When did the crane collapse?", "unknown", "No report dates"],
    ["When did the dam fail?", "unknown", "no event"],
    ["When did the strike end?", "answered", "8–10 Mar 2024"],
    ["When was the evacuation?", "answered", "not to have happened"],
    ["How long did the strike last?", "answered", "3 days"],
    ["How long did the flood last?", "unknown", "No report says how long"],
    ["How long after the flood did the port reopen?", "answered", "about 6 days"],
    ["How many strikes were there?", "answered", "1 in Mar 2024"],
    ["Did the flood come before the strike?", "yes", "started before"],
    ["Did the flood come after the strike?", "no", "started before"],
    ["Did the flood come before the deaths?", "yes", "started before"],
    ["Did the crane collapse before the flood?", "unknown", "do not settle"],
    ["Which came first, the shortage or the storm?", "answered", "‘storm’ started before"],
    ["Did the strike end before the shortage?", "no", "not over"],
    ["Did the strike end before the regatta?", "yes", "was over"],
    ["Did the flood end before the strike?", "unknown", "do not settle"],
    ["Was the shortage during the strike?", "yes", "same time"],
    ["Was the regatta during the strike?", "no", "only planned"],
    ["Did the port close on 5 March?", "yes", "5 Mar 2024"],
    ["Did the port close before 2024-03-05?", "no", "not before"],
    ["Was the barrier raised before 4 March 2024?", "unknown", "does not settle"],
    ["Who closed the port?", "answered", "Harbour Authority"],
    ["Who released the reserves?", "answered", "government"],
    ["Who raised the barrier?", "unknown", "says who"],
    ["Where was the shortage?", "answered", "Utrecht"],
    ["Why did the port close?", "answered", `‘${FLOODED}’ caused`],
    ["Why did the government release reserves?", "answered", "meant to bring about ‘relief’"],
    ["Why did the crane collapse?", "unknown", "No article gives the causes"],
    ["What did the storm lead to?", "answered", FLOODED],
    ["Did the storm cause the shortage?", "yes", "inferred over 3 steps"],
    ["Was the shortage caused by the strike?", "disputed", "denied by union"],
    ["Did the strike cause the flood?", "unknown", "No article links"],
    ["Did the barrier being raised prevent the evacuation?", "yes", "prevented"],
    ["Is the port closure confirmed?", "yes", "2 independent sources and 1 reprint, first Wire, 5 Mar 2024"],
    ["Did the promised reopening happen?", "yes", "Ledger"],
    ["Did the regatta take place?", "unknown", "only planned"],
    ["Was there an evacuation?", "no", "did not happen"],
    ["How many people died?", "answered", "Two (Courier, 4 Mar 2024); Three (Wire, 5 Mar 2024)."],
  ])("answers %s", async (question, verdict, text) => {
    const answer = await query.ask(graph.store, question);
    expect(answer).toMatchObject({ verdict, text: expect.stringContaining(text) });
    if (verdict !== "unknown" && !answer.timeline) expect(answer.evidence[0]?.quote).toMatch(/\w \w/);
  });

  it.each([
    ["What happened between the flood and the shortage?", ["died in Rotterdam", CLOSED, STRIKE]],
    ["What happened before the flood?", ["storm"]],
    ["What happened after the shortage?", ["government released reserves", REOPENED, "regatta"]],
    ["What was going on during the strike?", [SHORTAGE]],
    ["What was going on in Rotterdam during the shortage?", [STRIKE]],
    ["What happened on 5 March?", [CLOSED]],
    ["What happened between 5 March and 6 March 2024?", [CLOSED, STRIKE]],
    ["What happened between the shortage and 9 March?", [STRIKE, "government released reserves"]],
    ["What is due this week?", ["regatta"]],
  ])("lists: %s", async (question, expected) => {
    expect(labels((await query.ask(graph.store, question)).timeline?.events ?? [])).toEqual(expected);
  });

  it("gives the details of an event, an entity, a story and an article as plain JSON", async () => {
    const event = await query.eventDetails(graph.store, "port closed");
    const article = await query.articleDetails(graph.store, "shortage");
    expect(event?.reports.map(({ article }) => article.id)).toEqual(["wire", "reprint", "shortage"]);
    expect(article?.text.slice(event?.reports[2]?.start, event?.reports[2]?.end)).toBe("closed");
    expect(event?.participants.map(({ entity, role }) => `${role} ${entity.name}`)).toEqual([
      "agent Harbour Authority",
      "place Rotterdam",
    ]);
    expect(event?.links.map(({ from, to }) => [event.events[from]?.label, event.events[to]?.label]).sort()).toEqual([
      [CLOSED, SHORTAGE],
      [FLOODED, CLOSED],
    ]);

    const entity = await query.entityDetails(graph.store, "HA");
    expect(entity?.articles.map(({ id }) => id)).toEqual(["denial", "shortage", "reprint", "wire"]);
    expect(article?.names.map((name) => name.entity)).toContain(entity?.entity.id);
    const stories = await query.topStories(graph.store, { limit: 1 });
    const story = await query.storyDetails(graph.store, stories.items[0]?.id ?? "");
    expect([story?.story.label, stories.more]).toEqual(["Storm floods Rotterdam", true]);
    expect((await query.topEntities(graph.store)).items[0]?.name).toBe("Rotterdam");
    for (const details of [event, article, entity, story])
      expect(JSON.parse(JSON.stringify(details))).toStrictEqual(details);
    expect(await query.articleDetails(graph.store, "none")).toBeNull();
  });
});

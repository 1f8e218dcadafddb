import { describe, expect, it } from "vitest";
import { type ArticleSpec, analysed } from "../../support/analyses.js";
import { graphOf } from "../../support/graphs.js";
import { osaka, quake } from "./fixtures.js";

const REJECTED = "MATCH (a:Event)-[r:REJECTED_LINK]->(b:Event) RETURN a.lemma AS a, b.lemma AS b, r.reason AS reason";

describe("reasoning across articles", () => {
  it("lets a date in one report tighten events two articles away, and names the words it rests on", async () => {
    const graph = await graphOf([
      quake("a", { when: "day" }),
      osaka("b", { earthquake: {}, fire: {} }, ["earthquake before fire"]),
      osaka("c", { fire: {}, protest: {} }, ["fire before protest"]),
    ]);
    expect(await graph.event("b", "earthquake")).toMatchObject({ timeText: "day", timeValue: "2024-03-04" });
    expect(await graph.event("c", "fire")).toMatchObject({ earliestStart: new Date("2024-03-04") });
    expect(await graph.event("c", "protest")).toMatchObject({ earliestStart: new Date("2024-03-04") });
  });

  it("lets an unsure link give order but carry no date", async () => {
    const graph = await graphOf([quake("a"), osaka("b", { earthquake: {}, fire: {} }, ["earthquake before fire 0.6"])]);
    expect(await graph.values("MATCH (:Event)-[r:BEFORE]->(:Event) RETURN r.confidence")).toEqual([0.6]);
    expect((await graph.event("b", "fire")).earliestStart).toBeUndefined();
  });

  it("ends an event by one report's date and another's stated duration", async () => {
    const duration = { unit: "days", stated: true, value: "P3D" } as const;
    const later = { published: "2024-03-08" };
    const graph = await graphOf([
      osaka("a", { protest: { on: "2024-03-04" } }),
      osaka("b", { protest: { with: { duration } } }, [], later),
    ]);
    const event = await graph.event("a", "protest");
    expect(event).toMatchObject({ durationStated: true, durationValue: "P3D" });
    expect(Number(event.latestEnd)).toBeLessThanOrEqual(Date.parse("2024-03-10"));
  });

  it("breaks a cycle across three articles at its weakest link, which stays visible", async () => {
    const graph = await graphOf([
      osaka("a", { earthquake: {}, fire: {} }, ["earthquake before fire 0.9"]),
      osaka("b", { fire: {}, blackout: {} }, ["fire before blackout 0.9"]),
      osaka("c", { blackout: {}, earthquake: {} }, ["blackout before earthquake 0.6"]),
    ]);
    expect(await graph.store.read(REJECTED)).toEqual([
      {
        a: "blackout",
        b: "earthquake",
        reason: expect.stringContaining("[earthquake in Osaka] before [fire in Osaka]"),
      },
    ]);
    expect(await graph.values("MATCH (:Event)-[r:BEFORE]->(:Event) RETURN r.sources")).toEqual([1, 1]);
    await graph.writer.remove(["b"]);
    expect(await graph.store.read(REJECTED)).toEqual([]);
  });

  it("breaks a cycle that runs through two stories", async () => {
    const graph = await graphOf([
      osaka("a", { protest: {} }),
      osaka("b", { protest: {}, earthquake: {} }),
      osaka("c", { earthquake: {}, fire: {} }, ["earthquake before fire 0.9"]),
      osaka("d", { fire: {}, blackout: {} }, ["fire before blackout 0.6"]),
      osaka("e", { blackout: {}, earthquake: {} }, ["blackout before earthquake 0.9"]),
    ]);
    expect(await graph.values("MATCH (s:Story) RETURN s.id")).toHaveLength(2);
    expect(await graph.store.read(REJECTED)).toMatchObject([{ a: "fire", b: "blackout" }]);
    await graph.writer.remove(["e"]);
    expect(await graph.store.read(REJECTED)).toEqual([]);
  });

  it.each([4, 8])("breaks a cycle that runs through %i stories", async (count) => {
    const telling = (id: string, towns: string[], links: string[] = []): ArticleSpec => ({
      id,
      text: towns.map((town) => `A fire${town} in ${town} made ${id} news.`).join(" "),
      entities: Object.fromEntries(towns.map((town) => [town, "place"])),
      triggers: Object.fromEntries(
        towns.map((town) => [`fire${town}`, { place: town, on: "2024-03-04", with: { lemma: "fire" } }]),
      ),
      links,
    });
    // An article joins the story of the earliest within two shared events, so each link gets two of those before it.
    const stories = Array.from({ length: count }, (_, n) => {
      const [root, stem, from, to] = [`Root${n}`, `Stem${n}`, `Ring${n}`, `Ring${(n + 1) % count}`];
      const link = `fire${from} before fire${to} ${n === 2 ? 0.6 : 0.9}`;
      return [telling(`a${n}`, [root]), telling(`b${n}`, [root, stem]), telling(`z${n}`, [stem, from, to], [link])];
    });
    const graph = await graphOf(stories.flat());
    const linkingStories = "MATCH (a:Article)-[:IN_STORY]->(s:Story) WHERE a.id >= 'z' RETURN DISTINCT s.id";
    expect(await graph.values(linkingStories)).toHaveLength(count);
    const rejected = "MATCH (:Event)-[r:REJECTED_LINK]->(:Event) RETURN r.confidence";
    expect(await graph.values(rejected)).toEqual([0.6]);
    await graph.writer.remove(["z0"]);
    expect(await graph.values(rejected)).toEqual([]);
    expect(await graph.problems()).toEqual([]);
  });

  it("prefers the order with more independent sources to the more confident one", async () => {
    const both = { fire: {}, blackout: {} };
    const graph = await graphOf([
      osaka("a", both, ["fire before blackout 0.6"]),
      osaka("b", both, ["fire before blackout 0.6"]),
      osaka("c", both, ["blackout before fire 0.99"]),
    ]);
    expect(await graph.store.read(REJECTED)).toMatchObject([{ a: "blackout", b: "fire" }]);
  });

  it("rejects a cause that other reports date after its effect", async () => {
    const graph = await graphOf([
      osaka("a", { fire: { on: "2024-03-04" }, blackout: { on: "2024-03-02" } }),
      osaka("b", { fire: {}, blackout: {} }, ["fire causes blackout"]),
    ]);
    expect(await graph.store.read(REJECTED)).toEqual([
      { a: "fire", b: "blackout", reason: "the effect starts before the cause" },
    ]);
  });

  it("keeps the links that an article's own reasoning rejected, with their reason", async () => {
    const { article, analysis } = analysed(osaka("a", { fire: {}, blackout: {} }));
    const link = { relation: "before", confidence: 0.5, reason: "it clashes", clashesWith: [] } as const;
    const rejected = [
      { ...link, from: "fire", to: "blackout" },
      { ...link, from: "t0", to: "fire" },
    ];
    const graph = await graphOf([]);
    await graph.writer.put([{ article, analysis: { ...analysis, rejected } }], { explicit: true });
    expect(await graph.store.read(REJECTED)).toEqual([{ a: "fire", b: "blackout", reason: "it clashes" }]);
    expect(await graph.values("MATCH (c:Claim) WHERE c.fromMention IS NULL RETURN c.timeText")).toEqual([
      "the publication date",
    ]);
  });
});

describe("sub-events", () => {
  const PARTS = "MATCH (a:Event)-[r:PART_OF]->(b:Event) RETURN a.lemma AS a, b.lemma AS b, r.sources AS n ORDER BY n";
  const partOf = (id: string, confidence = 0.9) => ({ with: { partOf: { id, confidence } } });

  it("never makes an event a part of itself through several articles", async () => {
    const graph = await graphOf([
      osaka("a", { fire: partOf("protest"), protest: {} }),
      osaka("b", { fire: partOf("protest"), protest: {}, blackout: partOf("fire") }),
      osaka("c", { protest: partOf("blackout", 0.6), blackout: {} }),
    ]);
    expect(await graph.store.read(PARTS)).toEqual([
      { a: "blackout", b: "fire", n: 1 },
      { a: "fire", b: "protest", n: 2 },
    ]);
    expect(await graph.store.read(REJECTED)).toMatchObject([{ a: "protest", b: "blackout" }]);
  });

  it("rejects a part that other reports date before its whole", async () => {
    const graph = await graphOf([
      osaka("a", { fire: { on: "2024-03-02" }, protest: { on: "2024-03-04" } }),
      osaka("b", { fire: partOf("protest"), protest: {} }),
    ]);
    expect(await graph.store.read(PARTS)).toEqual([]);
    expect(await graph.store.read(REJECTED)).toMatchObject([{ reason: expect.stringContaining("dated outside") }]);
  });
});

describe("causal claims", () => {
  const both = { fire: {}, blackout: {} };
  const CAUSES =
    "MATCH (:Event)-[r:CAUSES]->(:Event) RETURN r.hedged AS hedged, r.disputed AS disputed, r.sources AS sources";

  it("keeps a claim beside its denial, each leading to its quote, until the denial is removed", async () => {
    const graph = await graphOf([
      osaka("a", both, ["fire causes blackout hedged"]),
      osaka("b", both, ["fire causes blackout denied by:Gridco"]),
    ]);
    expect(await graph.store.read(CAUSES)).toEqual([{ hedged: true, disputed: true, sources: 1 }]);
    const denials = await graph.store.query(
      `MATCH (:Event)-[r:DENIED_LINK]->(:Event) UNWIND r.claims AS claim
       MATCH (c:Claim {id: claim})-[:IN_ARTICLE]->(a:Article) RETURN r.relation AS relation, c.speaker AS speaker, c.quote AS quote, a.id AS id`,
    );
    expect(denials.rows).toEqual([{ relation: "causes", speaker: "Gridco", quote: osaka("b", both).text, id: "b" }]);
    await graph.writer.remove(["b"]);
    await graph.put(osaka("c", both, ["fire causes blackout"]));
    expect(await graph.store.read(CAUSES)).toEqual([{ hedged: false, disputed: false, sources: 2 }]);
  });

  it("links concepts for general claims and denials", async () => {
    const triggers = { Sugar: { factuality: "generic" }, hyperactivity: { factuality: "generic" } } as const;
    const graph = await graphOf([
      { id: "a", text: "Sugar causes hyperactivity.", triggers, links: ["Sugar causes hyperactivity"] },
      { id: "b", text: "Sugar does not cause hyperactivity.", triggers, links: ["Sugar causes hyperactivity denied"] },
    ]);
    expect(
      await graph.store.read(
        "MATCH (a:Concept)-[r:CAUSES]->(b:Concept) RETURN a.name AS a, b.name AS b, r.disputed AS disputed",
      ),
    ).toEqual([{ a: "sugar", b: "hyperactivity", disputed: true }]);
  });

  it("counts the order, effects and durations that articles state, and not what is hedged or estimated", async () => {
    const duration = { unit: "days", stated: true, value: "P2D" } as const;
    const graph = await graphOf([
      osaka("a", { fire: { with: { duration } }, blackout: {} }, ["fire causes blackout", "fire before blackout"]),
      osaka("b", both, ["fire causes blackout hedged", "fire starts_before blackout"], { published: "2023-01-01" }),
    ]);
    expect(
      await graph.store.read(
        "MATCH (:Concept)-[r:TENDS_TO]->(:Concept) RETURN r.relation AS relation, r.reports AS n ORDER BY n",
      ),
    ).toEqual([
      { relation: "causes", n: 1 },
      { relation: "starts_before", n: 2 },
    ]);
    expect(await graph.values("MATCH (k:Concept {name: 'fire'}) RETURN k")).toMatchObject([
      { reports: 2, durations: '{"days":1}' },
    ]);
  });
});

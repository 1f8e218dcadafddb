import { describe, expect, it } from "vitest";
import { packVector } from "../../../src/core/vector.js";
import { resolveId } from "../../../src/pipeline/graph/index.js";
import type { ArticleSpec } from "../../support/analyses.js";
import { graphOf } from "../../support/graphs.js";
import { osaka, quake } from "./fixtures.js";

const EVENTS = "MATCH (e:Event) RETURN e.id";

describe("event merging", () => {
  it("makes one event of forty reports of a kidnapping that differ in detail, and keeps each figure", async () => {
    const reports = Array.from({ length: 40 }, (_, n): ArticleSpec => {
      const verb = n % 3 === 0 ? "abducted" : "kidnapped";
      const victims = n % 2 === 0 ? "pupils" : "schoolgirls";
      return {
        id: `r${n}`,
        published: `2024-03-0${5 + (n % 3)}T10:00:00Z`,
        text: `Outlet ${n}: gunmen ${verb} ${200 + n} ${victims} in Kuriga, witness ${n} said.`,
        entities: { Kuriga: "place" },
        triggers: {
          [verb]: {
            type: "Crime.Kidnap",
            agent: "gunmen",
            patient: victims,
            quantity: String(200 + n),
            place: n % 5 === 4 ? undefined : "Kuriga",
            on: n % 4 === 3 ? undefined : "2024-03-04",
          },
        },
      };
    });
    const graph = await graphOf(reports);
    expect(await graph.event("r0", "abducted")).toMatchObject({ mentions: 40, sources: 40 });
    expect(new Set((await graph.values("MATCH (m:Mention) RETURN m.quantities")).flat()).size).toBe(40);
  });

  it("counts one wire story under several mastheads as one source, even cut short or with a dateline", async () => {
    const lead =
      "A fire closed the ferry terminal overnight, harbour officials said in a short statement to reporters.";
    const rest = "Crews from three stations worked until dawn to keep the flames away from the fuel depot next door.";
    const wire = (id: string, text: string): ArticleSpec => ({
      id,
      text,
      title: `Headline ${id}`,
      source: id,
      triggers: { fire: {}, closed: { with: { salience: 0.1 } } },
      links: ["fire causes closed"],
    });
    const graph = await graphOf([
      wire("a", `${lead} ${rest}`),
      wire("b", `PORT (Wire). ${lead} ${rest}`),
      wire("c", lead),
    ]);
    expect(await graph.event("c", "closed")).toMatchObject({ mentions: 3, sources: 1 });
    expect(await graph.values("MATCH (:Event)-[r:CAUSES]->(:Event) RETURN r.sources")).toEqual([1]);
    expect(await graph.values("MATCH (a:Article) RETURN a.origin")).toEqual(["a", "a", "a"]);
  });

  it("leaves an old attack its own date and place when a story recalls it among other cities", async () => {
    const graph = await graphOf([
      {
        id: "new",
        text: "An attack hit Madrid. It recalled the attack in Mumbai.",
        entities: { Madrid: "place", Mumbai: "place" },
        triggers: {
          attack: { type: "Conflict.Attack", place: "Madrid", on: "2024-03-04" },
          "attack#2": { type: "Conflict.Attack", place: "Mumbai", on: "2008-11-26" },
        },
      },
      {
        id: "old",
        published: "2008-11-27",
        text: "Mumbai is reeling from an attack.",
        entities: { Mumbai: "place" },
        triggers: { attack: { type: "Conflict.Attack", place: "Mumbai" } },
      },
    ]);
    expect(await graph.event("old", "attack")).toMatchObject({ mentions: 2, earliestStart: new Date("2008-11-26") });
    expect(await graph.event("new", "attack")).toMatchObject({ mentions: 1 });
  });

  it.each([
    ["days", quake("b", { on: "2024-03-02" })],
    ["towns", quake("b", { place: "Lima" })],
    ["weeks, though one is undated", quake("b", { on: undefined }, { published: "2024-03-25" })],
    ["status", quake("b", { factuality: "negated" })],
  ])("keeps apart two events in different %s", async (_, other) => {
    expect(await (await graphOf([quake("a"), other])).values(EVENTS)).toHaveLength(2);
  });

  it.each([
    ["two towns of one region", "Nashik, Maharashtra", "9", "2024-03-05"],
    ["other days and numbers", "Maharashtra", "9", "2024-03-08"],
  ])("keeps apart news that reads alike but has %s", async (_, where, toll, published) => {
    const deaths = (id: string, place: string, count: string, day: string): ArticleSpec => ({
      id,
      published: day,
      text: `Floods kill ${count} people in ${place}.`,
      entities: Object.fromEntries(place.split(", ").map((name) => [name, "place"])),
      triggers: { kill: { type: "Life.Die", agent: "Floods", place, quantity: count } },
    });
    const graph = await graphOf([
      deaths("a", "Jalgaon, Maharashtra", "13", "2024-03-05"),
      deaths("b", where, toll, published),
    ]);
    expect(await graph.values(EVENTS)).toHaveLength(2);
  });

  it("keeps apart two stories that differ only in their people and figures, however often each is told", async () => {
    const arrest = (player: string, age: number, level: string, n: number): ArticleSpec => ({
      id: `${age}-${n}`,
      published: undefined,
      text: `Police in Osaka arrested a Rovers player on ${age}th Street, desk${age}x${n} says. ${player}, ${age}, blew ${level} and w${n} so on.`,
      entities: { Osaka: "place", Rovers: "organization", [player]: "person" },
      triggers: { arrested: { type: "Justice.Arrest", place: "Osaka" } },
    });
    const graph = await graphOf(
      [0, 1, 2, 3, 4].flatMap((n) => [arrest("Ada Okafor", 25, "0.12", n), arrest("Eva Lindt", 32, "0.17", n)]),
    );
    expect(await graph.event("25-0", "arrested")).toMatchObject({ mentions: 5 });
    expect(await graph.values(EVENTS)).toHaveLength(2);
  });

  it("makes one event of each day's strike on a town, told by several outlets", async () => {
    const strike = (day: number, outlet: string): ArticleSpec => ({
      id: `${outlet}${day}`,
      published: `2024-03-0${day}T18:00:00Z`,
      text: `A Norvian airstrike hit Kherson, the ${outlet} desk learned, and ${day * 7} ${outlet} homes burned.`,
      entities: { Kherson: "place", Norvian: "other" },
      triggers: { airstrike: { type: "Conflict.Attack", place: "Kherson", on: `2024-03-0${day}` } },
    });
    const graph = await graphOf([4, 5, 6].flatMap((day) => ["a", "b", "c"].map((outlet) => strike(day, outlet))));
    expect(await graph.values("MATCH (e:Event) RETURN e.sources")).toEqual([3, 3, 3]);
  });

  it("keeps apart undated strikes on one town that are news on successive days with other tolls", async () => {
    const strikes = (day: number, toll: number): ArticleSpec => ({
      id: `d${day}`,
      published: `2024-03-0${day}`,
      text: `${toll} people die in Norvian strikes on Kherson, desk${day} says.`,
      entities: { Kherson: "place", Norvian: "other" },
      triggers: { strikes: { type: "Conflict.Attack", agent: "Norvian", place: "Kherson" } },
    });
    expect(await (await graphOf([strikes(4, 31), strikes(5, 24), strikes(6, 26)])).values(EVENTS)).toHaveLength(3);
  });

  it("merges a report of low salience where it opens its article", async () => {
    const minor = { with: { salience: 0.3 } };
    const graph = await graphOf([quake("a"), quake("b", minor)]);
    expect(await graph.values(EVENTS)).toHaveLength(1);
  });

  it("takes a short name for the long one, but not one person for another", async () => {
    const signing = (id: string, club: string, player: string): ArticleSpec => ({
      id,
      text: `${club} signed ${player}, the ${id} desk learned.`,
      entities: { [club]: "organization", [player]: "person" },
      triggers: { signed: { agent: club, patient: player } },
    });
    const graph = await graphOf([
      signing("a", "Kelmouth Rovers", "Ada Okafor"),
      signing("b", "Rovers", "Ada Okafor"),
      signing("c", "Kelmouth Rovers", "Eva Okafor"),
    ]);
    expect(await graph.event("a", "signed")).toMatchObject({ mentions: 2 });
    expect(await graph.event("c", "signed")).toMatchObject({ mentions: 1 });
  });

  it("merges reports in undated articles when only one of them dates the event", async () => {
    const undated = { published: undefined };
    const graph = await graphOf([quake("a", {}, undated), quake("b", { on: undefined }, undated)]);
    expect(await graph.values(EVENTS)).toHaveLength(1);
  });

  it.each([
    ["one model", "test", 1],
    ["two models", "other", 2],
  ])("weighs the vectors of reports only from the same model: %s", async (_, model, events) => {
    const report = (id: string, word: string, article: Partial<ArticleSpec> = {}): ArticleSpec => ({
      id,
      text: `Norvale ${word} the takeover of its Osaka shipyard, the ${id} desk learned.`,
      entities: { Norvale: "organization", Osaka: "place" },
      triggers: {
        [word]: { agent: "Norvale", patient: "the takeover", with: { vector: packVector(Float32Array.of(1, 2, 3)) } },
      },
      ...article,
    });
    const graph = await graphOf([report("a", "foiled"), report("b", "thwarted", { model })]);
    expect(await graph.values(EVENTS)).toHaveLength(events);
  });

  it("keeps apart the closing of the port and of the schools", async () => {
    const closing = (id: string, patient: string): ArticleSpec => ({
      id,
      text: `Osaka closed ${patient} today.`,
      entities: { Osaka: "place" },
      triggers: { closed: { type: "Service.Halt", place: "Osaka", patient, on: "2024-03-05" } },
    });
    const graph = await graphOf([closing("a", "the port"), closing("b", "all schools"), closing("c", "its ports")]);
    expect(await graph.event("a", "closed")).toMatchObject({ mentions: 2 });
    expect(await graph.event("b", "closed")).toMatchObject({ mentions: 1 });
  });

  it("does not chain two different events through a third report that resembles both", async () => {
    const graph = await graphOf([quake("a", { on: undefined }), quake("b", { on: "2024-03-02" }), quake("c")]);
    expect((await graph.event("b", "earthquake")).id).not.toBe((await graph.event("c", "earthquake")).id);
    expect(await graph.values(EVENTS)).toHaveLength(2);
  });

  it("moves every link when two events merge, and the old id still resolves", async () => {
    const graph = await graphOf([osaka("b", { earthquake: {}, fire: {} }, ["earthquake causes fire"])]);
    const old = await graph.event("b", "earthquake");
    await graph.put(quake("a", {}, { published: "2024-03-04T12:00:00Z" }));
    const { id } = await graph.event("b", "earthquake");
    expect(id).not.toBe(old.id);
    expect(await resolveId(graph.store, old.id)).toEqual({ label: "Event", id });
    expect(await graph.values("MATCH (e:Event)-[:CAUSES]->(:Event) RETURN e.id")).toEqual([id]);

    await graph.writer.remove(["a"]);
    expect(await resolveId(graph.store, id)).toEqual({ label: "Event", id: old.id });
    expect(await graph.values("MATCH (r:Redirect {kind: 'Event'}) RETURN r.id")).toEqual([id]);
    await graph.writer.remove(["b"]);
    expect(await resolveId(graph.store, id)).toBeUndefined();
  });

  it("leaves an old event untouched by an article that shares only an entity with it", async () => {
    const graph = await graphOf([quake("a")]);
    const before = await graph.event("a", "earthquake");
    await graph.put(osaka("b", { protest: { on: "2024-03-04" } }));
    expect(await graph.event("a", "earthquake")).toEqual(before);
  });

  it("makes one event of a plan and its later report, dated by the report alone", async () => {
    const plan = osaka("a", { protest: { factuality: "planned", on: "2024-03-09" } });
    const graph = await graphOf([plan, osaka("b", { protest: {} }, [], { published: "2024-03-10" })]);
    const event = await graph.event("a", "protest");
    expect(event).toMatchObject({ factuality: "happened", wasPlanned: true, mentions: 2 });
    expect(event.earliestStart).toBeUndefined();
  });

  it("marks a plan that is called off", async () => {
    const graph = await graphOf([
      osaka("a", { protest: { factuality: "planned", on: "2024-03-09" } }),
      osaka("b", { protest: { factuality: "negated" } }, [], { published: "2024-03-07" }),
    ]);
    expect(await graph.event("a", "protest")).toMatchObject({ factuality: "negated", wasPlanned: true });
  });

  it("joins an article's own mentions of one event", async () => {
    const graph = await graphOf([
      {
        id: "a",
        text: "A fire broke out. The blaze spread.",
        triggers: { fire: {}, blaze: { sameAs: "fire", on: "2024-03-04" } },
      },
    ]);
    expect(await graph.event("a", "fire")).toMatchObject({
      mentions: 2,
      sources: 1,
      earliestStart: new Date("2024-03-04"),
    });
  });

  it("takes 'the flood' for the flood of its story, but not 'the second flood'", async () => {
    const entities = { Kelmouth: "place", Norvale: "organization" } as const;
    const flood = { type: "Disaster.Flood" } as const;
    const graph = await graphOf([
      {
        id: "a",
        text: "A flood hit Kelmouth. Norvale said the flood was costly. It fears the second flood more.",
        entities,
        triggers: { flood: { ...flood, on: "2024-03-04" }, "flood#2": flood, "flood#3": flood },
      },
      {
        id: "b",
        published: "2024-03-12",
        text: "Norvale left Kelmouth after the flood.",
        entities,
        triggers: { flood },
      },
    ]);
    expect(await graph.event("b", "flood")).toMatchObject({ mentions: 3, earliestStart: new Date("2024-03-04") });
  });

  it("groups articles that share events into a story", async () => {
    const graph = await graphOf([
      osaka("a", { earthquake: {} }, [], { title: "Quake" }),
      osaka("b", { earthquake: {}, fire: {} }),
      osaka("c", { fire: {} }),
      quake("d", { place: "Lima" }, { title: "Other" }),
    ]);
    expect(await graph.store.read("MATCH (s:Story) RETURN s.label AS label, s.articles AS n ORDER BY n")).toEqual([
      { label: "Other", n: 1 },
      { label: "Quake", n: 3 },
    ]);
  });
});

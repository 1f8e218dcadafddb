import { describe, expect, it, vi } from "vitest";
import { analysed } from "../../support/analyses.js";
import { graphOf } from "../../support/graphs.js";
import { osaka, quake } from "./fixtures.js";

const polled = { explicit: false };

describe("re-ingest", () => {
  it("counts undated items that are polled again as unchanged, and writes nothing", async () => {
    const item = analysed(quake("a", {}, { published: undefined }));
    const { writer, store } = await graphOf([]);
    expect(await writer.classify([item.article, item.article], polled)).toEqual(["added", "unchanged"]);
    expect(await writer.put([item, item], polled)).toEqual(["added", "unchanged"]);
    const version = await store.version();
    expect(await writer.classify([item.article], polled)).toEqual(["unchanged"]);
    expect(await writer.put([item], polled)).toEqual(["unchanged"]);
    expect(await store.version()).toBe(version);
  });

  it("keeps one article when its headline changes", async () => {
    const graph = await graphOf([quake("a", {}, { title: "Quake" })]);
    expect(await graph.put(quake("a", {}, { title: "Strong quake" }))).toEqual(["changed"]);
    expect(await graph.values("MATCH (a:Article) RETURN a.title")).toEqual(["Strong quake"]);
  });

  it("drops the old times and links when a correction changes Monday to Tuesday", async () => {
    const version = (day: string, on: string, links: string[]) => ({
      id: "a",
      text: `A fire on ${day} came with a blackout.`,
      triggers: { fire: { on, when: day }, blackout: {} },
      links,
    });
    const graph = await graphOf([version("Monday", "2024-03-04", ["fire causes blackout"])]);
    const { id } = await graph.event("a", "fire");
    expect(await graph.put(version("Tuesday", "2024-03-05", []))).toEqual(["changed"]);
    expect(await graph.event("a", "fire")).toMatchObject({
      id,
      earliestStart: new Date("2024-03-05"),
      timeText: "Tuesday",
    });
    expect(await graph.values("MATCH (c:Claim) RETURN c.id")).toEqual([]);
    expect(await graph.problems()).toEqual([]);
  });

  it("never lets an older version, or a summary, replace what is stored", async () => {
    const graph = await graphOf([quake("a", {}, { title: "full", updated: "2024-03-07" })]);
    const older = quake("a", {}, { title: "older", updated: "2024-03-06" });
    const first = quake("a", {}, { title: "first" });
    const summary = quake("a", {}, { title: "summary", updated: "2024-03-09", partial: true });
    expect(await graph.put(older, first, summary)).toEqual(["unchanged", "unchanged", "unchanged"]);
    expect(await graph.put(quake("a", {}, { title: "newer", updated: "2024-03-08" }))).toEqual(["changed"]);
  });

  it("keeps the version that was learned last, in whatever order they are written", async () => {
    const graph = await graphOf([]);
    const at = (title: string, minute: number) => ({
      ...analysed(quake("a", {}, { title })),
      learned: new Date(minute * 60_000),
    });
    await graph.writer.put([at("A", 0), at("A", 2), at("B", 1)], polled);
    expect(await graph.values("MATCH (a:Article) RETURN a.title")).toEqual(["A"]);
  });

  it("replaces the analysis of a stored version without adding a version", async () => {
    const graph = await graphOf([quake("a")]);
    expect(await graph.put(quake("a", { on: "2024-03-03" }, { model: "better" }))).toEqual(["changed"]);
    expect(await graph.values("MATCH (v:ArticleVersion) RETURN v.model")).toEqual(["better"]);
    expect(await graph.event("a", "earthquake")).toMatchObject({ earliestStart: new Date("2024-03-03") });
  });

  it("gives back each article and analysis as it was put, whatever its characters", async () => {
    const spec = { ...quake('it\'s "a" 1:ü'), text: "An earthquake\u0000 in\r\n Osaka 🌊 '}) \\" };
    const graph = await graphOf([spec]);
    const stored = [];
    for await (const page of graph.writer.storedArticles()) stored.push(...page);
    expect(stored).toEqual([{ ...analysed(spec), learned: expect.any(Date) }]);
    expect(await graph.problems()).toEqual([]);
  });

  it("keeps an article in a language that no model reads", async () => {
    const graph = await graphOf([{ id: "a", text: "Daeargryn yn Osaka.", language: "cy", model: null }]);
    expect(await graph.store.read("MATCH (a:Article) RETURN a.language AS language, a.model AS model")).toEqual([
      { language: "cy", model: null },
    ]);
  });

  it("gives the same graph when an archive is loaded years later", async () => {
    const first = await graphOf([quake("a", { on: undefined }), quake("b")]);
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2040-01-01") });
    const second = await graphOf([quake("a", { on: undefined }), quake("b")]).finally(() => vi.useRealTimers());
    expect(await second.event("a", "earthquake")).toEqual(await first.event("a", "earthquake"));
  });
});

describe("remove", () => {
  it("recomputes bounds, links and sources when one of two articles goes, and leaves no orphan after both", async () => {
    const graph = await graphOf([
      osaka("a", { earthquake: { on: "2024-03-04" }, fire: {} }, ["earthquake causes fire"]),
      osaka("b", { earthquake: {}, fire: {} }, ["earthquake causes fire"]),
    ]);
    const sources = "MATCH (:Event)-[r:CAUSES]->(:Event) RETURN r.sources";
    expect(await graph.event("b", "earthquake")).toMatchObject({ sources: 2, earliestStart: new Date("2024-03-04") });
    expect(await graph.values(sources)).toEqual([2]);

    expect(await graph.writer.remove(["a"])).toEqual({ removed: ["a"], unknown: [] });
    const left = await graph.event("b", "earthquake");
    expect([left.sources, left.earliestStart]).toEqual([1, undefined]);
    expect(await graph.values(sources)).toEqual([1]);

    await graph.writer.remove(["b"]);
    const rest = await graph.values("MATCH (n) RETURN n");
    expect(JSON.stringify(rest)).not.toMatch(/osaka|earthquake|fire/i);
    expect(await graph.problems()).toEqual([]);
  });

  it("keeps a removed article out of polls, but not out of an explicit ingest", async () => {
    const item = analysed(quake("a", {}, { url: "https://example.org/a" }));
    const { writer } = await graphOf([]);
    await writer.put([item], polled);
    const queued = { ...item, learned: new Date(Date.now() - 1) };
    expect(await writer.remove(["https://example.org/a?utm_source=x", "b"])).toEqual({
      removed: ["a"],
      unknown: ["b"],
    });
    expect(await writer.classify([item.article], polled)).toEqual(["removed"]);
    expect(await writer.put([item], polled)).toEqual(["removed"]);
    expect(await writer.put([queued], { explicit: true })).toEqual(["removed"]);
    expect(await writer.put([item], { explicit: true })).toEqual(["added"]);
  });
});

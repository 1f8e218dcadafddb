import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { TimeBounds } from "../../../src/core/analysis.js";
import type { Changes } from "../../../src/core/changes.js";
import { TEMPORAL_RELATIONS } from "../../../src/core/relations.js";
import { isActual } from "../../../src/core/vocabulary.js";
import { Rulings } from "../../../src/graph/corrections.js";
import { derive, deriveGraph } from "../../../src/graph/derive.js";
import { edgeKey, nodeKey, Rows } from "../../../src/graph/engine/rows.js";
import { stateLabel } from "../../../src/graph/engine/step.js";
import { CAPACITY } from "../../../src/graph/messages.js";
import { type AnalysedArticle, read } from "../../../src/graph/reading.js";
import { Timeline } from "../../../src/temporal/index.js";
import { analysed } from "../../support/analyses.js";
import { articleIds, articleSpecs } from "../../support/arbitrary-articles.js";
import { quake } from "./fixtures.js";

const NO_RULINGS = new Rulings([]);
const NO_CHANGES = { deleteEdges: [], deleteNodes: [], putNodes: [], putEdges: [] };

function apply(rows: Rows, changes: Required<Changes>): Rows {
  for (const edge of changes.deleteEdges) rows.edges.delete(edgeKey(edge));
  for (const node of changes.deleteNodes) rows.nodes.delete(nodeKey(node));
  for (const node of changes.putNodes) rows.addNode(node);
  for (const edge of changes.putEdges) rows.addEdge(edge);
  return rows;
}

/** The incremental path with no store, so that it can be run thousands of times. */
class Memory {
  readonly rows = new Rows();
  articles = new Map<string, AnalysedArticle>();

  /** Gives how many characters of state, outboxes and articles it had to load. */
  async update(puts: AnalysedArticle[], removals: string[] = []) {
    const before = this.articles;
    this.articles = new Map([...before, ...puts.map((each) => [each.article.id, each] as const)]);
    for (const id of removals) this.articles.delete(id);
    const loaded = { characters: 0, outboxes: 0, articles: 0 };
    const reading = (article?: AnalysedArticle) => article && read(article, NO_RULINGS);
    const changes = await derive({
      touched: [...puts.map(({ article }) => article.id), ...removals],
      loadStates: async (ids) => {
        const found = ids.flatMap((id) => this.rows.nodes.get(nodeKey({ label: stateLabel(id), id })) ?? []);
        for (const { properties } of found) loaded.characters += String(properties.state).length;
        loaded.outboxes += found.filter(({ id }) => id.startsWith("outbox ")).length;
        return new Map(found.map(({ id, properties }) => [id, String(properties.state)]));
      },
      loadReadings: async (ids) => {
        loaded.articles += ids.length;
        return new Map(
          ids.map((id) => [id, { before: reading(before.get(id)), after: reading(this.articles.get(id)) }]),
        );
      },
    });
    const keys = [...changes.putNodes.map(nodeKey), ...changes.putEdges.map(edgeKey)];
    expect(new Set(keys).size, "a row is put once").toBe(keys.length);
    apply(this.rows, changes);
    return loaded;
  }

  async differencesFromScratch() {
    return this.rows.changesTo(apply(new Rows(), await deriveGraph([...this.articles.values()].reverse())));
  }
}

describe("the incremental path", () => {
  it("equals a derivation from nothing after any puts, edits and removals, with no dangling edge", async () => {
    const step = fc.tuple(fc.array(articleSpecs, { maxLength: 3 }), fc.array(articleIds, { maxLength: 1 }));
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
      const memory = new Memory();
      for (const [specs, removals] of steps) await memory.update(specs.map(analysed), removals);
      expect(await memory.differencesFromScratch()).toEqual(NO_CHANGES);
      const { nodes, edges } = memory.rows;
      expect(
        [...edges.values()].filter(({ from, to }) => !nodes.has(nodeKey(from)) || !nodes.has(nodeKey(to))),
      ).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("stores no contradiction among the events that happened in one story", async () => {
    const property = fc.asyncProperty(fc.array(articleSpecs, { minLength: 5, maxLength: 10 }), async (specs) => {
      const { putNodes, putEdges } = await deriveGraph(specs.map(analysed));
      fc.pre(putNodes.filter(({ label }) => label === "Story").length === 1);
      const timeline = new Timeline();
      for (const { id, label, properties } of putNodes) {
        if (label !== "Event" || !isActual(properties.factuality as "happened")) continue;
        const bounds = ["earliestStart", "latestStart", "earliestEnd", "latestEnd"] satisfies (keyof TimeBounds)[];
        const ms = Object.fromEntries(
          bounds.map((name) => [name, (properties[name] as Date | null)?.getTime() ?? null]),
        );
        expect(timeline.addInterval(id, ms)).toMatchObject({ accepted: true });
      }
      for (const { type, from, to } of putEdges) {
        const relation = TEMPORAL_RELATIONS.find((each) => each.toUpperCase() === type);
        if (!relation || !timeline.has(from.id) || !timeline.has(to.id)) continue;
        expect(timeline.propose({ from: from.id, to: to.id, relation })).toMatchObject({ accepted: true });
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 15 });
  });

  describe("around a name in every article", () => {
    // Each is about its own company, so all share their blocks and none merge.
    const crowd = (from: number, to: number) =>
      Array.from({ length: to - from }, (_, index) => {
        const id = `n${(from + index).toString().padStart(4, "0")}`;
        const { text, entities } = quake(id);
        return analysed(quake(id, { agent: id }, { text, entities: { ...entities, [id]: "organization" } }));
      });

    it("loads no more for one article in a graph of four times the size", async () => {
      const memory = new Memory();
      await memory.update(crowd(0, 250));
      const small = await memory.update(crowd(250, 251));
      await memory.update(crowd(251, 1000));
      const large = await memory.update(crowd(1000, 1001));
      expect(large.articles).toBe(1);
      expect(large.characters).toBeLessThan(small.characters * 1.1);
    });

    it("does not read the reports of a full block to add a later one", async () => {
      const memory = new Memory();
      await memory.update(crowd(0, CAPACITY.block + 1));
      expect((await memory.update(crowd(300, 301))).outboxes).toBe(0);
    });

    it("still equals a derivation from nothing as blocks overflow and drain", async () => {
      const memory = new Memory();
      await memory.update(crowd(20, CAPACITY.block + 30));
      for (const [puts, removals] of [
        [crowd(0, 20), ["n0225"]],
        [crowd(300, 302), ["n0003", "n0100"]],
        [[], crowd(10, 60).map(({ article }) => article.id)],
      ] satisfies [AnalysedArticle[], string[]][]) {
        await memory.update(puts, removals);
        expect(await memory.differencesFromScratch()).toEqual(NO_CHANGES);
      }
    });
  });
});

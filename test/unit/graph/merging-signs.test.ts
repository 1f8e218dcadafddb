import { describe, expect, it } from "vitest";
import { deriveGraph } from "../../../src/graph/derive.js";
import { LEXICON } from "../../../src/graph/merging/lexicon.js";
import { stemOf } from "../../../src/graph/words.js";
import { type ArticleSpec, analysed } from "../../support/analyses.js";
import { quake } from "./fixtures.js";

/** The triggers of each event that has several, as "ARTICLE TRIGGER". */
async function merged(...articles: ArticleSpec[]) {
  const { putNodes, putEdges } = await deriveGraph(articles.map(analysed));
  const head = (id: string, type: string) => putEdges.find((edge) => edge.type === type && edge.from.id === id)?.to.id;
  const events = new Map<unknown, string[]>();
  for (const { id, properties } of putNodes.filter(({ label }) => label === "Mention")) {
    const event = head(id, "REFERS_TO");
    events.set(event, [...(events.get(event) ?? []), `${head(id, "IN_ARTICLE")} ${properties.localId}`].sort());
  }
  return [...events.values()].filter((triggers) => triggers.length > 1).sort();
}

describe("the lemmas that go together", () => {
  const score = (one: string, other: string) => LEXICON(stemOf(one), stemOf(other));

  it("counts for synonyms, in either order, and against events that are only tied", () => {
    expect(score("buy", "acquire")).toBeGreaterThan(0);
    expect(score("acquire", "buy")).toBe(score("buy", "acquire"));
    expect(score("kill", "injure")).toBeLessThan(0);
  });

  it("knows nothing of other words", () => {
    expect([score("buy", "zorble"), score("constructor", "length")]).toEqual([0, 0]);
  });
});

describe("what tells two events apart", () => {
  it("keeps a word apart from its synonym where a sentence tells of both", async () => {
    const report = (id: string, text: string, ...triggers: string[]): ArticleSpec => ({
      id,
      published: undefined,
      text,
      entities: { Osaka: "place", "Ada Okafor": "person" },
      triggers: Object.fromEntries(triggers.map((word) => [word, { type: "Conflict.Attack", place: "Osaka" }])),
    });
    const raid = report("a", "Ada Okafor led a raid in Osaka.", "raid");
    const alone = report("b", "Osaka blames Ada Okafor for an attack there.", "attack");
    const both = report("b", "Osaka blames Ada Okafor for an attack after a raid there.", "attack", "raid");
    expect(await merged(raid, alone)).toEqual([["a raid", "b attack"]]);
    expect((await merged(raid, both)).flat()).not.toContain("b attack");
  });

  it.each([
    ["The", 1],
    ["Another", 0],
  ])("tells '%s man' from one that its article has named", async (word, events) => {
    const arrest = { type: "Justice.Arrest", patient: "man", place: "Osaka", on: "2024-03-04" } as const;
    const article: ArticleSpec = {
      id: "a",
      text: `A man was arrested in Osaka on Monday. ${word} man was arrested in Osaka on Monday night.`,
      entities: { Osaka: "place" },
      triggers: { arrested: arrest, "arrested#2": arrest },
    };
    expect(await merged(article)).toHaveLength(events);
  });

  it.each([
    ["The", 1],
    ["Further", 0],
    ["Fresh", 0],
  ])("tells '%s flooding' from that which its article has told of", async (word, events) => {
    const flood = { type: "Disaster.Flood", place: "Osaka", on: "2024-03-04" } as const;
    const article: ArticleSpec = {
      id: "a",
      text: `Heavy flooding hit Osaka on Monday. ${word} flooding closed roads in Osaka on Monday night.`,
      entities: { Osaka: "place" },
      triggers: { flooding: flood, "flooding#2": flood },
    };
    expect(await merged(article)).toHaveLength(events);
  });

  it.each([
    [92, 1],
    [21, 0],
  ])("weighs a toll of 92 against one of %s in the next day's round-up", async (toll, events) => {
    const roundUp = (id: string, day: number, dead: number): ArticleSpec => ({
      id,
      published: `2024-03-0${day}T20:00:00Z`,
      text: `${"Markets were calm. ".repeat(20)}\n\nAirstrikes killed ${dead} villagers across the hills of Osaka.`,
      entities: { Osaka: "place" },
      triggers: { killed: { type: "Life.Die", patient: `${dead} villagers`, place: "Osaka" } },
    });
    expect(await merged(roundUp("a", 4, 92), roundUp("b", 5, toll))).toHaveLength(events);
  });

  it.each([
    ["36", 1],
    ["66", 0],
  ])("weighs a man of 36 against one of %s in the same article", async (age, events) => {
    const article: ArticleSpec = {
      id: "a",
      text: `Police arrested a man of 36 for theft. After a search of the docks, officers arrested a man aged ${age}.`,
      triggers: Object.fromEntries(
        ["arrested", "arrested#2"].map((key) => [key, { type: "Justice.Arrest", patient: "man" }]),
      ),
    };
    expect(await merged(article)).toHaveLength(events);
  });

  it.each([
    ["a district of it", "East Flatbush", 1],
    ["a town further off", "Yonkers", 0],
  ])("weighs a city against %s", async (_, town, events) => {
    const fire = (id: string, place: string): ArticleSpec => ({
      id,
      text: `A fire in ${place}, New York, left 31 Norvale tenants homeless, says desk ${id}.`,
      entities: { [place]: "place", "New York": "place", Norvale: "organization" },
      triggers: { fire: { place, on: "2024-03-04" } },
    });
    expect(await merged(fire("a", "Brooklyn"), fire("b", town))).toHaveLength(events);
  });

  it.each([
    ["Frederick", 1],
    ["Frank", 0],
  ])("weighs Fred against %s", async (name, events) => {
    const patient = (id: string, person: string) =>
      quake(
        id,
        { patient: person },
        { text: `An earthquake in Osaka hurt ${person}.`, entities: { Osaka: "place", [person]: "person" } },
      );
    expect(await merged(patient("a", "Fred Okafor"), patient("b", `${name} Okafor`))).toHaveLength(events);
  });
});

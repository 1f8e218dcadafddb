import { describe, expect, it } from "vitest";
import { resolvePlaces } from "../../../src/graph/entities/places.js";
import type { ArticleSpec } from "../../support/analyses.js";
import { graphOf } from "../../support/graphs.js";

function naming(id: string, entities: NonNullable<ArticleSpec["entities"]>): ArticleSpec {
  return { id, text: `${Object.keys(entities).join(" and ")} made ${id} news`, entities };
}

async function entitiesOf(...articles: ArticleSpec[]) {
  const { store } = await graphOf(articles);
  return store.read(
    "MATCH (n:Entity) RETURN n.name AS name, n.articles AS articles, n.aliases AS aliases ORDER BY name, articles",
  );
}

describe("entities", () => {
  it("makes one entity of US and United States, however each is typed, found by any of its names", async () => {
    expect(
      await entitiesOf(
        naming("a", { US: "organization" }),
        naming("b", { "United States": "place" }),
        naming("c", { "U.S.": "place" }),
      ),
    ).toEqual([{ name: "United States", articles: 3, aliases: ["United States", "U.S.", "US"] }]);
  });

  it("sees through titles, accents, company suffixes and a wrong type", async () => {
    const found = await entitiesOf(
      naming("a", { "President José Alvar": "person", "Norvik Shipping Ltd.": "organization" }),
      naming("b", { "Jose Alvar": "person", "Norvik Shipping": "place" }),
    );
    expect(found.map(({ articles }) => articles)).toEqual([2, 2]);
  });

  it("learns an acronym from another article, unless it has two meanings", async () => {
    const defining = naming("a", { "Harbour Workers Union": "organization", HWU: "organization" });
    const bare = naming("b", { HWU: "organization" });
    expect(await entitiesOf(defining, bare)).toMatchObject([{ name: "Harbour Workers Union", articles: 2 }]);
    const rival = naming("c", { "Heriot Watt University": "organization", HWU: "organization" });
    expect(await entitiesOf(defining, bare, rival)).toHaveLength(3);
  });

  it("gives a bare surname to a full name only in the same company", async () => {
    const found = await entitiesOf(
      naming("a", { "Ada Okafor": "person", Norvik: "organization" }),
      naming("b", { Okafor: "person", Norvik: "organization" }),
      naming("c", { Okafor: "person" }),
    );
    expect(found).toMatchObject([
      { name: "Ada Okafor", articles: 2 },
      { name: "Norvik" },
      { name: "Okafor", articles: 1 },
    ]);
  });

  it("keeps namesakes apart", async () => {
    const found = await entitiesOf(
      naming("a", { Smith: ["person", "John Smith"], Jordan: "place" }),
      naming("b", { Smith: ["person", "Mary Smith"], Jordan: "person" }),
    );
    expect(found.map(({ name }) => name)).toEqual(["John Smith", "Jordan", "Jordan", "Mary Smith"]);
  });

  it("gives a town its coordinates, region, country and link", async () => {
    const graph = await graphOf([
      { id: "a", text: "In Paris, Texas, it rained.", entities: { Paris: "place", Texas: "place" } },
    ]);
    expect(await graph.values("MATCH (n:Entity {name: 'Paris'}) RETURN n")).toMatchObject([
      {
        latitude: expect.closeTo(33.66, 1),
        region: "Texas",
        countryCode: "US",
        link: "https://sws.geonames.org/4717560/",
      },
    ]);
  });

  it("gives regions and countries a point inside them and a link, also across the date line", async () => {
    const { store } = await graphOf([naming("a", { Fiji: "place", Texas: "place" })]);
    expect(
      await store.read("MATCH (n:Entity) RETURN n.latitude AS y, n.longitude AS x, n.link AS link ORDER BY n.name"),
    ).toEqual([
      { y: expect.closeTo(-18, -0.5), x: expect.closeTo(178, -0.5), link: expect.stringMatching(/country\/FJI$/) },
      { y: expect.closeTo(31, -0.5), x: expect.closeTo(-97, -0.5), link: "https://sws.geonames.org/4736286/" },
    ]);
  });

  it.each([
    [["Paris", "US"], "France"],
    [["Birmingham"], undefined],
    [["Birmingham", "Alabama"], "United States"],
    [["Birmingham", "Britain"], "United Kingdom"],
    [["Georgia"], undefined],
    [["Georgia", "Tbilisi"], "Georgia"],
    [["Georgia", "Atlanta"], "United States"],
    [["Washington"], undefined],
    [["Washington", "US"], undefined],
    [["Nowhereton", "France"], undefined],
  ])("places the first of %j in %s", (names, country) => {
    expect(
      resolvePlaces(
        names.map((name) => ({ name })),
        "en",
      ).get(names[0] ?? "")?.country,
    ).toBe(country);
  });
});

import { describe, expect, it } from "vitest";
import { ask, search, timeline } from "../../src/query/index.js";
import { RDF_FORMATS } from "../../src/rdf/index.js";
import { graphOf } from "../support/graphs.js";
import { naplesQuake, TOLD_IN } from "../support/languages.js";
import { dumpOf, selector, triplesOf, violationsOf } from "../support/rdf.js";
import { STORE_KINDS } from "../support/stores.js";

describe.each(STORE_KINDS)("a graph of several languages in the %s store", (kind) => {
  it("answers in English from every report, and is found by the words of each", async () => {
    const graph = await graphOf([], kind);
    for (const language of TOLD_IN.toReversed()) await graph.put(naplesQuake(language));
    const { store } = graph;
    const { id } = await graph.event("de", "Erdbeben");
    expect(await graph.values("MATCH (:Event)-[r:CAUSES]->(:Event) RETURN r.sources")).toEqual([5]);
    for (const words of ["Naples earthquake", "séisme", "terremoto de Nápoles", "Erdbeben in Neapel"])
      expect((await search(store, words)).events[0], words).toMatchObject({ id, language: "en" });
    expect((await ask(store, "How many people died?")).text).toMatch(/zwölf Bewohner.*12 people.*doce vecinos/);
    expect((await timeline(store, { place: "Italien" })).events).toMatchObject([{ id }]);
    expect(await graph.problems()).toEqual([]);
  });

  it("finds by its English type and place an event that no English article reports", async () => {
    const { store } = await graphOf([naplesQuake("de")], kind);
    expect((await ask(store, "When did the earthquake in Naples happen?")).text).toContain("4 Mar 2024");
    expect((await ask(store, "What happened in Italy?")).timeline?.events).toMatchObject([{ language: "de" }]);
  });

  it("tags in RDF the text that is not English", async () => {
    const { store } = await graphOf(
      [naplesQuake("es", {}, { title: "Tiembla" }), naplesQuake("en", { on: "2024-03-01" })],
      kind,
    );
    const turtle = await dumpOf(store, { fullText: true });
    const tagged = (language: string) =>
      selector(turtle)(
        `SELECT DISTINCT ?t { ?s rdfs:label|dcterms:title|el:words ?t FILTER(lang(?t) = "${language}") }`,
      );
    expect(tagged("es")).toEqual(expect.arrayContaining(["Tiembla", "terremoto", "terremoto in Nápoles"]));
    expect(tagged("")).toEqual(expect.arrayContaining(["Naples", "earthquake", "earthquake in Naples"]));
    expect(await violationsOf(turtle)).toEqual([]);
    for (const format of RDF_FORMATS)
      expect(triplesOf(await dumpOf(store, { format, fullText: true }), format)).toEqual(triplesOf(turtle));
  });
});

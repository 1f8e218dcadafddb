import { describe, expect, it, onTestFinished } from "vitest";
import { Models } from "../../../src/encoder/routing.js";
import { analyze, Eventloom } from "../../../src/index.js";
import { freshLocation } from "../../support/stores.js";

const PUBLISHED = "2024-03-05T12:00:00+01:00";
const REPORTS = {
  en: [
    "Three people died in Lugo on Monday. Police closed the port.",
    "die",
    "Three people died",
    "Police closed the port",
  ],
  es: [
    "Tres personas murieron el lunes en Lugo. La policía cerró el puerto.",
    "morir",
    "Tres personas murieron",
    "La policía cerró el puerto",
  ],
  fr: [
    "Trois personnes sont mortes lundi à Lugo. La police a fermé le port.",
    "mourir",
    "Trois personnes sont mortes",
    "La police a fermé le port",
  ],
  de: [
    "Am Montag starben in Lugo drei Menschen. Die Polizei sperrte den Hafen ab.",
    "sterben",
    "Drei Menschen starben",
    "Die Polizei sperrte den Hafen ab",
  ],
  it: [
    "Tre persone sono morte lunedì a Lugo. La polizia ha chiuso il porto.",
    "morire",
    "Tre persone sono morte",
    "La polizia ha chiuso il porto",
  ],
};
const articles = Object.entries(REPORTS).map(([id, [text]]) => ({ id, text, published: PUBLISHED }));
const modelIds = new Models().ids();

describe("a mixed batch with no language declared", async () => {
  const analyses = new Map();
  for await (const { analysis } of analyze(articles, { analysers: 1 })) analyses.set(analysis.id, analysis);

  it.each(Object.entries(REPORTS))("is read in %s", (language, [, lemma, deaths, closure]) => {
    const { model, events, times, entities, ...analysis } = analyses.get(language);
    expect([analysis.language, model]).toEqual([language, modelIds.get(language)]);
    expect(times.map(({ value }) => value)).toEqual(["2024-03-04"]);
    expect(entities).toContainEqual(expect.objectContaining({ name: "Lugo", type: "place" }));
    expect(events.find((event) => event.lemma === lemma)).toMatchObject({
      type: "Life.Die",
      factuality: "happened",
      label: expect.stringContaining(deaths),
    });
    expect(events.map(({ label }) => label)).toContain(closure);
  });
});

it("analyses the articles that an earlier release stored as unsupported, and no others", async () => {
  const loom = await Eventloom.open({ db: await freshLocation("embedded"), analysers: 1 });
  onTestFinished(() => loom.close());
  const [english, { id, text, published }] = articles;
  await loom.ingest([english]);
  const article = { id, text, published, language: "es" };
  const nothing = { times: [], entities: [], events: [], temporal: [], rejected: [], causal: [] };
  await loom.graph.put([{ article, analysis: { ...article, model: null, ...nothing } }], { explicit: true });
  expect(await loom.reanalyze()).toMatchObject({ changed: 1, unchanged: 1, unsupported: {} });
  const mentions = await loom.store.read(
    "MATCH (m:Mention)-[:IN_ARTICLE]->(:Article {id: 'es'}) RETURN m.text AS text",
  );
  expect(mentions).toContainEqual({ text: "murieron" });
});

import { describe, expect, it } from "vitest";
import type { EntityType } from "../../../src/core/vocabulary.js";
import { deriveGraph } from "../../../src/graph/derive.js";
import { readerOf } from "../../../src/graph/wording/reader.js";
import { type ArticleSpec, analysed, type EventSpec } from "../../support/analyses.js";
import { naplesQuake, TOLD_IN } from "../../support/languages.js";

async function nodes(label: string, articles: ArticleSpec[]) {
  const { putNodes } = await deriveGraph(articles.map(analysed));
  return putNodes.filter((node) => node.label === label).map(({ properties }) => properties);
}

/** Each is `LANGUAGE NAME`, in an article of its own. */
function entities(type: EntityType, names: string) {
  const articles = names.split("; ").map((each, n): ArticleSpec => {
    const name = each.slice(3);
    return { id: `a${n}`, language: each.slice(0, 2), text: `${name} x${n}`, entities: { [name]: type } };
  });
  return nodes("Entity", articles);
}

describe("entities in several languages", () => {
  it.each<[EntityType, string, string]>([
    ["place", "United States", "en US; es EE. UU.; es Estados Unidos; fr États-Unis; de USA; it Stati Uniti"],
    ["place", "Russia", "en Russia; es Rusia; fr La Russie; de Russlands; it la Russia"],
    ["place", "London", "en London; es Londres; fr Londres; it Londra"],
    ["place", "Munich", "en Munich; de München; es Múnich; it Monaco di Baviera"],
    ["place", "Genève", "en Geneva; fr Genève; de Genf; es Ginebra; it Ginevra"],
    ["place", "Venice", "en Venice; it Venezia; de Venedig"],
    ["place", "Bavaria", "en Bavaria; de Bayern; fr Bavière; es estado de Baviera"],
    ["organization", "United Nations", "en UN; es La ONU; de UNO; de Vereinten Nationen; it Onu; fr l'ONU"],
    ["organization", "North Atlantic Treaty Organization", "en NATO; fr Otan; es OTAN; it Nato"],
    ["organization", "European Union", "en EU; es UE; it Unione Europea"],
    ["person", "Ada Okafor", "en President Ada Okafor; es la presidenta Ada Okafor; de Bundeskanzlerin Ada Okafor"],
  ])("makes one %s of the names for %s", async (type, name, names) => {
    expect(await entities(type, names)).toMatchObject([{ name, articles: names.split("; ").length }]);
  });

  it.each<[EntityType, string]>([
    ["place", "en Londres; en London"],
    ["place", "en Grenada; es Granada"],
    ["place", "en Monaco; it Monaco"],
    ["place", "en America; es América"],
    ["organization", "en UNO; en United Nations"],
    ["organization", "en UE; en EU"],
    ["organization", "es El País; es País"],
    ["person", "en Don Smith; en Smith"],
  ])("keeps apart each %s of %s", async (type, names) => {
    expect(await entities(type, names)).toHaveLength(2);
  });

  it("gives a surname with particles to its full name", async () => {
    const naming = (id: string, language: string, person: string, country: string): ArticleSpec => ({
      id,
      language,
      text: `${person}, ${country}`,
      entities: { [person]: "person", [country]: "place" },
    });
    const articles = [naming("a", "en", "Ada von der Mark", "Spain"), naming("b", "es", "Von der Mark", "España")];
    expect(await nodes("Entity", articles)).toMatchObject([{ articles: 2 }, { articles: 2 }]);
  });

  it("reads an acronym by its own language's articles first", async () => {
    const naming = (id: string, language: string, ...names: string[]): ArticleSpec => ({
      id,
      language,
      text: names.join(", "),
      entities: Object.fromEntries(names.map((name) => [name, "organization"])),
    });
    const found = await nodes("Entity", [
      naming("a", "en", "Union of Tram Pilots", "UTP"),
      naming("b", "es", "Unión de los Trabajadores del Puerto", "UTP"),
      naming("c", "es", "UTP"),
    ]);
    expect(found.map(({ name, articles }) => `${name} ${articles}`).sort()).toEqual([
      "Union of Tram Pilots 1",
      "Unión de los Trabajadores del Puerto 2",
    ]);
  });
});

describe("events in several languages", () => {
  const pairs = TOLD_IN.flatMap((a, at) => TOLD_IN.slice(at + 1).map((b) => [a, b] as const));

  it.each(pairs)("merges an earthquake and its deaths between %s and %s, dated or not", async (a, b) => {
    for (const on of ["2024-03-04", undefined]) {
      const events = await nodes("Event", [naplesQuake(a), naplesQuake(b, { on })]);
      expect(events.map(({ sources }) => sources)).toEqual([2, 2]);
    }
  });

  it("makes one event of forty reports in five languages, labelled in English", async () => {
    const reports = Array.from({ length: 8 }, (_, n) =>
      TOLD_IN.toReversed().map((language) => {
        const { text, ...report } = naplesQuake(language, n % 3 === 0 ? { on: undefined } : {});
        const own = Array.from({ length: 20 }, (_, word) => `${language}${"x".repeat(n)}${"y".repeat(word)}`);
        return { ...report, id: `${n}${language}`, text: `${text} ${own.join(" ")}` };
      }),
    );
    const quakes = (await nodes("Event", reports.flat())).filter(({ type }) => type === "Disaster.Earthquake");
    expect(quakes).toMatchObject([{ sources: 40, language: "en", lemma: "earthquake" }]);
  });

  it.each<[string, EventSpec, (text: string) => string]>([
    ["day", { on: "2024-03-02" }, (text) => text],
    ["town", { place: "Génova" }, (text) => text.replace("Nápoles", "Génova")],
    ["count", {}, (text) => text.replace("Un terremoto", "Un segundo terremoto")],
    ["type", { type: "Disaster.Flood" }, (text) => text],
  ])("keeps apart reports of another %s", async (_, quake, edit) => {
    const { text, entities, ...other } = naplesQuake("es", quake);
    const spanish = { ...other, text: edit(text), entities: { ...entities, Génova: "place" } } as const;
    const events = await nodes("Event", [naplesQuake("en"), spanish]);
    expect(events.filter(({ type }) => type !== "Life.Die")).toHaveLength(2);
  });

  it.each([
    ["a translated name", "Harbour Police", "Policía Portuaria", "Ada Okafor", 1],
    ["another company", "Norvale", "Kelmar", "Ada Okafor", 2],
    ["another person", "Norvale", "Norvale", "Eva Lindt", 2],
  ])("weighs %s in a role", async (_, agent, agente, person, events) => {
    const arrest = (language: string, agent: string, verb: string, patient: string): ArticleSpec => ({
      id: language,
      language,
      text: `${agent} ${verb} ${patient}, Osaka.`,
      entities: { [agent]: "organization", [patient]: "person", Osaka: "place" },
      triggers: { [verb]: { type: "Justice.Arrest", agent, patient, place: "Osaka" } },
    });
    const articles = [arrest("en", agent, "arrested", "Ada Okafor"), arrest("es", agente, "detuvo", person)];
    expect(await nodes("Event", articles)).toHaveLength(events);
  });

  it("takes one spelling in two languages for two words", async () => {
    const sale = (language: string): ArticleSpec => ({
      id: language,
      language,
      text: `Norvale sale, Osaka, ${language}.`,
      entities: { Norvale: "organization", Osaka: "place" },
      triggers: { sale: { agent: "Norvale", place: "Osaka", on: "2024-03-04" } },
    });
    expect(await nodes("Event", [sale("en"), sale("es")])).toHaveLength(2);
    expect(await nodes("Concept", [sale("en"), sale("es")])).toMatchObject([{ language: "en" }, { language: "es" }]);
  });

  it("does not take shared articles and prepositions for a shared subject", async () => {
    const closing = (id: string, patient: string): ArticleSpec => ({
      id,
      language: "es",
      text: `Osaka cerró ${patient}.`,
      entities: { Osaka: "place" },
      triggers: { cerró: { type: "Service.Halt", place: "Osaka", patient, on: "2024-03-05" } },
    });
    expect(
      await nodes("Event", [closing("a", "la terminal del puerto"), closing("b", "la red del metro")]),
    ).toHaveLength(2);
  });
});

describe("a language's wording", () => {
  it.each([
    ["en", "1,500 homes, 6.1 and twelve"],
    ["es", "1.500 casas, 6,1 y doce"],
    ["fr", "1 500 maisons, 6,1 et douze"],
    ["de", "1.500 Häuser, 6,1 und zwölf"],
  ])("gives the same figures in %s", (language, text) => {
    expect(readerOf(language).numbers(text)).toEqual(["1500", "6.1", "12"]);
  });

  it.each([
    ["en", "a second powerful ", 1],
    ["fr", "un deuxième ", 1],
    ["de", "beim dritten schweren ", 2],
    ["it", "una seconda ", 1],
    ["it", "dopo la scossa, secondo ", 0],
  ])("counts what follows the %s %j as number %i from 0", (language, before, ordinal) => {
    expect(readerOf(language).ordinal(before)).toBe(ordinal);
  });
});

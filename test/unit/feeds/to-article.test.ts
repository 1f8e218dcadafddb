import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { canonicalUrl } from "../../../src/core/article-id.js";
import { articleJsonSchema, LIMITS, toArticle } from "../../../src/feeds/index.js";
import { STORY } from "./support.js";

const text = "Heavy rain flooded Dover on Monday.";
const idOf = async (fields: object) => (await toArticle({ text, ...fields }, "a")).id;

describe("toArticle", () => {
  it("keeps what it is given", async () => {
    const given = {
      id: "a1",
      url: "https://example.org/a1",
      source: "Example Post",
      title: "Flood",
      published: "2024-03-05T22:10:00-05:00",
      language: "en",
      text: "  Rain &amp; <b>wind</b>\r\nhit 🌧 Dover.\0 ",
      events: [{ id: "e1", start: 2, end: 6 }],
    };
    expect(await toArticle(given, "a")).toStrictEqual(given);
  });

  it("takes null and blank fields as absent, and an empty list of events as given", async () => {
    const article = await toArticle({ id: 7, title: " ", published: null, url: "", events: [], text }, "a");
    expect(article).toStrictEqual({ id: "7", events: [], language: "en", text });
  });

  it("knows the usual other names of fields, and prefers its own", async () => {
    expect(await toArticle({ Headline: "Flood", date: new Date(0), content: "Teaser", body: text }, "a")).toMatchObject(
      {
        title: "Flood",
        published: "1970-01-01T00:00:00.000Z",
        text,
      },
    );
    expect((await toArticle({ date: "2020-01-01", published: "2024-03-05", text }, "a")).published).toBe("2024-03-05");
  });

  it.each([
    [{}, '"text" is missing.'],
    [{ text: " \n" }, '"text" is empty.'],
    [{ text: 5 }, '"text" must be a string.'],
    ["words", 'the article must be an object with a "text" field.'],
    [{ text, id: 2 ** 60 }, '"id" is too large a number to be exact; put it in quotes.'],
    [{ text, published: "2024-02-30" }, 'the date "2024-02-30" does not exist.'],
    [{ text, events: [{ id: "e", start: 1 }] }, '"events.0.end" is missing.'],
    [{ text, events: [{ id: "e", start: 30, end: 99 }] }, 'the event "e", from 30 to 99, is not a span of the text'],
    [{ text, events: [1, 2].map((start) => ({ id: "e", start, end: 5 })) }, 'two events have the id "e".'],
    [{ text: "x".repeat(LIMITS.textCharacters + 1) }, '"text" is over the limit of 1,000,000 characters.'],
  ])("names the input and the cause of fault %#", async (input, cause) => {
    await expect(toArticle(input, "news.json")).rejects.toThrow(`news.json: ${cause}`);
  });

  it("is described by schema/article.schema.json", () => {
    expect(JSON.parse(readFileSync("schema/article.schema.json", "utf8"))).toEqual(articleJsonSchema());
  });
});

describe("an article's id", () => {
  it("comes from the URL however it is spelt or tracked, whatever the text", async () => {
    const spellings = [
      "http://www.example.org/a/?b=1&c=2#top",
      "https://EXAMPLE.org/a?utm_source=x&c=2&b=1&fbclid=y&ref=rss",
    ];
    for (const url of spellings)
      expect(await idOf({ url, text: "Edited." })).toBe(await idOf({ url: "https://example.org/a?b=1&c=2" }));
  });

  it("differs where a parameter or a route selects the page", async () => {
    const ends = ["?id=1", "?id=2", "?source=a", "?source=b", "#/1", "#/2"];
    expect(new Set(await Promise.all(ends.map((end) => idOf({ url: `https://example.org/view${end}` })))).size).toBe(
      ends.length,
    );
  });

  it("comes from the text where there is no URL", async () => {
    expect(await idOf({ title: "One", url: "unknown" })).toBe(await idOf({ title: "Other" }));
    expect(await idOf({ text: "Another text." })).not.toBe(await idOf({}));
  });

  it("rests on a canonical URL that has no credentials and is on the web", () => {
    expect(canonicalUrl("https://me:secret@example.org/a?utm_medium=rss")).toBe("https://example.org/a");
    expect(canonicalUrl("javascript:alert(1)")).toBeUndefined();
  });
});

describe("an article's language", () => {
  const french =
    "La tempête a inondé le centre de Calais lundi, et les pompiers ont évacué deux cents habitants. Le port a fermé à midi, parce que la crue avait endommagé deux grues.";

  it.each([
    ["Protesters occupied La Paz.", "en"],
    ["Obama visited Buenos Aires.", "en"],
    ["Zelensky met Scholz in Berlin", "en"],
    ["Troops invade Panama", "en"],
    ["A man detonates a grenade", "en"],
    ["12345", "en"],
    ["Le pont est tombé.", "fr"],
    ["Der Damm brach am Montag", "de"],
    ["La tormenta inundó Madrid el lunes.", "es"],
    ["地震摧毁了这座城市。", "zh"],
    ["የመሬት መንቀጥቀጥ ከተማዋን አወደመ", "am"],
  ])("is found in %s", async (text, language) => {
    expect((await toArticle({ text }, "a")).language).toBe(language);
  });

  it.each(["fr-CA", "FR_fr", "fra", "French"])("is taken from the metadata %s", async (language) => {
    expect((await toArticle({ language, text: "Paris." }, "a")).language).toBe("fr");
  });

  it.each([
    ["es-MX", "es"],
    ["spa", "es"],
    ["ger", "de"],
    ["Français", "fr"],
    ["italiano", "it"],
    ["gsw", "gsw"],
  ])("reads the tag %s as %s", async (language, code) => {
    expect((await toArticle({ language, text: "Paris." }, "a")).language).toBe(code);
  });

  it.each([
    ["pt", "es", "A polícia prendeu dois homens após o assalto a um banco no centro de Lisboa, informou o tribunal."],
    ["ca", undefined, "La policia va detenir dos homes després de l'atracament d'un banc al centre de Girona."],
    ["ca", undefined, "El Govern aprova els pressupostos"],
    ["gl", "es", "A policía detivo onte dous homes tras o atraco a un banco, e os ladróns fuxiron nun coche."],
    ["fr", "fr", "Blessé au dos, il garde la foi : aucun os n'est cassé, et il reprendra le polo."],
    ["es", undefined, "Sánchez convoca elecciones generales"],
    ["it", undefined, "Incendio a Roma, due morti"],
    [
      "es",
      undefined,
      "El grupo presentó ayer en Madrid las canciones «Back to the Start», «Song for You» y «End of the Road and the Sea», ante unas dos mil personas que llenaron la sala.",
    ],
    ["nl", "de", "De politie heeft twee mannen aangehouden na een overval op het kantoor van de bank."],
    ["es", "en-US", "La policía detuvo a dos hombres tras el robo de un banco en el centro de Lima."],
    ["de", "mul", "Der Damm brach am Montag"],
    ["en", "en", "Ana de la Vega visits Playa del Carmen, Isla de Pascua, Rio de Janeiro"],
  ])("is %s, though declared as %s, in %s", async (found, language, text) => {
    expect((await toArticle({ language, text }, "a")).language).toBe(found);
  });

  it("is the text's where a long text contradicts the metadata", async () => {
    expect((await toArticle({ language: "en", text: french }, "a")).language).toBe("fr");
    expect((await toArticle({ language: "de", text: STORY.join(" ") }, "a")).language).toBe("en");
  });

  it("is not English for a report that quotes some", async () => {
    const quote = "The storm was the worst that we have had to deal with";
    for (const [words, language] of [
      [french.repeat(3), "fr"],
      ["地震摧毁了这座城市。".repeat(80), "zh"],
    ]) {
      expect((await toArticle({ text: `${words} "${quote}"` }, "a")).language).toBe(language);
    }
  });

  it("is English for an English report that goes on to quote at length", async () => {
    expect((await toArticle({ text: `${STORY.join(" ")} ${french.repeat(9)}` }, "a")).language).toBe("en");
  });
});

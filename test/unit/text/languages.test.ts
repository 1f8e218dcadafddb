import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../../src/core/language.js";
import { toDocument } from "../../../src/text/document.js";
import { findFurniture } from "../../../src/text/furniture.js";
import { splitWords } from "../../../src/text/words.js";

const furniture = (text, language) =>
  findFurniture(text, undefined, language).map(({ start, end }) => text.slice(start, end));

describe("words", () => {
  it.each([
    ["fr", "L’|usine|qu'|il|n'|a|vue|qu'|aujourd'hui|,|jusqu'|à|3,5|km"],
    ["it", "Un'|ora|dopo|l’|attacco|all'|80|%|dell'|area"],
  ])("keeps an elided word with its apostrophe in %s", (language, cut) => {
    const text = cut.replace(/(['’])\|/g, "$1").replaceAll("|", " ");
    expect(splitWords(text, language).map((word) => word.text)).toEqual(cut.split("|"));
  });

  it("gives a word with loose accents or soft hyphens the form that a dictionary has", () => {
    const words = splitWords("Über\u00adschwem\u00admung".normalize("NFD"), "de");
    expect(words.map(({ form }) => form)).toEqual(["überschwemmung"]);
  });

  it("keeps every word at its index in every language", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", maxLength: 60 }), fc.constantFrom(...LANGUAGES), (text, language) => {
        const { words } = toDocument(`l'${text}`, language);
        expect(words.map(({ start, end }) => `l'${text}`.slice(start, end))).toEqual(words.map((word) => word.text));
      }),
      { seed: 1 },
    );
  });
});

describe("sentences", () => {
  it.each([
    ["es", ["La Sra. Ruiz viajó a EE. UU. el lunes.", "¿Por qué?", "¡Nadie lo sabe!", "«Volverá».", "Eso dijo."]],
    ["es", ["Las tropas salieron de EE.UU.", "El Gral. Díaz cobró 1.500 euros.", "Cayeron al mar.", "Nadie murió."]],
    [
      "fr",
      ["M. Roy a dit : « Nous partons. »", "« Pourquoi ? » a demandé Mme Blanc.", "Quel choc !", "L'usine ferme."],
    ],
    ["de", ["Am 3. März feierte Dr. Roth ihren 60. Geburtstag.", "Die Zahl stieg auf 30.", "Viele gingen."]],
    ["de", ["„Wir bleiben.“", "Das kostet ca. 3 Mio. Euro, z. B. für den 1. FC Köln.", "»Nein.«", "Er ging."]],
    ["de", ["Sie bleibt von Montag, 3. Juni, bis zum 9.", "Danach reist sie ab."]],
    ["it", ["Il dott. Neri cita l'art. 5 della legge n. 40.", "«È finita».", "L'on. Bruni tace."]],
  ])("splits %s: %j", (language, parts) => {
    const text = parts.join(" ");
    expect(toDocument(text, language).sentences.map(({ start, end }) => text.slice(start, end))).toEqual(parts);
  });
});

describe("furniture", () => {
  it.each([
    ["es", "Madrid, 5 mar (Agencia).-"],
    ["es", "CIUDAD DE MÉXICO, 5 de marzo de 2024 (Agencia) -"],
    ["es", "Santiago de Chile.-"],
    ["fr", "Saint-Étienne (Agence) -"],
    ["de", "Frankfurt am Main (agentur/lhe) –"],
    ["de", "Berlin/Wien –"],
    ["de", "Kassel."],
    ["it", "(AGENZIA) - ROMA, 05 MAR -"],
    ["it", "Roma, 5 mar. (agenzia) –"],
  ])("finds the %s dateline %s", (language, dateline) => {
    expect(furniture(`${dateline} Aa bb cc.`, language)).toEqual([dateline]);
  });

  it.each([
    ["es", "Por Ana de la Vega", "Actualizado el 5 de marzo de 2024", "Lea también: Cierra el puerto.", "Publicidad"],
    ["fr", "Par Anne Roy", "Publié le 5 mars 2024 à 10h30", "À lire aussi : Le port ferme.", "Tous droits réservés."],
    ["de", "Von Anna Roth", "Stand: 05.03.2024 10:30 Uhr", "Foto: Wellen treffen die Mole.", "Anzeige"],
    ["it", "di Anna Neri", "martedì 5 marzo 2024", "Leggi anche: Chiude il porto.", "© Riproduzione riservata"],
  ])("finds a byline, a date, a caption and boilerplate in %s", (language, by, date, aside, last) => {
    expect(furniture([by, date, "Aa bb cc.", aside, last].join("\n\n"), language)).toEqual([by, date, aside, last]);
  });

  it.each([
    ["de", "Anna Roth – Ministerin seit 2021 – trat zurück."],
    ["de", "Prof. Roth trat zurück."],
    ["es", "La ONU (Naciones Unidas) envió ayuda."],
    ["fr", "« Nous partons ! »\n\nLe port a fermé."],
    ["fr", "Publié en 2020, le rapport accusait le maire.\n\nLe port a fermé."],
  ])("leaves the %s story %j alone", (language, text) => {
    expect(furniture(text, language)).toEqual([]);
  });
});

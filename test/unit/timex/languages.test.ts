import { expect, it } from "vitest";
import { evidentTimes, intervalOf, offsetOf, saysHowLong } from "../../../src/timex/index.js";
import { resolveMarked, values } from "./support.js";

const spanIn = (marked) => {
  const [start, end] = [marked.indexOf("["), marked.indexOf("]") - 1];
  return [marked.replace(/[[\]]/g, ""), { start, end }];
};

it("puts the day first wherever these languages are published", () => {
  expect(values("[3/4/2023]", "2024-03-07T10:00:00-06:00", "es")).toBe("2023-04-03");
});

it("leaves relative times unresolved with no publication date", () => {
  expect(values("[hier], [le 3 mars], [il y a deux ans]", undefined, "fr")).toBe("XXXX-XX-XX, XXXX-03-03, XXXX");
});

it("gives Argentina southern seasons, and Europe northern ones on summer time too", () => {
  expect(values("[el invierno pasado]", "2024-10-07T10:00:00-03:00", "es")).toBe("2024-WI");
  const summer = intervalOf("2023-SU", "2024-07-01T10:00:00+02:00", undefined, "de");
  expect(new Date(summer.start).toISOString()).toBe("2023-05-31T22:00:00.000Z");
});

it("takes in the words that change a span's value, and leaves out its preposition", () => {
  const texts = (marked, language) => resolveMarked(marked, "2024-03-07", language).map(({ text }) => text);
  expect(texts("desde hace [dos años] y [hasta el lunes]", "es")).toEqual(["hace dos años", "el lunes"]);
  expect(texts("[seit dem 3. März] und vor [zwei Tagen]", "de")).toEqual(["dem 3. März", "vor zwei Tagen"]);
});

it.each([
  ["es", "Murió [dos días] después de la operación", "P2D", { later: true, from: "following" }],
  ["es", "Murió [dos días después] del ataque", "P2D", { later: true, from: "following" }],
  ["es", "[Tres días después], murió", "XXXX-XX-XX", { length: "P3D", later: true, from: "previous" }],
  ["fr", "Il est parti [deux semaines] avant le vote", "P2W", { later: false, from: "following" }],
  ["fr", "[Trois jours plus tôt], il partait", "XXXX-XX-XX", { length: "P3D", later: false, from: "previous" }],
  ["de", "Er starb [zwei Tage] nach der Wahl", "P2D", { later: true, from: "following" }],
  ["de", "Er starb an [Tag 3] der Behandlung", "P3D", { later: true, from: "following" }],
  ["it", "È morto [due giorni] prima del voto", "P2D", { later: false, from: "following" }],
])("counts from an event in %s: %s", (language, marked, value, offset) => {
  const [text, span] = spanIn(marked);
  expect(offsetOf(text, { ...span, value }, language)).toMatchObject(offset);
});

it.each([
  ["es", "llovió durante [tres días]", true],
  ["es", "dimitió tras [tres días]", false],
  ["fr", "en grève depuis [trois jours]", true],
  ["fr", "parti [trois jours] après le vote", false],
  ["de", "streikten [drei Tage] lang", true],
  ["de", "trat nach [drei Tagen] zurück", false],
  ["it", "uno sciopero di [tre giorni]", true],
  ["it", "finirà entro [tre giorni]", false],
])("tells a length that measures from one that places in %s: %s", (language, marked, measures) => {
  expect(saysHowLong(...spanIn(marked), language)).toBe(measures);
});

it.each([
  ["es", "Un hombre de 37 años cayó el miércoles ante 2000 personas.", "el miércoles"],
  ["fr", "Un homme de 37 ans a été élu l'année dernière.", "l'année dernière"],
  ["de", "Der 37 Jahre alte Mann stürzte am 3. März.", "3. März"],
  ["it", "Un uomo di 37 anni è caduto lunedì.", "lunedì"],
])("finds the evident time and not the age in %s", (language, text, time) => {
  expect(evidentTimes(text, language).map(({ start, end }) => text.slice(start, end))).toEqual([time]);
});

it.each([
  ["fr", "Il est parti avant-hier.", "avant-hier"],
  ["fr", "Le vote est après-demain.", "après-demain"],
  ["es", "Llegó antes de ayer.", "antes de ayer"],
  ["es", "Suman 412 en lo que va del año.", "lo que va del año"],
  ["it", "È arrivato ieri l'altro.", "ieri l'altro"],
  ["it", "Sfilano il primo maggio.", "primo maggio"],
  ["de", "Es war am Tag der Deutschen Einheit.", "Tag der Deutschen Einheit"],
])("finds the whole of a time whose part means another in %s: %s", (language, text, time) => {
  expect(evidentTimes(text, language).map(({ start, end }) => text.slice(start, end))).toContain(time);
});

it.each([
  ["fr", "dans [le 15e] arrondissement"],
  ["it", "in via XX [Settembre]"],
  ["es", "el club [25 de Mayo] ganó"],
  ["es", "marcó en el segundo [tiempo]"],
  ["de", "am [Tag] des Unfalls"],
])("gives no date in %s to %s", (language, marked) => {
  expect(values(marked, "2026-10-14", language)).toBe("");
});

it.each([
  ["fr", "Il partira. {Mi-septembre}, une grève avait éclaté.", "2026-09 MID"],
  ["es", "En {marzo} la empresa cerró.", "2026-03"],
  ["de", "Im {März} wurde er verhaftet.", "2026-03"],
  ["it", "A {marzo} era stato arrestato.", "2026-03"],
  ["es", "En {marzo} empieza el juicio que pidió.", "2027-03"],
  ["es", "En {marzo}, anunció el juez, empezará.", "2027-03"],
  ["de", "Für {März} wurde ein Streik angekündigt.", "2027-03"],
])("gives a time that opens its sentence the tense of the main verb in %s: %s", (language, marked, value) => {
  expect(values(marked, "2026-10-14", language)).toBe(value);
});

it("joins no stray article to a time", () => {
  expect(resolveMarked("[ieri sera] [il] ministro", "2026-10-14", "it").map(({ text }) => text)).toEqual(["ieri sera"]);
});

it.each([
  ["es", "[la semana antepasada]", "2026-W40"],
  ["de", "am [Stefanitag]", "2025-12-26"],
])("reads the regional wording in %s of %s", (language, marked, value) => {
  expect(values(marked, "2026-10-14", language)).toBe(value);
});

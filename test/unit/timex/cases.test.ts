import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { durationRange, intervalOf, publicationInterval, resolveTimes } from "../../../src/timex/index.js";
import { found } from "./support.js";

const cases = readFileSync(new URL("../../cases/times.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter((example) => example.expect.length > 0);

function directionOf(value, published) {
  const [time, day] = [intervalOf(value, published), publicationInterval(published)];
  if (!time || time.end <= day.start) return "past";
  return time.start >= day.end ? "future" : "present";
}

it.each(cases)("gives the values in $text from its spans and directions", ({ text, published, expect: times }) => {
  let end = 0;
  const spans = times.map((time) => {
    const start = text.indexOf(time.text, end);
    end = start + time.text.length;
    return found(start, end, directionOf(time.value, published));
  });
  const resolved = resolveTimes(text, spans, published);
  expect(resolved.map(({ start, end, type, value }) => ({ text: text.slice(start, end), type, value }))).toEqual(times);
});

const NUMBERS = "0 3 12 31 99 2020 0000 9999 99999999999999999999999 1.5 4:35 25:61 1/2/03 GMT - ,";
const TIME_WORDS = {
  en: `the a last next of to and at on every early than more ago later before after half 3rd 999th second day weeks month
    years century weekend quarter May Friday night noon pm winter Easter today BC period`,
  es: `el las un pasado próximo de al y menos cada finales hace después media 3º segundo día horas semanas mes años siglo XX
    trimestre mayo viernes noche mañana invierno Pascua hoy mil`,
  fr: `le un dernier prochain de à et moins quart tous fin après demi 3e 99h99 jour heures mois ans siècle XXe mai vendredi
    nuit minuit hiver Pâques hier dans cent`,
  de: `der ein letzten nächsten des bis und um vor nach halb Viertel 3. 99.99. Tag Uhr Wochen Jahren Jahrhundert Mai Freitag
    Nacht zum Morgen Winter Ostern heute später tausend 90er`,
  it: `il le un scorso prossimo di alle e meno ogni fine fa dopo prima mezzo 3° giorno ore mese anni secolo XX maggio venerdì
    notte inverno Pasqua oggi tra mille Novecento`,
};

it.each(Object.keys(TIME_WORDS))(
  "gives well-formed values in ordered spans for any jumble of words in %s",
  (language) => {
    const words = `${NUMBERS} ${TIME_WORDS[language]}`.split(/\s+/);
    const phrases = fc.array(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 }), { maxLength: 4 });
    const published = fc.constantFrom(undefined, "2024-03-07T10:00:00-05:00", "0001-01-01", "9999-12-31", "never");
    const property = fc.property(phrases, published, (phrases, published) => {
      let text = "";
      const spans = phrases.map((phrase) => {
        const start = text.length;
        text += `${phrase.join(" ")} `;
        return found(start, text.length - 1);
      });
      let end = 0;
      for (const time of resolveTimes(text, spans, published, language)) {
        expect(time.start >= end && time.end > time.start).toBe(true);
        end = time.end;
        expect(time.value).toMatch(
          /^(?:\w+_REF|P[\dX.A-Z]+|(?:BC)?[\dX]{1,4}(?:-[\dA-Z]{1,3}){0,2}(?:T[\dA-Z:+-]+)?)$/,
        );
        const { start = 0, end: last = 1 } = intervalOf(time.value, published, time.mod) ?? {};
        const { min = 0, max = 0 } = durationRange(time.value, time.mod) ?? {};
        expect(start < last && min <= max).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 250 });
  },
);

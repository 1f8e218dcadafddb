import { countries } from "countries-list";
import { capitalised } from "../src/core/capitalised.js";
import { CAPITALISED, type StandIns } from "../src/encoder/stand-ins.js";
import type { AnnotatedDocument } from "../src/eval/corpora/annotated.js";
import { indexAt, splitWords } from "../src/text/words.js";

/** A woman's, a man's, a family's, a town's and a firm's name. */
const NAME = "Morgan";
const COUNTRY = "Portugal";
const NATIONALITY = "Portuguese";
const NATIONALITY_ENDINGS = ["n", "an", "ian", "ese"];
const IRREGULAR_NATIONALITIES =
  `Afghan American Bahraini Bangladeshi Belgian British Burmese Congolese Cypriot Czech Danish Dutch Emirati Filipino Finnish French German
  Greek Honduran Iraqi Irish Israeli Kazakh Kuwaiti Lebanese Nepali Norwegian Omani Pakistani
  Palestinian Panamanian Peruvian Polish Qatari Saudi Slovak Somali Spanish Swedish Swiss Thai Turkish Uzbek Yemeni`.split(
    /\s+/,
  );
/** "Her" may be "him" or "his", so both are read as it. */
const GENDERED: Readonly<Record<string, string>> = {
  he: "she",
  him: "her",
  his: "her",
  hers: "her",
  himself: "herself",
  mr: "ms",
  mrs: "ms",
  man: "woman",
  men: "women",
  spokesman: "spokeswoman",
  chairwoman: "chairman",
};
/** A name that is met more rarely than this is read as an unknown one will be. */
const FEWEST_USES = 3;

interface Uses {
  /** In lower case, or labelled as an event or in a time, as "Sept" is. */
  ordinary: number;
  person: number;
  /** Capitalised, in text whose names are labelled, and no person's name. */
  other: number;
}

/** A word is known unless these documents use it mostly for people. */
export function standInsFrom(documents: readonly AnnotatedDocument[]): StandIns {
  const uses = new Map<string, Uses>();
  for (const { text, spans, words } of documents) {
    const names = spans?.entity?.toSorted((a, b) => a.start - b.start);
    const meant = [...(spans?.time ?? []), ...(words?.eventive ?? []).filter(({ label }) => label === "event")];
    for (const word of splitWords(text)) {
      const key = word.text.toLowerCase();
      const own = uses.get(key) ?? { ordinary: 0, person: 0, other: 0 };
      uses.set(key, own);
      if (key === word.text || meant.some(({ start, end }) => start <= word.start && word.start < end)) own.ordinary++;
      else if (names && CAPITALISED.test(word.text)) {
        const name = names[indexAt(names, word.start)];
        own[name?.label === "person" && name.start <= word.start ? "person" : "other"]++;
      }
    }
  }
  const known = [...uses]
    .filter(([word]) => CAPITALISED.test(capitalised(word)))
    .filter(
      ([, { ordinary, person, other }]) => (ordinary > 0 || other >= FEWEST_USES) && ordinary + other > 2 * person,
    )
    .map(([word]) => word);
  const countryNames = Object.values(countries).flatMap(({ name }) => (CAPITALISED.test(name) ? [name] : []));
  // Most of these forms are no word, and are never met.
  const regular = countryNames
    .flatMap((country) => [country, country.replace(/[aeoy]$/, "")])
    .flatMap((stem) => NATIONALITY_ENDINGS.map((ending) => stem + ending));
  const replaced = [
    ...[...regular, ...IRREGULAR_NATIONALITIES].map((nationality) => [nationality, NATIONALITY]),
    ...Object.entries(GENDERED).flatMap((pair) => [pair, pair.map(capitalised)]),
    ...countryNames.map((country) => [country, COUNTRY]),
  ];
  return { replaced: Object.fromEntries(replaced), name: NAME, known: known.sort().join(" ") };
}

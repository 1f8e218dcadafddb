import type { ArticleSpec, EventSpec } from "./analyses.js";

// Each is the text, then its words for: the earthquake, the town, the country, the deaths, the dead, and a body.
const TELLINGS = {
  en: "A magnitude 6.1 earthquake shook Naples, Italy, and killed 12 people, the Ministry of Health said.|earthquake|Naples|Italy|killed|12 people|Ministry of Health",
  es: "Un terremoto de magnitud 6,1 sacudió Nápoles, en Italia, y murieron doce vecinos, según el Ministerio de Sanidad.|terremoto|Nápoles|Italia|murieron|doce vecinos|Ministerio de Sanidad",
  fr: "Un séisme de magnitude 6,1 a frappé Naples, en Italie, et a tué 12 habitants, selon le ministère de la Santé.|séisme|Naples|Italie|tué|12 habitants|ministère de la Santé",
  de: "Ein Erdbeben der Stärke 6,1 hat Neapel in Italien erschüttert, zwölf Bewohner starben laut Gesundheitsministerium.|Erdbeben|Neapel|Italien|starben|zwölf Bewohner|Gesundheitsministerium",
  it: "Un sisma di magnitudo 6,1 ha colpito Napoli, in Italia, e ha ucciso 12 residenti, dice il ministero della Salute.|sisma|Napoli|Italia|ucciso|12 residenti|ministero della Salute",
};

export type Told = keyof typeof TELLINGS;
export const TOLD_IN = Object.keys(TELLINGS) as Told[];

/** One earthquake and the deaths that it caused, as an outlet in `language` tells it. Its id is the language. */
export function naplesQuake(language: Told, quake: EventSpec = {}, article: Partial<ArticleSpec> = {}): ArticleSpec {
  const [text = "", word = "", place = "", country = "", died = "", dead, body = ""] = TELLINGS[language].split("|");
  return {
    id: language,
    language,
    model: language === "en" ? "english" : "multilingual",
    text,
    entities: { [place]: "place", [country]: "place", [body]: "organization" },
    triggers: {
      [word]: { type: "Disaster.Earthquake", place, on: "2024-03-04", ...quake },
      [died]: { type: "Life.Die", patient: dead, quantity: dead },
    },
    links: [`${word} causes ${died}`],
    ...article,
  };
}

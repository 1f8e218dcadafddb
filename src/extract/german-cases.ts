import { alternatives, oneOf } from "../text/one-of.js";
import { isDativePlural } from "./lexicons/de.js";
import { de } from "./wording/de.js";

/** Adjectives in lower case, and their noun. */
const PLAIN_PHRASE = /^((?:\p{Ll}+ )*)(\p{Lu}[\p{L}-]*)$/u;
const ENDING = /(?<=\p{L}{3})e[mnrs]?(?= )/gu;
/** Adverbs and numbers that only look declined, and "kein", which is declined as an article. */
const NO_ADJECTIVE = /(?:^| )(?:sieben|immer|wieder|weiter|weniger|\p{L}+weise|kein\p{L}*) /u;
const NEUTER = new RegExp(
  `(?:${alternatives(`
    feuer beben unglück wetter gewitter wasser attentat massaker gefecht verbrechen verbot gesetz urteil verfahren gespräch
    treffen abkommen angebot ergebnis ereignis geständnis spiel rennen turnier finale leck chaos manöver projekt ende
    minus plus ment tum ium`)})$`,
);
const GENITIVE = oneOf("des (?:s?ein|ihr|unser)es");
const MASCULINE_OR_NEUTER = oneOf("de[ms] das (?:s?ein|ihr|unser|dies)e[ms] einen am beim im vom zum");
/** These come before a feminine noun, or a plural that ends in "n". */
const FEMININE_OR_PLURAL = oneOf("die der zur (?:s?ein|ihr|unser|dies)er?");

/**
 * A noun phrase as a headline has it, in the nominative and with no article: "einem schweren Unfall" is "schwerer
 * Unfall". Any but the plainest phrase is left as it is.
 * @param before The word before it, which may hold its article, as "zum" does.
 */
export function inNominative(phrase: string, before: string): string {
  const own = de.nouns.determiner.exec(phrase)?.[0] ?? "";
  const [, adjectives = "", declined] = PLAIN_PHRASE.exec(phrase.slice(own.length)) ?? [];
  if (declined === undefined || NO_ADJECTIVE.test(adjectives)) return phrase;
  const article = own.trim().toLowerCase() || before;
  const noun = undeclined(declined, article);
  const ending = adjectives.match(ENDING)?.at(-1);
  // After "ein", and with neither article nor preposition, these endings are the nominative's already.
  if ((ending === "er" || ending === "es") && (own !== "" || !de.nouns.oblique.test(before))) return adjectives + noun;
  const isNeuter = article === "das" || ending === "es" || NEUTER.test(noun.toLowerCase());
  return (
    adjectives.replace(ENDING, isFeminineOrPlural(article, ending, declined) ? "e" : isNeuter ? "es" : "er") + noun
  );
}

function undeclined(noun: string, article: string): string {
  if (GENITIVE.test(article)) return noun.replace(/(?<=nis)ses$|(?<![Ee]nd|[Ff]inal)es$|(?<![sou])s$|(?<=au)s$/, "");
  return isDativePlural(noun.toLowerCase()) ? noun.slice(0, -1) : noun;
}

function isFeminineOrPlural(article: string, ending: string | undefined, noun: string): boolean {
  if (MASCULINE_OR_NEUTER.test(article) || ending === "em" || ending === "es") return false;
  if (ending === "e") return article !== "der";
  // What is left is a masculine accusative or a plural: "den schweren Unfall", "den schweren Unfällen".
  return ending === "er" || FEMININE_OR_PLURAL.test(article) || /(?:e[lr]?n|aus|ks)$/.test(noun);
}

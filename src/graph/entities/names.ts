import type { EntityType } from "../../core/vocabulary.js";
import { anyOf, forEachLanguage } from "../wording/languages.js";
import { foldedWords, isFunctionWord, stems } from "../words.js";
import { BODIES } from "./bodies.js";

const COMPANY_SUFFIX = /(?<=\S) (?:inc|incorporated|ltd|limited|plc|llc|corp|corporation|co|gmbh|ag|sa)$/;
const REGION_WORD = / (?:state|province|region|prefecture|oblast|governorate|county|department)$/;
const REGION_OF =
  /^(?:provin[cz]\p{L}*|r[eé]gi[oó]ne?|estado|[eé]tat|(?:bundes)?staa?to?|pr[eéä]fe[ckt]tur[ae]?|[oó]blast|[ck]ant[oó]ne?|d[eé]parte?a?mento?|gou?[bv]erna\p{L}+|comunidad(?: autónoma)?) (?:(?:de(?: la|ll[ao]|l)?|d[iu]|des) |(?:d|de l|dell)['’])?(?=\p{L})/iu;
/** A name keeps its little words in any language, and they do not tell it from another. */
const PARTICLES = new Set(
  "al d da das de degli dei del dell della den der des di dos du e el et l la las le les los und van von y zu".split(
    " ",
  ),
);

const namingIn = forEachLanguage(({ titles, definiteArticles }, language) => ({
  titles: new RegExp(`^(?:(?:${titles.split(/,\s+/).join("|")})\\.?\\s+)+`, "iu"),
  article: new RegExp(`^${anyOf(definiteArticles)}(?=\\S)`, "iu"),
  bodies: new Map(
    Object.entries(BODIES).flatMap(([name, others]) =>
      [others.en, others[language]].flatMap((some) => some?.split("/") ?? []).map((other) => [nameKey(other), name]),
    ),
  ),
}));

/** A name without article, possessive or, for a person, titles. A well-known body gets its English name. */
export function plainName(name: string, type: EntityType, language: string): string {
  const { titles, bodies } = namingIn(language);
  const spaced = name.replace(/\s+/g, " ");
  // An article with a capital may belong to the name, as in "El País".
  const bare = (/^\p{Ll}/u.test(spaced) ? withoutArticle(spaced, language) : spaced).replace(/['’]s?$/, "").trim();
  if (type === "person") return bare.replace(titles, "") || name;
  // English has "Who" and "Un" as names; the others write "Onu" and "Nato".
  const known = language === "en" ? (acronymIn(bare) ?? "") : withoutArticle(bare, language);
  return (bodies.get(nameKey(known)) ?? bare) || name;
}

export function withoutArticle(name: string, language: string): string {
  return name.replace(namingIn(language).article, "");
}

/** What the spellings of one name have in common. */
export function nameKey(name: string): string {
  const words = foldedWords(name.replace(/(?<=(?<![\p{L}\p{N}])\p{L})\.|['’]/gu, "").replace(/&/g, " and "));
  const key = words
    .join(" ")
    .replace(/^the (?=\S)/, "")
    .replace(COMPANY_SUFFIX, "")
    .replace(/isation\b/g, "ization");
  return key || name;
}

/** The same for "Osaka", "Osaka Prefecture" and "préfecture d'Osaka". */
export function regionKey(name: string): string {
  return nameKey(name.replace(REGION_OF, "")).replace(REGION_WORD, "");
}

/** The stems that tell a name from others. */
export function nameStems(name: string): string[] {
  return stems(withoutParticles(foldedWords(name)).join(" "));
}

/** Whether this key of a person's name is a surname alone, such as "okafor" or "von der leyen". */
export function isSurname(key: string): boolean {
  const words = key.split(" ");
  // "Al Gore" is a full name.
  return words.length === 1 || (words[0] !== "al" && withoutParticles(words.slice(0, -1)).length === 0);
}

/** The letters of a name that is written as an acronym. */
export function acronymIn(name: string): string | undefined {
  const letters = name.replaceAll(".", "");
  return /^\p{Lu}{2,8}$/u.test(letters) ? letters : undefined;
}

/** Whether `acronym` is made of the initials of `name`, with or without its little words. */
export function abbreviates(acronym: string, name: string): boolean {
  const words = foldedWords(name.replace(/['’]s\b/g, ""));
  const main = words.filter((word) => !isFunctionWord(word));
  const initials = (of: readonly string[]): string => of.map((word) => word[0]).join("");
  return [words, main, withoutParticles(words)].map(initials).includes(acronym.toLowerCase());
}

function withoutParticles(words: readonly string[]): string[] {
  return words.filter((word) => !PARTICLES.has(word));
}

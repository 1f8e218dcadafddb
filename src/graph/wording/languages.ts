import { type ByLanguage, LANGUAGES, type Language } from "../../core/language.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { fr } from "./fr.js";
import { it } from "./it.js";
import type { Wording } from "./wording.js";

const WORDINGS: ByLanguage<Wording> = { en, es, fr, de, it };

/** Gives, for an article's language, what `make` makes of its wording. That is made once, when first wanted. */
export function forEachLanguage<T>(make: (wording: Wording, language: Language) => T): (language: string) => T {
  const made = new Map<Language, T>();
  return (wanted) => {
    const language = LANGUAGES.find((known) => known === wanted) ?? "en";
    const own = made.get(language) ?? make(WORDINGS[language], language);
    made.set(language, own);
    return own;
  };
}

export function listOf(words: string): string[] {
  return words.split(/\s+/);
}

/** Matches one of the words with the space after it, which an elided word lacks. */
export function anyOf(words: string): string {
  const patterns = listOf(words).map((word) => (word.endsWith("'") ? word.replace("'", "['’]") : `${word} `));
  return `(?:${patterns.join("|")})`;
}

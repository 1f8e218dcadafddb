/** The languages whose wording the rules know. */
export const LANGUAGES = ["en", "es", "fr", "de", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One value for each language, such as its word lists. */
export type ByLanguage<T> = Readonly<Record<Language, T>>;

/** A user's model may read any other language. English rules then stand in, and seldom match. */
export function knownLanguage(language: string): Language {
  return LANGUAGES.find((known) => known === language) ?? "en";
}

export function inLanguage<T>(table: ByLanguage<T>, language: string): T {
  return table[knownLanguage(language)];
}

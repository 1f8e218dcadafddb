import { type ByLanguage, inLanguage } from "../core/language.js";
import { GERMAN } from "./de/index.js";
import { ENGLISH } from "./en/index.js";
import { SPANISH } from "./es/index.js";
import { FRENCH } from "./fr/index.js";
import { ITALIAN } from "./it/index.js";
import type { Wording } from "./wording.js";

const WORDINGS: ByLanguage<Wording> = { en: ENGLISH, es: SPANISH, fr: FRENCH, de: GERMAN, it: ITALIAN };

export function wordingOf(language: string): Wording {
  return inLanguage(WORDINGS, language);
}

import { type ByLanguage, inLanguage } from "../../core/language.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { fr } from "./fr.js";
import { it } from "./it.js";
import type { TextWording } from "./text-wording.js";

const WORDINGS: ByLanguage<TextWording> = { en, es, fr, de, it };

export function textWording(language: string): TextWording {
  return inLanguage(WORDINGS, language);
}

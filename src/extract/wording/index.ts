import { type ByLanguage, inLanguage } from "../../core/language.js";
import type { Document } from "../../text/document.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { fr } from "./fr.js";
import { it } from "./it.js";
import type { Wording } from "./wording.js";

const WORDINGS: ByLanguage<Wording> = { en, es, fr, de, it };

export function wordingOf({ language }: Pick<Document, "language">): Wording {
  return inLanguage(WORDINGS, language);
}

import { eld } from "eld/small";
import { LANGUAGES } from "../core/language.js";

const DETECTABLE = Object.values(eld.info().Languages);
const englishNames = new Intl.DisplayNames("en", { type: "language" });
const CODES_BY_NAME = new Map([
  ...DETECTABLE.map((code) => [englishNames.of(code)?.toLowerCase(), code] as const),
  ...LANGUAGES.map(
    (code) => [new Intl.DisplayNames(code, { type: "language" }).of(code)?.toLowerCase(), code] as const,
  ),
]);
/** Undetermined, several, or none. */
const NO_LANGUAGE = /^(?:und|mul|mis|zxx)$/;

/** By the language that the detector takes them for: neighbours that it does not know, with words that give them away. */
const LOOKALIKES: Readonly<Record<string, { readonly code: string; readonly words: RegExp }>> = {
  es: {
    code: "gl",
    words:
      /(?<!\p{L})(?:[dnc]?unha|[dn]un|dous|dúas|os|do|nas?|polas?|coas?|onte|hoxe|xa|tamén|máis|aos?|dixo|despois|foi|foron)(?!\p{L})/gu,
  },
  de: {
    code: "lb",
    words: /(?<!\p{L})(?:huet|hunn|ass|sinn|gouf(?:en)?|vun|fir|wéi|datt|engem|eng|gëtt|ginn)(?!\p{L})/gu,
  },
};
const LEAST_GIVEAWAYS = 3;

/** The detector reads no more than this of a text. */
const SAMPLE = 350;
const FEW_LETTERS = 60;
/** A lead in the detector's score that names and loan words seldom produce. */
const CLEAR_LEAD = 0.1;
const LEAST_COMMON_WORDS = 3;
const WIDESPREAD = new Set(["de", "es", "fr", "it", "nl", "pt"]);

/** `en` for `en-GB`, `en_US`, `eng` and `English`; `es` for `español` too. */
function codeOf(declared: string): string | undefined {
  const name = declared.trim().toLowerCase();
  const primary = /^[a-z]{2,3}(?!\p{L})/u.exec(name)?.[0];
  if (primary === undefined || NO_LANGUAGE.test(primary)) return CODES_BY_NAME.get(name);
  return new Intl.Locale(primary).language;
}

interface Detection {
  readonly language: string;
  /** How far the best language's score is above another's. */
  leadOver(other: string): number;
}

function detect(text: string): Detection {
  const result = eld.detect(text);
  const scores = result.getScores();
  return { language: result.language, leadOver: (other) => (scores[result.language] ?? 0) - (scores[other] ?? 0) };
}

/** Pieces from all over the text, so that one quotation or list of names does not decide. */
function sampleOf(text: string): string {
  if (text.length <= SAMPLE) return text;
  const starts = [0, 0.25, 0.5, 0.75].map((share) => Math.floor(share * text.length));
  return starts.map((start) => text.slice(start, start + SAMPLE / 4)).join(" ");
}

function isMostlyLatin(text: string): boolean {
  return (text.match(/\p{Script=Latin}/gu)?.length ?? 0) * 2 >= (text.match(/\p{L}/gu)?.length ?? 0);
}

/** Foreign names make a short English text look foreign, so its other words must look foreign too. */
function isPlainlyNotEnglish(text: string, whole: Detection): boolean {
  // In a few plain letters, some language among sixty often scores well by chance.
  const isLikely = WIDESPREAD.has(whole.language) || (whole.language === "ca" && text.split(" ").length > 3);
  if (text.length < FEW_LETTERS && !isLikely && !/[À-ž]/.test(text)) return false;
  const common = text.match(/(?<![\p{L}'’-])\p{Ll}[\p{L}'’-]*/gu) ?? [];
  const withoutNames = detect(common.join(" "));
  if (text.length >= FEW_LETTERS && withoutNames.language === whole.language) return true;
  const lead = whole.leadOver("en");
  if (lead < CLEAR_LEAD) return false;
  const agrees = withoutNames.language === whole.language && common.length >= LEAST_COMMON_WORDS;
  return (
    withoutNames.leadOver("en") >= CLEAR_LEAD / (agrees ? 2 : 1) ||
    (lead >= 2 * CLEAR_LEAD && withoutNames.language !== "en")
  );
}

/** @param mayOverrule Whether the text may contradict the declared language. */
export function detectLanguage(text: string, declared: string | undefined, mayOverrule: boolean): string {
  const language = knownLanguageOf(text, declared, mayOverrule);
  const lookalike = LOOKALIKES[language];
  const giveaways = new Set(lookalike && text.slice(0, 2 * SAMPLE).match(lookalike.words));
  return lookalike && giveaways.size >= LEAST_GIVEAWAYS ? lookalike.code : language;
}

function knownLanguageOf(text: string, declared: string | undefined, mayOverrule: boolean): string {
  const code = declared === undefined ? undefined : codeOf(declared);
  if (code !== undefined && (!mayOverrule || !DETECTABLE.includes(code))) return code;
  const sample = sampleOf(text);
  const found = detect(sample);
  if (code !== undefined && found.leadOver(code) < CLEAR_LEAD) return code;
  // An English report may go on to give an interview in its original language.
  if (found.language === "en" || (text.length > SAMPLE && detect(text).language === "en")) return "en";
  if (!isMostlyLatin(sample)) return found.language || "und";
  return isPlainlyNotEnglish(sample, found) ? found.language : (code ?? "en");
}

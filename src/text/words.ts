import type { Span } from "../core/article.js";
import { textWording } from "./wording/index.js";

export interface Word extends Span {
  readonly text: string;
  /** In lower case, with a plain apostrophe. */
  readonly form: string;
}

const WORD = new RegExp(
  [
    /https?:\/\/\S*[^\s.,;:!?)"'”’]/u, // a URL, whose parts are not prose
    /(?:\p{L}\.){2,}/u, // U.S., p.m.
    /\d+(?:[.,:]\d+)+/u, // 3.15, 1,000, 4:35
    /(?<=[\p{L}.])['’](?:s|t|d|m|ll|re|ve)\b/u,
    /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*/u,
    /``|''|--+|\.{2,}/u,
    /[^\s\p{Cc}\p{Cf}]/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

/** Words and punctuation marks. A hyphen stands alone, since "48-hour" and "flood-hit" hold a time and an event. */
export function splitWords(text: string, language = "en"): Word[] {
  const { elision } = textWording(language);
  const pattern = elision ? new RegExp(`${elision.source}|${WORD.source}`, WORD.flags) : WORD;
  return Array.from(text.matchAll(pattern), ({ 0: word, index }) => ({
    text: word,
    form: (language === "en" ? word : composed(word)).toLowerCase().replace("’", "'"),
    start: index,
    end: index + word.length,
  }));
}

/** As a dictionary spells it: accents joined to their letters, and no soft hyphens. */
function composed(word: string): string {
  return word.normalize("NFC").replaceAll("\u00ad", "");
}

/** The index of the first span that ends after `offset`, among spans in text order. */
export function indexAt(spans: readonly Span[], offset: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as Span).end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

import type { Span } from "../core/article.js";
import type { TimeType } from "../core/vocabulary.js";
import { wordingOf } from "./wordings.js";

/** The times that need no model to find. They may overlap each other, and are in no order. */
export function evidentTimes(text: string, language = "en"): (Span & { readonly type: TimeType })[] {
  return wordingOf(language).evident.flatMap(([type, pattern]) =>
    [...text.matchAll(pattern)].map(({ index, 0: words }) => ({ start: index, end: index + words.length, type })),
  );
}

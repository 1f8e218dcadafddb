import type { TimeType } from "../../core/vocabulary.js";
import type { Wording } from "../wording.js";

// Patterns over text as it is written. `\b` knows no accented letters, so these mark the edges of words themselves.

const [START, END] = ["(?<![\\p{L}\\d])", "(?![\\p{L}\\d])"];

const NUMERIC_DATE = "[0-3]?\\d(?:/[01]?\\d/(?:19|20)?|\\.[01]?\\d\\.(?:19|20))\\d\\d(?![./]\\d)";

/** A language's evident times, with the day-first numeric date that all of them have. */
export function evidently(...patterns: readonly (readonly [TimeType, string])[]): Wording["evident"] {
  return [...patterns, ["DATE", NUMERIC_DATE] as const].map(([type, pattern]) => [
    type,
    new RegExp(`(?<![.,/-])${START}(?:${pattern})${END}`, "gu"),
  ]);
}

/** One of the verbs, in the first few words of a text and before any other clause. A comma and a verb open an aside. */
export function firstVerb(verbs: string): RegExp {
  const word = "(?!(?:qu[ei]|qu['’]\\S+|quien|dont|où|donde|che|cui|dove|[ye]|et) )[^\\s,.;:]+ ";
  return new RegExp(`^(?:, ${word}| )(?:${word}){0,4}(?:${verbs})${END}`, "u");
}

/** Any of the words, at the start of a text. */
export function firstWords(words: string): RegExp {
  return new RegExp(`^(?:${words})(?:\\s+|(?<=['’]))`, "iu");
}

/** Any of the words, after a space at the end of a text. */
export function lastWords(words: string): RegExp {
  return new RegExp(`\\s(?:${words})$`, "iu");
}

/** Any of the words, at the end of the text before a span. */
export function wordsBefore(words: string): RegExp {
  return new RegExp(`${START}(?:${words})(?:[ -]|(?<=['’]))$`, "iu");
}

/** Any of the words, at the start of the text after a span. */
export function wordsAfter(words: string): RegExp {
  return new RegExp(`^[ -](?:${words})${END}`, "iu");
}

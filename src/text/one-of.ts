/** Matches a whole word that is in a list of words, or of patterns, set apart by white space. */
export function oneOf(list: string): RegExp {
  return new RegExp(`^(?:${alternatives(list)})$`, "u");
}

/** Matches a text that holds one of these words or patterns, in any case. */
export function holding(list: string): RegExp {
  return new RegExp(String.raw`(?<!\p{L})(?:${alternatives(list)})(?!(?<=\p{L})\p{L})`, "iu");
}

/** The words or patterns of a list, for use inside a larger pattern. "_" stands for a space. */
export function alternatives(list: string): string {
  return list.trim().split(/\s+/).join("|").replaceAll("_", " ");
}

/** For what a language lacks. */
export const NONE: RegExp = /(?!)/;

/** Matches a whole word that is in a list of words, or of patterns, set apart by white space. */
export function oneOf(list: string): RegExp {
  return new RegExp(`^(?:${list.trim().split(/\s+/).join("|")})$`, "u");
}

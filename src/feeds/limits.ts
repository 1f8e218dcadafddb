/** Input beyond these is refused. */
export const LIMITS = {
  /** One article's text. */
  textCharacters: 1_000_000,
  /** One line of JSON Lines, or one row of CSV. Their files may be of any size. */
  recordCharacters: 16_000_000,
  /** A JSON file, which is read whole. */
  jsonCharacters: 128_000_000,
  /** A feed, page, Markdown or TimeML file. */
  documentCharacters: 32_000_000,
  /** A response, after decompression. */
  downloadBytes: 32_000_000,
  htmlElements: 100_000,
  htmlDepth: 256,
  redirects: 10,
} as const;

export function overLimit(what: string, limit: number, unit: string): string {
  return `${what} is over the limit of ${limit.toLocaleString("en-US")} ${unit}.`;
}

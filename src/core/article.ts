/** JavaScript string indices into an article's text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** An event that the user marked in the text. */
export interface GivenEvent extends Span {
  readonly id: string;
}

export interface Article {
  /** The id given, or else derived from the canonical URL, or else from the text. */
  readonly id: string;
  readonly text: string;
  readonly url?: string;
  readonly source?: string;
  readonly title?: string;
  /** ISO 8601: a bare date, or a date and time in the publisher's UTC offset (UTC where it has none). */
  readonly published?: string;
  /** When the publisher last changed it, spelt like `published`. */
  readonly updated?: string;
  /** ISO 639-1 where there is such a code, from the metadata or else from the text. */
  readonly language: string;
  /** The text is a feed's summary, because the full article could not be had. */
  readonly partial?: boolean;
  /** When present, these are the article's events and no others are looked for. */
  readonly events?: readonly GivenEvent[];
}

/** What is remembered of an item. Apart from `id`, its strings are hashes. */
export interface SeenItem {
  /** Its article's id. */
  readonly id: string;
  /** Changes whenever its article may have. */
  readonly version: string;
  /** The id that its link gives. It differs from `id` where other items have the same link. */
  readonly link?: string;
  readonly text: string;
  /** Its GUID and date together, since GUIDs repeat. */
  readonly guid?: string;
  /** Its headline and date together. */
  readonly heading?: string;
  /** How often its page has failed for a passing reason, while it is still worth another try. */
  readonly pageFailures?: number;
}

/** All that polling remembers of one feed. It is plain JSON, and its times are ISO 8601. */
export interface FeedState {
  readonly nextDue: string;
  /** Failed polls since the last success. */
  readonly failures: number;
  readonly lastSuccess?: string;
  /** The latest failure, kept after the feed recovers. */
  readonly lastError?: { readonly at: string; readonly message: string };
  readonly title?: string;
  readonly etag?: string;
  readonly lastModified?: string;
  /** Answers of "304 Not Modified" since the feed was last sent in full. */
  readonly notModified?: number;
  /** The feed's present items, then those that left it most recently. */
  readonly seen?: readonly SeenItem[];
}

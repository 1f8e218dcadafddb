import type { TimeBounds } from "../core/analysis.js";
import type { Span } from "../core/article.js";
import type { CausalRelation, Stance } from "../core/relations.js";
import type { DurationUnit, EntityType, Factuality } from "../core/vocabulary.js";

// Every answer is plain JSON: times are ISO strings, and what is not known is null.

export interface ArticleRef {
  readonly id: string;
  /** That of its headline and quotes. */
  readonly language: string;
  readonly title: string | null;
  readonly source: string | null;
  readonly url: string | null;
  /** In the publisher's UTC offset, so that its first ten characters are the publisher's day. */
  readonly published: string | null;
  /** The id of the article that it reprints. A reprint is no independent source. */
  readonly reprintOf: string | null;
}

export interface Citation {
  readonly article: ArticleRef;
  readonly quote: string;
  /** Who says so, where the article attributes it. */
  readonly speaker: string | null;
}

/** One article's words for an event. `start` and `end` index the article's text. */
export interface Report extends Citation, Span {
  readonly mention: string;
  readonly text: string;
  readonly factuality: Factuality;
  readonly timeText: string | null;
  /** Why the event's bounds do not follow this report's date. */
  readonly timeRejected: string | null;
  readonly quantities: readonly string[];
}

export interface When extends TimeBounds {
  /** `within` has both bounds on the start, `by` only the latest, `from` only the earliest. */
  readonly kind: "within" | "by" | "from" | "undated";
  /** When it started, such as `5 Mar 2024`, `4–6 Mar 2024` or `by 5 Mar 2024`: never finer than the text allows. */
  readonly text: string;
  /** When it ended, if that is known to be later. */
  readonly until: string | null;
  /** The time words that it rests on; null if it follows from other events or the publication date. */
  readonly words: string | null;
  /** Some report dates it otherwise. */
  readonly disputed: boolean;
  /** In minutes: the offset in which `text` counts days. */
  readonly utcOffset: number;
}

export interface EventSummary {
  readonly id: string;
  readonly label: string;
  /** That of its label. */
  readonly language: string;
  readonly type: string | null;
  readonly factuality: Factuality;
  readonly wasPlanned: boolean;
  readonly salience: number;
  readonly confidence: number;
  /** Independent sources. */
  readonly sources: number;
  readonly story: string | null;
  readonly when: When;
  readonly duration: {
    readonly unit: DurationUnit;
    readonly stated: boolean;
    readonly value: string | null;
    readonly likely: readonly DurationUnit[];
  };
  readonly recurrence: string | null;
  /** The report that dates it, or else the first. */
  readonly report: Report;
}

export interface EntitySummary {
  readonly id: string;
  readonly name: string;
  readonly type: EntityType;
  readonly aliases: readonly string[];
  readonly articles: number;
  readonly region: string | null;
  readonly country: string | null;
  readonly latitude: number | null;
  readonly longitude: number | null;
  readonly link: string | null;
}

export interface StorySummary {
  readonly id: string;
  readonly label: string;
  /** That of its label. */
  readonly language: string;
  readonly articles: number;
  readonly sources: number;
  readonly firstReported: string | null;
  readonly lastReported: string | null;
}

export interface Limited {
  /** The limit cut the answer short. */
  readonly more: boolean;
}

export interface LimitOptions {
  readonly limit?: number;
  /** By default, a minute. */
  readonly timeoutMs?: number;
}

export interface TimelineOptions extends LimitOptions {
  /** Events that have these words or involve this name, and the articles and stories with them in a headline. */
  readonly topic?: string;
  /** Only events whose own description has all these words. */
  readonly words?: string;
  /** A name or an id. */
  readonly entity?: string;
  /** A name or an id. A region or country includes its towns. */
  readonly place?: string;
  /** An id, or words of its headline. */
  readonly story?: string;
  /** Such as `Disaster.Flood`, `Disaster` or `flood`. */
  readonly type?: string;
  readonly factuality?: readonly Factuality[];
  /** `2024`, `2024-03` or `2024-03-05`, counted in each publisher's days, or an ISO time. Both ends are included. */
  readonly from?: string;
  readonly to?: string;
  /** Only the events that were added, reported again, corrected or withdrawn after the graph's state at this time. */
  readonly since?: Date;
  /** Which events to keep past the limit: the most recently reported, by default, or those with the most sources. */
  readonly keep?: "newest" | "sourced";
  /** Includes minor and generic events, and overlaps that are possible but unlikely. */
  readonly all?: boolean;
}

export interface TimelineEvent extends EventSummary {
  /** The larger event that it is a sub-event of. */
  readonly partOf?: { readonly id: string; readonly label: string };
  /** With `entity`: its roles in the event. */
  readonly roles?: readonly string[];
  /** With `since`: what is new, such as `added` or `corrected`. */
  readonly changes?: readonly string[];
}

export interface TimelineResult extends Limited {
  /** By event time. With a date range, those that certainly overlap it. */
  readonly events: readonly TimelineEvent[];
  /** With a date range, those that may overlap it. */
  readonly possible: readonly TimelineEvent[];
  readonly undated: readonly TimelineEvent[];
  /** With `since`: what an edit took out of an article. */
  readonly withdrawn: readonly (Citation & { readonly label: string })[];
  /** What the graph does not know, or what was left out. */
  readonly notes: readonly string[];
}

export interface SearchResult extends Limited {
  /** Best first. */
  readonly events: readonly EventSummary[];
  readonly entities: readonly EntitySummary[];
  /** By headline, newest first. */
  readonly articles: readonly ArticleRef[];
}

/** The event that some words or an id were taken to mean. */
export interface Naming {
  /** Null if the graph has none. */
  readonly event: EventSummary | null;
  /** Other events that fit the words, or else the nearest misses. */
  readonly alternatives: readonly EventSummary[];
}

export interface ClaimCitation extends Citation {
  readonly stance: Stance;
  readonly signal: string | null;
  readonly condition: string | null;
}

/** What the articles on one side of a link say. */
export interface Support {
  readonly confidence: number;
  /** Independent sources. */
  readonly sources: number;
  /** Oldest first. */
  readonly claims: readonly ClaimCitation[];
}

/** A link that articles state, between the ids of two events. */
export interface Step extends Support {
  readonly from: string;
  readonly to: string;
  readonly relation: CausalRelation;
  readonly hedged: boolean;
}

export interface Chain {
  readonly from: string;
  readonly to: string;
  readonly relation: CausalRelation;
  /** No article is cited for the link from end to end: it follows from the steps. */
  readonly inferred: boolean;
  /** Some step is hedged or conditional, or passes through an event that may not happen. */
  readonly hedged: boolean;
  /** The product of the steps' confidences. */
  readonly confidence: number;
  /** From cause to effect. */
  readonly steps: readonly Step[];
}

/** A denied link, with all that speaks for it. */
export interface Conflict {
  /** `disputed`: articles state it. `defeated`: only chains lead to it. `denied`: nothing speaks for it. */
  readonly kind: "disputed" | "defeated" | "denied";
  readonly from: string;
  readonly to: string;
  readonly relation: CausalRelation;
  /** Its sides speak of events that look alike and that the graph has not merged. They were taken for the same. */
  readonly unmerged: boolean;
  readonly asserted: Step | null;
  readonly chains: readonly Chain[];
  readonly denied: Support;
}

/** Every event that the answer names, by id. */
export type EventsById = Readonly<Record<string, EventSummary>>;

export interface WhyOptions extends LimitOptions {
  /** What it led to, in place of what led to it. */
  readonly effects?: boolean;
  /** The most steps in a chain. */
  readonly depth?: number;
}

export interface WhyResult extends Naming, Limited {
  readonly direction: "causes" | "effects";
  /** Unmerged events of its story that look the same, and that some chains reach in its place. */
  readonly twins: readonly string[];
  /** Stated links first, then longer chains; the best supported first among equals. None has a denied step. */
  readonly chains: readonly Chain[];
  readonly conflicts: readonly Conflict[];
  readonly events: EventsById;
}

export interface ConflictOptions extends LimitOptions {
  /** As for a timeline: one end of the link must belong to it. */
  readonly topic?: string;
  /** Includes denials of links that nothing speaks for. */
  readonly all?: boolean;
}

export interface ConflictsResult extends Limited {
  readonly conflicts: readonly Conflict[];
  readonly events: EventsById;
}

export interface Evidence extends Citation {
  /** What the quote shows. */
  readonly shows: string;
}

export interface Answer {
  readonly question: string;
  /** `answered` is for a question that has no yes or no. */
  readonly verdict: "yes" | "no" | "disputed" | "unknown" | "answered" | "unparsed";
  readonly text: string;
  /** What is likely where the reports are silent. It never decides the verdict. */
  readonly inferred: string | null;
  /** For a question of order with the verdict `unknown`: the answer that `inferred` points to. */
  readonly likely: "yes" | "no" | null;
  /** The events that the question was taken to be about. */
  readonly about: readonly EventSummary[];
  readonly alternatives: readonly EventSummary[];
  readonly evidence: readonly Evidence[];
  /** For "what happened" and "how often". */
  readonly timeline?: TimelineResult;
  /** For "why", "what did it lead to" and "did it cause". */
  readonly why?: WhyResult;
  /** For a question that could not be parsed: the forms that can. */
  readonly forms?: readonly string[];
}

/** A stored edge between two events. */
export interface EventLink extends Support {
  readonly from: string;
  readonly to: string;
  /** A temporal or causal relation in lower case, or `part_of` from a sub-event to its whole. */
  readonly relation: string;
  readonly status: "asserted" | "hedged" | "disputed" | "denied" | "rejected";
  /** Why it was rejected. */
  readonly reason: string | null;
}

export interface Participant {
  readonly entity: EntitySummary;
  readonly role: string;
  readonly typeRole: string | null;
}

export interface EventDetails extends Limited {
  readonly event: EventSummary;
  /** Oldest first. */
  readonly reports: readonly Report[];
  readonly participants: readonly Participant[];
  readonly links: readonly EventLink[];
  readonly events: EventsById;
}

export interface EntityDetails extends Limited {
  readonly entity: EntitySummary;
  readonly timeline: TimelineResult;
  /** Newest first. */
  readonly articles: readonly ArticleRef[];
}

export interface StoryDetails extends Limited {
  readonly story: StorySummary;
  readonly timeline: TimelineResult;
  /** Newest first. */
  readonly articles: readonly ArticleRef[];
}

export interface ArticleDetails {
  readonly article: ArticleRef;
  readonly text: string;
  readonly story: StorySummary | null;
  /** In text order; `event` is a key of `events`. */
  readonly mentions: readonly (Span & { readonly mention: string; readonly event: string })[];
  readonly times: readonly (Span & { readonly value: string })[];
  /** `entity` is the id in the graph. */
  readonly names: readonly (Span & { readonly type: EntityType; readonly entity: string | null })[];
  readonly events: EventsById;
}

export interface Page<T> extends Limited {
  readonly items: readonly T[];
}

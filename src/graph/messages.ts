import type { EventDuration, TimeBounds } from "../core/analysis.js";
import type { CausalRelation, Stance, TemporalRelation } from "../core/relations.js";
import type { DurationUnit, EntityType, EventClass, Factuality } from "../core/vocabulary.js";
import type { Pin } from "./corrections.js";
import type { Place } from "./entities/gazetteer.js";
import type { Profile } from "./merging/profile.js";

/** An `order` sorts by publication, then by article id, then by place in the text. */
export interface Ordered {
  readonly order: string;
}

/** One article's report of an event, by the id of its first mention. */
export interface Member extends Ordered {
  readonly article: string;
  readonly report: string;
  readonly pins: readonly Pin[];
}

/** The earliest report of a cluster. It is a `twin` when it has the same words in another copy of a wire story. */
export interface Leader extends Ordered {
  readonly id: string;
  readonly twin: boolean;
}

export interface Participant {
  readonly entity: string;
  readonly role: string;
  readonly typeRole: string | null;
}

/** All that one article says of one event. */
export interface Account extends Ordered {
  readonly report: string;
  readonly article: string;
  readonly origin: string;
  readonly published: number | null;
  readonly language: string;
  readonly label: string;
  readonly lemma: string;
  readonly type: string | null;
  readonly class: EventClass;
  readonly factuality: Factuality;
  readonly salience: number;
  readonly confidence: number;
  readonly bounds: TimeBounds;
  readonly time: { readonly text: string; readonly value: string; readonly mention: string } | null;
  /** `mod` is that of the words that state it, as in "more than three days". */
  readonly duration: Omit<EventDuration, "distribution">;
  readonly recurrence: string | null;
  readonly participants: readonly Participant[];
}

/** What the edge between two nodes needs to know of one claim. */
export interface Support {
  readonly label: "Event" | "Concept";
  readonly from: string;
  readonly to: string;
  readonly relation: TemporalRelation | CausalRelation | "part_of";
  readonly stance: Stance;
  readonly confidence: number;
  readonly claim: string;
  readonly origin: string;
  readonly rejected: string | null;
}

/** The part of an article's timeline that can bear on other articles. */
export interface Outline extends Ordered {
  readonly article: string;
  readonly origin: string;
  readonly events: readonly OutlineEvent[];
  readonly links: readonly (readonly [
    from: string,
    relation: StoryClaim["relation"],
    to: string,
    confidence: number,
  ])[];
}

/** One link of an outline. */
export interface StoryClaim {
  readonly from: string;
  readonly relation: TemporalRelation | "part_of";
  readonly to: string;
  readonly confidence: number;
  readonly article: string;
  readonly origin: string;
}

/** The links that hold within one story. */
export interface StoryLinks extends Ordered {
  readonly events: readonly OutlineEvent[];
  readonly claims: readonly StoryClaim[];
}

export interface OutlineEvent {
  readonly id: string;
  readonly label: string;
  readonly actual: boolean;
  /** For a merged event: what its reports agree on. */
  readonly bounds?: TimeBounds;
  /** This article reported it first, so this story settles its bounds. */
  readonly first?: boolean;
}

/** What the steps of the derivation tell each other, by kind, in the order in which they do. */
export interface Messages {
  sketch: Ordered & { readonly article: string; readonly published: number | null; readonly hashes: number[] };
  /** To every article that has a copy or is one: the earliest article with its text. */
  copy: Ordered & { readonly origin: string };
  fullName: {
    readonly name: string;
    readonly type: EntityType;
    readonly beside: string | null;
    readonly language: string;
  };
  shortName: {
    readonly article: string;
    readonly name: string;
    readonly beside: readonly string[];
    readonly language: string;
  };
  expansion: { readonly short: string; readonly name: string; readonly type: EntityType };
  profile: Profile;
  candidate: { readonly profile: Profile; readonly leader?: Leader };
  introduction: Leader & { readonly round: number };
  /** `hops` counts the leaders that have passed it on. */
  member: { readonly profile: Profile; readonly hops: number };
  cluster: readonly Member[];
  pinned: Ordered & { readonly event: string; readonly pins: readonly Pin[] };
  renamed: string;
  absorbed: readonly Member[];
  /** `first` is the order of the article that reported the event first. */
  joined: { readonly report: string; readonly event: string; readonly first: string; readonly pins: readonly Pin[] };
  /** `lead` is the order of the earliest article that this one shares an event with. */
  account: Account & { readonly lead: string };
  dated: {
    readonly event: string;
    readonly lead: string;
    readonly actual: boolean;
    readonly bounds: TimeBounds;
    readonly rejectedReports: readonly string[];
  };
  chapter: Ordered & {
    readonly origin: string;
    readonly published: number | null;
    readonly label: string;
    readonly language: string;
  };
  outline: Outline;
  story: string;
  tightened: TimeBounds;
  /** To a merged event: a story that links it. */
  linkedIn: string;
  storyLinks: StoryLinks;
  /** To a story: another that links one of its events. */
  neighbour: string;
  /** To a story: an event that it and a neighbour link. */
  sharedEvent: string;
  /** To a story: the first story within so many hops of a neighbour. */
  first: { readonly hops: number; readonly first: string };
  crossing: StoryLinks;
  overruled: { readonly from: string; readonly relation: string; readonly to: string; readonly reason: string };
  settled: { readonly event: string; readonly bounds: TimeBounds };
  support: Support;
  naming: { readonly name: string; readonly type: EntityType; readonly place: Place | null };
  alias: string;
  instance: {
    readonly name: string;
    readonly language: string;
    readonly independent: boolean;
    readonly stated: DurationUnit | null;
  };
  use: 1;
  /** Between the ids of two concepts. */
  tendency: { readonly from: string; readonly relation: string; readonly to: string };
}

export type Kind = keyof Messages;

/** The family of cells that each kind of message goes to. */
export const FAMILY_OF = {
  sketch: "text",
  copy: "article",
  fullName: "name",
  shortName: "name",
  expansion: "article",
  profile: "block",
  candidate: "report",
  introduction: "report",
  member: "report",
  cluster: "event",
  pinned: "pins",
  renamed: "event",
  absorbed: "event",
  joined: "article",
  account: "event",
  dated: "article",
  chapter: "story",
  outline: "timeline",
  story: "event",
  tightened: "event",
  linkedIn: "junction",
  storyLinks: "border",
  neighbour: "border",
  sharedEvent: "border",
  first: "border",
  crossing: "crossing",
  overruled: "article",
  settled: "article",
  support: "pair",
  naming: "entity",
  alias: "entity",
  instance: "concept",
  use: "term",
  tendency: "tendency",
} as const satisfies Record<Kind, string>;

/**
 * Large messages that go to many cells, which then hold only a reference. Each has an `order`, and only one step, of
 * the article family, may send any of them.
 */
export const SENT_BY_REFERENCE: ReadonlySet<Kind> = new Set(["profile"]);

/** The families whose cells are small, belong to no period, and change for as long as articles come. */
export const TALLIED: ReadonlySet<string> = new Set<Family>(["entity", "concept", "tendency", "term"]);

export type Family = (typeof FAMILY_OF)[Kind];

/**
 * The most messages that a cell of these families reads. They are the first as text, and so the earliest, since each
 * starts with its `order`. This is what keeps one article's work from growing with the graph.
 */
export const CAPACITY = { text: 200, name: 200, block: 200, timeline: 50, junction: 8, crossing: 8 } as const;

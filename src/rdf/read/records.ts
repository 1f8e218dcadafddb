import type { CausalRelation, Stance, TemporalRelation } from "../../core/relations.js";
import type { DurationUnit, EntityType, Factuality } from "../../core/vocabulary.js";

// The graph's nodes as `schema/graph-nodes.ts` defines them, each with what its edges lead to.

export interface ArticleRecord {
  readonly id: string;
  readonly url: string | null;
  readonly title: string | null;
  readonly source: string | null;
  readonly published: Date | null;
  readonly language: string | null;
  readonly partial: boolean;
  readonly model: string | null;
  readonly origin: string;
  readonly stories: readonly string[];
  readonly entities: readonly string[];
  readonly text?: string;
}

export interface MentionRecord {
  readonly id: string;
  readonly start: number;
  readonly stop: number;
  readonly text: string;
  readonly quote: string;
  readonly confidence: number;
  readonly factuality: Factuality;
  readonly speaker: string | null;
  readonly timeText: string | null;
  readonly timeValue: string | null;
  readonly timeRejected: string | null;
  readonly quantities: readonly string[] | null;
  readonly article: string;
  readonly language: string | null;
  /** None if an analyst rejected the event. */
  readonly event: string | null;
}

export interface ClaimRecord {
  readonly id: string;
  readonly kind: "temporal" | "causal" | "subevent";
  readonly relation: LinkRecord["relation"];
  readonly stance: Stance;
  readonly confidence: number;
  readonly fromMention: string | null;
  readonly toMention: string | null;
  readonly timeText: string | null;
  readonly quote: string;
  readonly speaker: string | null;
  readonly signal: string | null;
  readonly causePhrase: string | null;
  readonly effectPhrase: string | null;
  readonly condition: string | null;
  readonly basis: string | null;
  readonly rejected: string | null;
  readonly article: string;
  readonly language: string | null;
}

export interface LinkRecord {
  readonly between: "Event" | "Concept";
  readonly from: string;
  readonly to: string;
  readonly relation: TemporalRelation | CausalRelation | "part_of";
  readonly status: Stance | "rejected";
  /** Both ends are events, and which of them really began. */
  readonly actual: { readonly from: boolean; readonly to: boolean };
  readonly disputed: boolean | null;
  readonly reason: string | null;
  readonly confidence: number;
  readonly sources: number;
  readonly claims: readonly string[];
}

export interface Participant {
  readonly entity: string;
  readonly role: string;
  readonly typeRole: string | null;
}

export interface EventRecord {
  readonly id: string;
  readonly label: string;
  readonly language: string | null;
  readonly type: string | null;
  readonly class: string;
  readonly factuality: Factuality;
  readonly wasPlanned: boolean;
  readonly salience: number;
  readonly confidence: number;
  readonly sources: number;
  readonly firstReported: Date | null;
  readonly earliestStart: Date | null;
  readonly latestStart: Date | null;
  readonly earliestEnd: Date | null;
  readonly latestEnd: Date | null;
  readonly timeText: string | null;
  readonly timeValue: string | null;
  readonly timeMention: string | null;
  /** That of the article whose words date it, in minutes. */
  readonly utcOffset: number;
  readonly timeDisputed: boolean;
  readonly durationUnit: DurationUnit;
  readonly durationStated: boolean;
  readonly durationValue: string | null;
  readonly durationModifier: string | null;
  readonly durationLikely: readonly DurationUnit[] | null;
  readonly recurrence: string | null;
  readonly story: string | null;
  readonly concepts: readonly string[];
  readonly mentions: readonly string[];
  readonly participants: readonly Participant[];
  /** Those that lead from it. */
  readonly links: readonly LinkRecord[];
}

export interface EntityRecord {
  readonly id: string;
  readonly name: string;
  readonly type: EntityType;
  readonly aliases: readonly string[] | null;
  readonly articles: number;
  readonly latitude: number | null;
  readonly longitude: number | null;
  readonly region: string | null;
  readonly country: string | null;
  readonly countryCode: string | null;
  readonly link: string | null;
  /** Each role that it has in some event. */
  readonly roles: readonly string[];
}

export interface StoryRecord {
  readonly id: string;
  readonly label: string | null;
  readonly language: string | null;
  readonly articles: number;
  readonly sources: number;
  readonly firstReported: Date | null;
  readonly lastReported: Date | null;
}

export interface ConceptRecord {
  readonly id: string;
  readonly name: string;
  readonly language: string | null;
  readonly reports: number;
  readonly links: readonly LinkRecord[];
}

import { contentId } from "./ids.js";

/** A mention's id comes from its article and its words, so it outlasts re-ingest, a new model and most edits. */
export interface Anchor {
  readonly article: string;
  readonly mention: string;
}

/** What an analyst decided. It names events by their mentions, because an event's id can change. */
export type Decision =
  | { readonly kind: "merge-events" | "reject-event"; readonly sides: readonly [readonly Anchor[]] }
  | { readonly kind: "split-event"; readonly sides: readonly [readonly Anchor[], readonly Anchor[]] }
  | {
      readonly kind: "reject-link";
      readonly sides: readonly [from: readonly Anchor[], to: readonly Anchor[]];
      readonly relation: string;
    }
  | { readonly kind: "merge-entities"; readonly into: string; readonly entities: readonly string[] }
  | { readonly kind: "split-entity"; readonly entity: string; readonly articles: readonly string[] };

export interface Correction {
  readonly id: string;
  /** No two are made at the same instant, and the later one prevails. */
  readonly made: Date;
  readonly decision: Decision;
}

/** Marks a mention, and so its event, as standing on one side of a correction. */
export interface Pin {
  readonly made: number;
  readonly kind: Decision["kind"];
  readonly side: number;
  readonly relation?: string;
}

export function areOpposed(a: Pin, b: Pin): boolean {
  return a.made === b.made && a.side !== b.side;
}

export function pinKey({ made, side }: Pin): string {
  return `${made} ${side}`;
}

/** The corrections in force. */
export class Rulings {
  private readonly pins = new Map<string, Pin[]>();
  private readonly onEntities: Correction[] = [];

  constructor(readonly corrections: readonly Correction[]) {
    for (const correction of corrections.toSorted((a, b) => a.made.getTime() - b.made.getTime())) {
      const { decision } = correction;
      if (!("sides" in decision)) {
        this.onEntities.push(correction);
        continue;
      }
      const relation = "relation" in decision ? decision.relation : undefined;
      decision.sides.forEach((anchors, side) => {
        const pin = { made: correction.made.getTime(), kind: decision.kind, side, relation };
        for (const { mention } of anchors) this.pins.set(mention, [...this.pinsOf(mention), pin]);
      });
    }
  }

  pinsOf(mention: string): readonly Pin[] {
    return this.pins.get(mention) ?? [];
  }

  /** The id that an article's entity has once merges and splits are applied. */
  entityId(derived: string, article: string): string {
    let id = derived;
    for (const { id: correction, decision } of this.onEntities) {
      if (decision.kind === "merge-entities" && decision.entities.includes(id)) id = decision.into;
      if (decision.kind === "split-entity" && decision.entity === id && decision.articles.includes(article)) {
        id = splitEntityId(correction);
      }
    }
    return id;
  }
}

export function splitEntityId(correction: string): string {
  return contentId("Entity", "split", correction);
}

import { areFresh, eventTermsByDate, SAME_OCCASION, storyTermsByDate } from "./dated-signs.js";
import { asComparable } from "./languages.js";
import type { Lexicon } from "./lexicon.js";
import type { Profile } from "./profile.js";
import {
  areAkin,
  EVENT_SIGNS,
  likeness,
  type Sign,
  STORY_SIGNS,
  type Terms,
  TRANSLATED_EVENT_SIGNS,
  type Weights,
} from "./signs.js";

/** Weighs the signs that two reports are of one event. */
export class Scales {
  private readonly terms: Record<"story" | "event" | "translated" | "storyByDate" | "eventByDate", Terms>;

  constructor(
    private readonly weights: Weights,
    private readonly lexicon: Lexicon,
  ) {
    this.terms = {
      story: termsOf(STORY_SIGNS, weights.story),
      event: termsOf(EVENT_SIGNS, weights.event),
      translated: termsOf(TRANSLATED_EVENT_SIGNS, weights.translated),
      storyByDate: storyTermsByDate(weights),
      eventByDate: eventTermsByDate(weights),
    };
  }

  /** The log odds that they belong to one story. */
  storyOdds(one: Profile, other: Profile): number {
    if (one.article === other.article) return Number.POSITIVE_INFINITY;
    const [a, b] = asComparable(one, other);
    return this.sum(this.terms.story, a, b) + (areDated(a, b) ? this.sum(this.terms.storyByDate, a, b) : 0);
  }

  /** If they do, the chance that they are of one event, and of one occasion of it. */
  eventChance(one: Profile, other: Profile): number {
    if (!areAkin(one, other, this.lexicon)) return 0;
    const [a, b] = asComparable(one, other);
    const told = a.language === b.language ? this.wordingOdds(a, b) : this.sum(this.terms.translated, a, b);
    if (!areDated(a, b)) return toChance(told);
    const occasion = areFresh(a, b) ? toChance(this.sum(SAME_OCCASION, a, b)) : 1;
    return toChance(told + this.sum(this.terms.eventByDate, a, b)) * occasion;
  }

  private wordingOdds(a: Profile, b: Profile): number {
    const [odds, cosine] = [this.sum(this.terms.event, a, b), likeness(a, b)];
    const { vector } = this.weights;
    return cosine === undefined ? odds : vector.always + vector.signs * odds + vector.cosine * cosine;
  }

  private sum(terms: Terms, a: Profile, b: Profile): number {
    let total = 0;
    for (const [weight, sign] of terms) total += weight * Number(sign(a, b, this.lexicon));
    return total;
  }
}

export function toChance(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

function areDated(a: Profile, b: Profile): boolean {
  return a.published !== null && b.published !== null;
}

function termsOf<Name extends string>(signs: Record<Name, Sign>, weights: Record<NoInfer<Name>, number>): Terms {
  return (Object.keys(signs) as Name[]).map((name) => [weights[name], signs[name]]);
}

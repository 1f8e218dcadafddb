import { groupBy } from "../../src/core/group-by.js";
import { writePairTable } from "../../src/core/pair-table.js";
import type { Lexicon } from "../../src/graph/merging/lexicon.js";
import { stemOf } from "../../src/graph/words.js";
import { type LabelledArticle, pairsAmong } from "./reports.js";

/** Each story that has both lemmas gives one vote: the share of their pairs of mentions that are of one event. */
interface Vote {
  readonly pair: string;
  readonly topic: string;
  readonly share: number;
}

/** What two different lemmas start from, as if one story had voted so. */
const USUAL_SHARE = 0.15;
/** Brings the log odds to the strength of other signs. */
const SCALE = 3;
/** Two lemmas that were seldom one event are listed only if so many stories have both. */
const LEAST = { shares: 0.3, stories: 5 };

/** Which lemmas tell of one event within a story. */
export class LemmaCounts {
  private readonly votes: ReadonlyMap<string, readonly Vote[]>;

  constructor(articles: readonly LabelledArticle[]) {
    this.votes = groupBy([...groupBy(articles, ({ story }) => story).values()].flatMap(votesOf), ({ pair }) => pair);
  }

  /** As it would be had this topic not been counted. */
  without(topic: string): Lexicon {
    return (one, other) => {
      const votes = this.votes.get(pairOf(one, other))?.filter((vote) => vote.topic !== topic);
      return votes ? scoreOf(votes, one === other) : 0;
    };
  }

  /** A line for each lemma, with its scores against itself and later ones. */
  toString(): string {
    const lexicon = this.without("");
    const scores = [...this.votes.keys()]
      .sort()
      .map((pair) => pair.split(" "))
      .map(([one = "", other = ""]) => [one, other, lexicon(one, other)] as const);
    return writePairTable(scores.filter(([, , score]) => score));
  }
}

function votesOf(story: readonly [LabelledArticle, ...LabelledArticle[]]): Vote[] {
  const mentions = story
    .flatMap(({ analysis, eventOf }) =>
      analysis.events.map(({ id, lemma }) => ({ lemma: stemOf(lemma), event: eventOf.get(id) })),
    )
    .filter(({ lemma }) => /^[a-z]+$/.test(lemma));
  return [...groupBy(pairsAmong(mentions), ([a, b]) => pairOf(a.lemma, b.lemma))].map(([pair, all]) => ({
    pair,
    topic: story[0].topic,
    share: all.filter(([a, b]) => a.event === b.event).length / all.length,
  }));
}

function scoreOf(votes: readonly Vote[], isOneLemma: boolean): number {
  const shares = votes.reduce((total, { share }) => total + share, 0);
  if (shares < LEAST.shares && votes.length < LEAST.stories) return 0;
  const logit = (share: number): number => Math.log(share / (1 - share));
  const score = isOneLemma
    ? shares / (votes.length + 2)
    : (logit((shares + USUAL_SHARE) / (votes.length + 1)) - logit(USUAL_SHARE)) / SCALE;
  return Math.round(score * 10) / 10;
}

function pairOf(one: string, other: string): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}

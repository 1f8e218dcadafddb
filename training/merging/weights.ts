import type { Lexicon } from "../../src/graph/merging/lexicon.js";
import type { Profile } from "../../src/graph/merging/profile.js";
import {
  areAkin,
  EVENT_SIGNS,
  likeness,
  type Sign,
  STORY_SIGNS,
  shareType,
  TRANSLATED_EVENT_SIGNS,
  type Weights,
} from "../../src/graph/merging/signs.js";
import { fitLogistic } from "../logistic.js";
import { type LabelledReport, pairsAmong } from "./reports.js";

/** As merging would meet it if it were new: with a lexicon that lacks it, and no vectors that were trained on it. */
export interface Topic {
  readonly reports: readonly LabelledReport[];
  readonly lexicon: Lexicon;
}

interface Pair {
  readonly a: Profile;
  readonly b: Profile;
  readonly lexicon: Lexicon;
  readonly oneStory: boolean;
  readonly oneEvent: boolean;
}

/** Pairs within a topic are far from independent, so the weights are held back more than their number asks. */
const RIDGE = { story: 15, event: 4, translated: 15, vector: 1 };

export function fitWeights(topics: readonly Topic[]): Weights {
  const wordPairs = topics.map(withoutVectors).flatMap(pairsOf);
  const acrossArticles = wordPairs.filter(({ a, b }) => a.article !== b.article);
  const event = weigh(EVENT_SIGNS, wordPairs, "event");
  const vectorSigns = {
    always: () => 1,
    signs: (a, b, lexicon) =>
      Object.entries<Sign>(EVENT_SIGNS).reduce(
        (odds, [name, sign]) => odds + event[name as keyof typeof event] * Number(sign(a, b, lexicon)),
        0,
      ),
    cosine: (a, b) => likeness(a, b) ?? 0,
  } satisfies Record<string, Sign>;
  return {
    story: weigh(STORY_SIGNS, acrossArticles, "story"),
    event,
    // These signs read no words, so English pairs can stand in for translated ones.
    translated: weigh(
      TRANSLATED_EVENT_SIGNS,
      acrossArticles.filter(({ a, b }) => shareType(a, b)),
      "translated",
    ),
    vector: weigh(
      vectorSigns,
      topics.flatMap(pairsOf).filter(({ a }) => a.vector),
      "vector",
    ),
  };
}

export function withoutVectors({ reports, lexicon }: Topic): Topic {
  return {
    reports: reports.map((report) => ({ ...report, profile: report.profile && { ...report.profile, vector: null } })),
    lexicon,
  };
}

/** Every two reports that merging would weigh. */
function pairsOf({ reports, lexicon }: Topic): Pair[] {
  return pairsAmong(reports).flatMap(([one, other]) => {
    const [a, b] = [one.profile, other.profile];
    if (!a || !b || !areAkin(a, b, lexicon)) return [];
    return { a, b, lexicon, oneStory: one.story === other.story, oneEvent: one.events[0] === other.events[0] };
  });
}

/** The story's signs are fitted on all pairs, and the others within stories. */
function weigh<Name extends string>(
  signs: Record<Name, Sign>,
  pairs: readonly Pair[],
  table: keyof Weights,
): Record<Name, number> {
  const cases = pairs
    .filter(({ oneStory }) => table === "story" || oneStory)
    .map(({ a, b, lexicon, oneStory, oneEvent }) => ({
      inputs: Object.values<Sign>(signs).map((sign) => Number(sign(a, b, lexicon))),
      holds: table === "story" ? oneStory : oneEvent,
    }));
  const weights = fitLogistic(cases, RIDGE[table]);
  const entries = Object.keys(signs).map((name, at) => [name, Number(weights[at]?.toFixed(2))]);
  return Object.fromEntries(entries);
}

import type { Changes } from "../core/changes.js";
import { publishArticle } from "./articles.js";
import { publishConcept, publishTendency } from "./concepts.js";
import { announceText, findCopies } from "./copies.js";
import { Rulings } from "./corrections.js";
import { publishSharedPair } from "./edges.js";
import { propagate, type Update } from "./engine/propagate.js";
import type { Step } from "./engine/step.js";
import { nameEntities, publishEntity } from "./entities/publish.js";
import { announceNames, expandNames } from "./entities/short-names.js";
import { dateMergedEvent, giveAccounts, publishMergedEvent } from "./events.js";
import { matchInBlock, proposeReports } from "./merging/blocks.js";
import { GROUPING_STEPS } from "./merging/groups.js";
import { announceEvent, applyMerges, handOverReports } from "./merging/pins.js";
import { type AnalysedArticle, read } from "./reading.js";
import { joinStory, publishStory } from "./stories.js";
import { publishTerm } from "./terms.js";
import { introduceStories, PASS_ON_FIRST, reasonOverCrossing, shareLinks } from "./time/crossings.js";
import { reasonOverStory } from "./time/story-timeline.js";

/**
 * Names the rules below. An update works out what the old input gave by running them again, so any change to what
 * they give, a new gazetteer included, must raise it: a store derived by other rules is then rebuilt before it is written.
 */
export const RULES_VERSION = 4;

const STEPS: readonly Step[] = [
  // Who is the source, and who is named?
  { family: "article", run: announceText },
  { family: "article", run: announceNames },
  { family: "text", run: findCopies },
  { family: "name", run: expandNames },
  { family: "article", run: nameEntities },
  { family: "entity", run: publishEntity },
  // Which reports are of one event?
  { family: "article", run: proposeReports },
  { family: "block", run: matchInBlock },
  ...GROUPING_STEPS,
  { family: "pins", run: applyMerges },
  { family: "event", run: handOverReports },
  { family: "event", run: announceEvent },
  // When did it happen, and in what order?
  { family: "article", run: giveAccounts },
  { family: "event", run: dateMergedEvent },
  { family: "article", run: joinStory },
  { family: "story", run: publishStory },
  { family: "timeline", run: reasonOverStory },
  { family: "junction", run: introduceStories },
  ...PASS_ON_FIRST,
  { family: "border", run: shareLinks },
  { family: "crossing", run: reasonOverCrossing },
  { family: "event", run: publishMergedEvent },
  // What does each article claim, and what do the claims add up to?
  { family: "article", run: publishArticle },
  { family: "pair", run: publishSharedPair },
  { family: "concept", run: publishConcept },
  { family: "tendency", run: publishTendency },
  { family: "term", run: publishTerm },
];

/** The changes to the evidence and derived layers that follow from an update. */
export function derive(update: Update): Promise<Required<Changes>> {
  return propagate(STEPS, update);
}

/** The whole graph of some articles, in memory and with no store. Of two with one id, the later counts. */
export function deriveGraph(
  articles: readonly AnalysedArticle[],
  rulings: Rulings = new Rulings([]),
): Promise<Required<Changes>> {
  const readings = new Map(articles.map((each) => [each.article.id, { after: read(each, rulings) }]));
  return derive({
    touched: [...readings.keys()],
    loadStates: async () => new Map(),
    loadReadings: async () => readings,
  });
}

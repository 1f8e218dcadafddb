import { isTown } from "../entities/gazetteer.js";
import { DAY_MS } from "../periods.js";
import { participantsOf, shareName, shareTown } from "./compare.js";
import type { Profile } from "./profile.js";
import {
  EVENT_SIGNS,
  otherCast,
  otherScene,
  type Sign,
  STORY_SIGNS,
  shareRoot,
  type Terms,
  type Weights,
} from "./signs.js";
import { areDisjoint, countCommon, overlap } from "./sketch.js";
import { isDated } from "./span.js";

// The articles that the weights are fitted on have no dates, so what dates add is set by hand.

/** In days between two publications. */
const OTHER_DAY = 0.75;

export function storyTermsByDate({ story }: Weights): Terms {
  return [
    // In a feed, one person or place is in many stories at once.
    [-0.6, () => 1],
    [1.5, shareDay],
    [1.8, shareTown],
    [-1.5, otherScene],
    forgiven(story.otherCounts, STORY_SIGNS.otherCounts),
    forgiven(story.otherFigures, STORY_SIGNS.otherFigures),
    forgiven(story.otherFractions, STORY_SIGNS.otherFractions),
    [-3, (a, b) => countCommon(a.gist.names, b.gist.names) === 0],
  ];
}

export function eventTermsByDate({ event }: Weights): Terms {
  return [
    [1, shareDay],
    [1, shareTown],
    forgiven(event.otherFigures, EVENT_SIGNS.otherFigures),
    // What is known only to the month or the year could be any of many.
    [-1.5, (a, b) => (isVague(a) || isVague(b)) && !(isDated(a) && a.earliest === b.earliest && a.latest === b.latest)],
    // A running story has many events of each kind, so something must tie the two reports themselves together.
    [-2.5, (a, b) => !areTied(a, b)],
    // Deep in an article, what has no date may be background from any time.
    [-1.2, (a, b) => [a, b].every((each) => !each.leads && !each.definite && !isDated(each))],
    // An article that follows a story tells of several like events, and its analysis did not join these two.
    [-1.8, (a, b) => a.article === b.article && !a.definite && !b.definite],
    // No figure is revised within one article.
    [-2, (a, b) => a.article === b.article && !a.definite && !b.definite && areDisjoint(a.figures, b.figures)],
    [-4, areItemsOfASeries],
    // A minor event is told again only while it is news.
    [-0.5, (a, b) => (a.minor || b.minor) && !a.definite && !b.definite && 1 + Math.min(3, daysApart(a, b))],
    // Breaks ties in favour of the nearer report.
    [-0.05, (a, b) => Math.min(1, daysApart(a, b) / 30)],
  ];
}

/** A recurrence is told in the same words as the time before, so no likeness of wording may outweigh these. */
export const SAME_OCCASION: Terms = [
  [2.5, () => 1],
  [1.5, (a, b) => shareTown(a, b) && a.places.some(([, code]) => code === null || isTown(code))],
  [-1, (a, b) => Math.min(3, daysApart(a, b))],
  [2, (a, b) => overlap(a.gist.numbers, b.gist.numbers)],
  [-2, (a, b) => areDisjoint(a.gist.numbers, b.gist.numbers)],
  // News of another day with other figures throughout is most often the next of a daily series.
  [-2, (a, b) => daysApart(a, b) > OTHER_DAY && areDisjoint(a.gist.numbers, b.gist.numbers)],
  [-3, otherCast],
];

/** Tolls and magnitudes are revised while an event is news, so other figures say nothing against one day or town. */
function forgiven(weight: number, sign: Sign): Terms[number] {
  return [-weight, (a, b, lexicon) => (shareDay(a, b) || countCommon(a.scene, b.scene) > 0) && sign(a, b, lexicon)];
}

/** Reports whose days cannot coincide are never merged, so it is enough that both have one. */
function shareDay(a: Profile, b: Profile): boolean {
  return isDated(a, 2) && isDated(b, 2);
}

export function areFresh(a: Profile, b: Profile): boolean {
  return a.fresh && b.fresh && !isDated(a) && !isDated(b);
}

/** Round-ups of two days that give other figures. In a lead, `SAME_OCCASION` judges by the whole article. */
function areItemsOfASeries(a: Profile, b: Profile): boolean {
  return (
    daysApart(a, b) > OTHER_DAY &&
    !areFresh(a, b) &&
    [a, b].every((each) => each.selfContained && each.factuality === "happened" && !isDated(each)) &&
    areDisjoint(a.figures, b.figures)
  );
}

function areTied(a: Profile, b: Profile): boolean {
  if ((a.definite || b.definite) && shareRoot(a, b)) return true;
  return (
    shareTown(a, b) ||
    shareName(participantsOf(a), participantsOf(b)) ||
    countCommon(a.subject, b.subject) > 0 ||
    countCommon(a.words, b.words) > 1 ||
    countCommon(a.figures, b.figures) > 0
  );
}

function daysApart(a: Profile, b: Profile): number {
  return Math.abs((a.published ?? 0) - (b.published ?? 0)) / DAY_MS;
}

function isVague(profile: Profile): boolean {
  const [start, end] = profile.span ?? [0, 0];
  return end - start > 15 * DAY_MS;
}

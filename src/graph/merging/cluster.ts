import { best, inOrder } from "../collections.js";
import { areTwins, differ } from "./compare.js";
import { chanceOfOne, storyOdds } from "./evidence.js";
import { asComparable } from "./languages.js";
import type { Profile } from "./profile.js";

export type Cluster = [leader: Profile, ...followers: Profile[]];
type Chance = typeof chanceOfOne;

/**
 * The least mean chance in each round. The sure merges come first, so that a doubtful report is judged against whole events.
 * The last is under a half because even the reports of one event include pairs that share little.
 */
const ROUNDS = [0.85, 0.6, 0.42];
/** A cluster is weighed by this many of its reports, so that a large one costs no more than a small one. */
const JURY = 6;
/** Joining two large clusters by mistake costs the most, so each doubling of the smaller asks this much more. */
const CAUTION = 0.04;
/** The story odds between two large clusters must reach this share of those within each, counted up to a limit. */
const KINSHIP = { share: 0.6, limit: 6 };

/** Groups reports by event, earliest first, with the mean chance between two groups as the measure. */
export function cluster(profiles: readonly Profile[]): Cluster[] {
  const singles = inOrder(profiles).map((profile): Cluster => [profile]);
  const chanceOf = remembering();
  return ROUNDS.reduce((clusters, least) => join(clusters, least, chanceOf), singles);
}

/** Any member can rule a cluster out, so two events are never joined through a third report that resembles both. */
function join(clusters: readonly Cluster[], least: number, chanceOf: Chance): Cluster[] {
  const kept: Cluster[] = [];
  for (const members of clusters) {
    const fitting = kept
      .map((host) => ({ host, chance: meanChance(host, members, chanceOf) }))
      .filter(
        ({ host, chance }) => chance >= least && !differ(members, host) && (chance > 1 || shareStory(host, members)),
      );
    const host = best(fitting, ({ chance }) => chance)?.host;
    if (host) host.push(...members);
    else kept.push(members);
  }
  return kept;
}

function meanChance(host: Cluster, members: Cluster, chanceOf: Chance): number {
  if (members[0].wording !== null && host.some((other) => areTwins(members[0], other))) return Number.POSITIVE_INFINITY;
  const [jury, guests] = [host.slice(0, JURY), members.slice(0, JURY)];
  let total = 0;
  for (const a of jury) for (const b of guests) total += chanceOf(a, b);
  return total / (jury.length * guests.length) - CAUTION * Math.log2(Math.min(jury.length, guests.length));
}

/**
 * Two stories that look alike, such as two arrests at one club, give each pair of reports a fair chance. All their
 * articles together tell them apart: each story's articles are much more like each other than like the other's.
 */
function shareStory(host: Cluster, members: Cluster): boolean {
  const [jury, guests] = [host.slice(0, JURY), members.slice(0, JURY)];
  const smaller = Math.min(jury.length, guests.length);
  if (smaller === 1) return true;
  const within = Math.min(meanStoryOdds(jury, jury) ?? 0, meanStoryOdds(guests, guests) ?? 0, KINSHIP.limit);
  return (meanStoryOdds(jury, guests) ?? within) >= KINSHIP.share * within * (1 - 1 / smaller);
}

function meanStoryOdds(some: readonly Profile[], others: readonly Profile[]): number | undefined {
  const odds = some.flatMap((a) =>
    others.flatMap((b) => (a.article === b.article ? [] : storyOdds(...asComparable(a, b)))),
  );
  return odds.length > 0 ? odds.reduce((total, each) => total + each) / odds.length : undefined;
}

/** Each round asks about the same pairs again. */
function remembering(): Chance {
  const known = new Map<Profile, Map<Profile, number>>();
  return (a, b) => {
    const row = known.get(b) ?? new Map<Profile, number>();
    const chance = row.get(a) ?? chanceOfOne(a, b);
    known.set(b, row.set(a, chance));
    return chance;
  };
}

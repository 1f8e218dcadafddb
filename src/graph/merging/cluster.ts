import { inOrder } from "../collections.js";
import { areTwins, differ, timesDiffer } from "./compare.js";
import { Scales, toChance } from "./evidence.js";
import { LEXICON } from "./lexicon.js";
import type { Profile } from "./profile.js";
import { LEAST_CHANCE, WEIGHTS } from "./weights.js";

export type Cluster = [leader: Profile, ...followers: Profile[]];

interface Round {
  /** The least mean chance. */
  readonly least: number;
  /** Taken from the log odds of one story. */
  readonly doubt: number;
}

export type Pairs = Pick<Scales, "storyOdds" | "eventChance">;

/**
 * The sure merges come first, so that a doubtful report is judged against whole events. The first of all are those
 * between the most alike articles, so that two look-alike stories have each taken shape before they are compared.
 */
const SURE_ROUNDS: readonly Round[] = [
  { least: 0.85, doubt: 3 },
  { least: 0.72, doubt: 2 },
  { least: 0.6, doubt: 1 },
];
/** A cluster is weighed by this many of its reports, so that a large one costs no more than a small one. */
const JURY = 6;
/** Joining two large clusters by mistake costs the most, so each doubling of the smaller asks this much more. */
const CAUTION = 0.04;
/** The story odds between two large clusters must be this many times what they lack of those within, counted up to a limit. */
const KINSHIP = { times: 1.5, limit: 9 };

const SCALES = new Scales(WEIGHTS, LEXICON);

/** Groups reports by event, earliest first, with the mean chance between two groups as the measure. */
export function cluster(
  profiles: readonly Profile[],
  pairs: Pairs = remembered(SCALES),
  least: number = LEAST_CHANCE,
): Cluster[] {
  const singles = inOrder(profiles).map((profile): Cluster => [profile]);
  return [...SURE_ROUNDS, { least, doubt: 0 }].reduce((clusters, round) => join(clusters, round, pairs), singles);
}

/** Each round asks about the same pairs again. */
export function remembered(scales: Scales): Pairs {
  return {
    storyOdds: rememberingPairs((a, b) => scales.storyOdds(a, b)),
    eventChance: rememberingPairs((a, b) => scales.eventChance(a, b)),
  };
}

/** Any member can rule a cluster out, so two events are never joined through a third report that resembles both. */
function join(clusters: readonly Cluster[], { least, doubt }: Round, pairs: Pairs): Cluster[] {
  const kept: Cluster[] = [];
  for (const members of clusters) {
    let host: Cluster | undefined;
    let most = 0;
    for (const other of kept) {
      const chance = meanChance(other, members, doubt, pairs);
      if (chance < least || chance <= most || differ(members, other)) continue;
      if (chance > 1 || shareStory(other, members, pairs)) [host, most] = [other, chance];
    }
    if (host) host.push(...members);
    else kept.push(members);
  }
  return kept;
}

function meanChance(host: Cluster, members: Cluster, doubt: number, pairs: Pairs): number {
  if (members[0].wording !== null && host.some((other) => areTwins(members[0], other))) return Number.POSITIVE_INFINITY;
  const [jury, guests] = [juryOf(host), juryOf(members)];
  let total = 0;
  for (const a of jury) {
    for (const b of guests) {
      if (timesDiffer(a, b)) continue;
      const event = pairs.eventChance(a, b);
      if (event > 0) total += event * toChance(pairs.storyOdds(a, b) - doubt);
    }
  }
  if (total === 0) return 0;
  return total / (jury.length * guests.length) - CAUTION * Math.log2(Math.min(jury.length, guests.length));
}

/**
 * Two stories that look alike, such as two arrests at one club, give each pair of reports a fair chance. All their
 * articles together tell them apart: each story's articles are much more like each other than like the other's.
 */
function shareStory(host: Cluster, members: Cluster, pairs: Pairs): boolean {
  const [jury, guests] = [juryOf(host), juryOf(members)];
  const smaller = Math.min(jury.length, guests.length);
  if (smaller === 1) return true;
  const mean = (some: readonly Profile[], others: readonly Profile[]): number | undefined => {
    const odds = some.flatMap((a) => others.flatMap((b) => (a.article === b.article ? [] : pairs.storyOdds(a, b))));
    return odds.length > 0 ? odds.reduce((total, each) => total + each) / odds.length : undefined;
  };
  const within = Math.min(((mean(jury, jury) ?? 0) + (mean(guests, guests) ?? 0)) / 2, KINSHIP.limit);
  const between = mean(jury, guests) ?? within;
  return between >= KINSHIP.times * (within - between) * (1 - 1 / smaller);
}

function juryOf(members: Cluster): readonly Profile[] {
  return members.length > JURY ? members.slice(0, JURY) : members;
}

function rememberingPairs(compute: (a: Profile, b: Profile) => number): (a: Profile, b: Profile) => number {
  const known = new Map<Profile, Map<Profile, number>>();
  return (a, b) => {
    const row = known.get(b) ?? new Map<Profile, number>();
    let value = row.get(a);
    if (value === undefined) {
      value = compute(a, b);
      known.set(b, row.set(a, value));
    }
    return value;
  };
}

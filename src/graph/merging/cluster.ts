import { best, inOrder } from "../collections.js";
import { areKeptApart, areTwins, differ, ENOUGH, evidence } from "./compare.js";
import type { Profile } from "./profile.js";

export type Cluster = [leader: Profile, ...followers: Profile[]];

/** A newcomer is weighed against this many of a cluster's earliest reports, and must match a third of them. */
const JURY = 6;

/**
 * Takes reports from the earliest on, and puts each with the cluster that it matches best. It must differ from no
 * member, so two events are never joined through a third report that resembles both.
 */
export function cluster(profiles: readonly Profile[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (const profile of inOrder(profiles)) {
    const fitting = clusters
      .map((members) => ({ members, score: scoreAgainst(profile, members) }))
      .filter(({ score }) => score >= ENOUGH);
    const chosen = best(fitting, ({ score }) => score);
    if (chosen) chosen.members.push(profile);
    else clusters.push([profile]);
  }
  return clusters;
}

function scoreAgainst(profile: Profile, members: Cluster): number {
  if (members.some((member) => areTwins(member, profile) && !differ(member, profile))) {
    return members.some((member) => areKeptApart(member, profile)) ? 0 : Number.POSITIVE_INFINITY;
  }
  if (differ(members[0], profile)) return 0;
  const scores = members
    .slice(0, JURY)
    .filter((member) => member.article !== profile.article)
    .map((member) => evidence(member, profile))
    .sort((a, b) => b - a);
  const score = scores[Math.ceil(scores.length / 3) - 1] ?? 0;
  return score >= ENOUGH && !members.some((member) => differ(member, profile)) ? score : 0;
}

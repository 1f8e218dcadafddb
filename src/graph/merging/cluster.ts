import { best, inOrder } from "../collections.js";
import { areTwins, differs } from "./compare.js";
import { ENOUGH, evidence, refersBack } from "./evidence.js";
import type { Profile } from "./profile.js";

export type Cluster = [leader: Profile, ...followers: Profile[]];

/** A newcomer is weighed against this many of a cluster's earliest reports, and must match a third of them. */
const JURY = 6;

/**
 * Takes reports from the earliest on, and puts each with the cluster that it matches best. Whatever any member
 * says can rule it out, so two events are never joined through a third report that resembles both.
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
  return joinClusters(clusters);
}

/** An event whose first reports were poor can start as two clusters, which its later reports show to be one. */
function joinClusters(clusters: readonly Cluster[]): Cluster[] {
  const kept: Cluster[] = [];
  for (const members of clusters) {
    const jury = members.slice(0, JURY);
    const fits = (host: Cluster): boolean =>
      host.length > 1 &&
      2 * jury.filter((member) => scoreAgainst(member, host) >= ENOUGH).length > jury.length &&
      members.every((member) => !differs(member, host));
    const host = kept.find(fits);
    if (host) host.push(...members);
    else kept.push(members);
  }
  return kept;
}

function scoreAgainst(profile: Profile, members: Cluster): number {
  const twin = members.find((member) => areTwins(member, profile));
  const scores = (twin ? [twin] : members.slice(0, JURY))
    .filter((member) => member.article !== profile.article || refersBack(profile, member))
    .map((member) => evidence(member, profile))
    .sort((a, b) => b - a);
  const score = scores[Math.ceil(scores.length / 3) - 1] ?? 0;
  return score >= ENOUGH && !differs(profile, members) ? score : 0;
}

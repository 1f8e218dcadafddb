import { countShared } from "../collections.js";
import { contains, isCountry } from "../entities/gazetteer.js";
import { DAY_MS } from "../periods.js";
import { areTwins, participantsOf } from "./compare.js";
import { isDated, likelySpan, type Profile } from "./profile.js";

/** Two reports are of one event when nothing tells them apart and their evidence adds up to this. */
export const ENOUGH = 5.3;

type Sign = readonly [weight: number, strength: (a: Profile, b: Profile) => number | boolean];

/** Each sign that two reports are of one event, with a strength from 0 to 1. */
export const SIGNS = {
  lemma: [2, (a, b) => countShared(a.lemmas, b.lemmas) > 0],
  type: [0.7, (a, b) => a.type !== null && a.type === b.type],
  participant: [0.6, (a, b) => countShared(participantsOf(a), participantsOf(b)) > 0],
  town: [
    1.2,
    (a, b) => a.places.some(([key, code]) => !isCountry(code ?? ".") && b.places.some(([other]) => other === key)),
  ],
  area: [
    0.5,
    (a, b) =>
      a.places.some(([, one]) => b.places.some(([, two]) => one && two && (contains(one, two) || contains(two, one)))),
  ],
  day: [1, (a, b) => isDated(a, 2) && isDated(b, 2)],
  /** What is known only to the month or the year could be any of many. */
  vague: [
    -1.5,
    (a, b) => (isVague(a) || isVague(b)) && !(isDated(a) && a.earliest === b.earliest && a.latest === b.latest),
  ],
  /** Reports from dated articles are compared only when they are of the same few days. */
  period: [0.9, (a, b) => a.published !== null && b.published !== null],
  definite: [1.5, (a, b) => (a.definite || b.definite) && countShared(a.lemmas, b.lemmas) > 0],
  leads: [0.5, (a, b) => a.leads && b.leads],
  otherNearby: [-0.7, (a, b) => !a.definite && !b.definite && areDisjoint(a.nearby, b.nearby, 1)],
  otherActor: [-1.5, (a, b) => lacksActorOf(a, b) && lacksActorOf(b, a)],
  /** Deep in an article, what has no date may be background from any time. */
  background: [
    -0.7,
    (a, b) => [a, b].every((each) => each.published !== null && !each.leads && !each.definite && !isDated(each)),
  ],
  otherNames: [-2, (a, b) => areDisjoint(a.names, b.names, 3)],
  subject: [1.7, (a, b) => share(a.subject, b.subject, 2)],
  words: [1, (a, b) => share(a.words, b.words, 5)],
  names: [2.5, (a, b) => share(a.names, b.names, 4)],
  topic: [1.3, (a, b) => share(a.topic, b.topic, 8)],
  /** Breaks ties in favour of the nearer report. */
  monthApart: [-0.05, (a, b) => Math.min(1, Math.abs((a.published ?? 0) - (b.published ?? 0)) / (30 * DAY_MS))],
} as const satisfies Record<string, Sign>;

const ALL_SIGNS: readonly Sign[] = Object.values(SIGNS);

/** The evidence that two reports are of one event. `a` is the earlier. */
export function evidence(a: Profile, b: Profile): number {
  if (areTwins(a, b)) return Number.POSITIVE_INFINITY;
  if (a.article === b.article && !refersBack(b, a)) return 0;
  const has = (sign: keyof typeof SIGNS, strength = 0.5): boolean => Number(SIGNS[sign][1](a, b)) >= strength;
  // Two articles on one story report many events, so something must tie these two reports themselves together.
  const isTied = has("lemma")
    ? has("definite") || has("participant") || has("town") || has("subject") || has("words", 0.4) || has("leads")
    : has("type") && (has("subject", 1) || ((has("participant") || has("town")) && (has("day") || has("leads"))));
  if (!isTied) return 0;
  return ALL_SIGNS.reduce((total, [weight, strength]) => total + weight * Number(strength(a, b)), 0);
}

/** Within an article, only "the flood" is taken for an earlier flood; the rest is for its analysis to say. */
export function refersBack(later: Profile, earlier: Profile): boolean {
  return later.definite && countShared(later.lemmas, earlier.lemmas) > 0;
}

function share(a: readonly string[], b: readonly string[], full: number): number {
  return Math.min(1, countShared(a, b) / full);
}

function areDisjoint(a: readonly string[], b: readonly string[], fewest: number): boolean {
  return Math.min(a.length, b.length) >= fewest && countShared(a, b) === 0;
}

function lacksActorOf({ actor }: Profile, { nearby }: Profile): boolean {
  return actor !== null && !nearby.includes(actor);
}

function isVague(profile: Profile): boolean {
  const [start, end] = likelySpan(profile) ?? [0, 0];
  return end - start > 15 * DAY_MS;
}

import { similarity } from "../../core/vector.js";
import { compareParticipants, participantsOf, shareName, shareTown } from "./compare.js";
import type { Lexicon } from "./lexicon.js";
import type { Profile } from "./profile.js";
import { areDisjoint, countCommon, overlap, rankedOverlap } from "./sketch.js";

/** Something that two reports may have in common or not, with a strength of at most 1. */
export type Sign = (a: Profile, b: Profile, lexicon: Lexicon) => number | boolean;
export type Terms = readonly (readonly [weight: number, sign: Sign])[];

/** What each sign adds to the log odds. */
export interface Weights {
  readonly story: Record<keyof typeof STORY_SIGNS, number>;
  readonly event: Record<keyof typeof EVENT_SIGNS, number>;
  readonly translated: Record<keyof typeof TRANSLATED_EVENT_SIGNS, number>;
  /** Where there are vectors: of the odds that the event's signs give, and of the cosine. */
  readonly vector: Record<"always" | "signs" | "cosine", number>;
}

/** Shorter stems begin too many other words. */
const LEAST_ROOT = 4;
const AKIN_VECTORS = 0.5;
const AKIN_LEMMAS = 0.1;

/** The signs that reports in two articles belong to one story. */
export const STORY_SIGNS = {
  always: () => 1,
  people: (a, b) => rankedOverlap(a.gist.people, b.gist.people),
  otherMainPerson,
  places: (a, b) => rankedOverlap(a.gist.places, b.gist.places),
  otherPlaces: (a, b) => areDisjoint(a.gist.places, b.gist.places),
  missingPlaces: (a, b) => Math.min(missingPlaces(a, b), missingPlaces(b, a)),
  otherCountries: (a, b) => areDisjoint(a.gist.countries, b.gist.countries),
  names: (a, b) => rankedOverlap(a.gist.names, b.gist.names),
  words: (a, b) => rankedOverlap(a.gist.words, b.gist.words),
  numbers: (a, b) => rankedOverlap(a.gist.numbers, b.gist.numbers),
  fractions: (a, b) => overlap(a.gist.fractions, b.gist.fractions),
  otherFractions: (a, b) => areDisjoint(a.gist.fractions, b.gist.fractions),
  counts: (a, b) => upTo(2, countCommon(a.gist.counts, b.gist.counts)),
  otherCounts: (a, b) =>
    upTo(2, countCommon(a.gist.counted, b.gist.counted) - countCommon(a.gist.counts, b.gist.counts)),
  years: (a, b) => overlap(a.gist.years, b.gist.years),
  days: (a, b) => overlap(a.gist.days, b.gist.days),
  otherYears: (a, b) => areDisjoint(a.gist.years, b.gist.years),
  weekdays: (a, b) => overlap(a.gist.weekdays, b.gist.weekdays),
  otherWeekdays: (a, b) => areDisjoint(a.gist.weekdays, b.gist.weekdays),
  nearby: (a, b) => overlap(a.nearby, b.nearby),
  otherActor,
  otherCast,
  figures,
  otherFigures,
} as const satisfies Record<string, Sign>;

const WORDLESS_SIGNS = {
  always: () => 1,
  town: shareTown,
  leads: (a, b) => a.leads && b.leads,
  siblings: (a, b) => upTo(3, Math.max(a.siblings, b.siblings)),
  paired: (a, b) => a.paired || b.paired,
  lasts: (a, b) => a.lasts === b.lasts,
  otherStatus: (a, b) => a.factuality !== b.factuality,
  otherMainPerson,
  otherCast,
  otherFigures,
} as const satisfies Record<string, Sign>;

/** The signs that two reports of one story are of one event. */
export const EVENT_SIGNS = {
  ...WORDLESS_SIGNS,
  speech: (a, b) => a.speech || b.speech,
  root: shareRoot,
  trigger: (a, b) => overlap(a.trigger, b.trigger),
  type: shareType,
  rootAndType: (a, b) => shareRoot(a, b) && shareType(a, b),
  triggerWord: (a, b) => !shareRoot(a, b) && overlap(a.trigger, b.trigger),
  phrase: (a, b) => [a, b].some(({ trigger, forms }) => trigger.length > forms.length),
  synonyms: (a, b, lexicon) => !shareRoot(a, b) && affinity(a, b, lexicon),
  retold: (a, b, lexicon) => shareRoot(a, b) && affinity(a, b, lexicon),
  beside: (a, b) => !shareRoot(a, b) && standsBeside(a, b),
  twice: (a, b) => shareRoot(a, b) && standsBeside(a, b),
  label: (a, b) => overlap(a.label, b.label),
  otherParticipant: (a, b) => compareParticipants(a, b) < 0,
  subject: (a, b) => upTo(2, countCommon(a.subject, b.subject)),
  otherSubject: (a, b) => areDisjoint(a.subject, b.subject),
  form: (a, b) => overlap(a.forms, b.forms),
  preceding: (a, b) => overlap(a.preceding, b.preceding),
  words: (a, b) => !shareSentence(a, b) && rankedOverlap(a.words, b.words),
  article: (a, b) => a.article === b.article,
  definite: (a, b) => (a.definite || b.definite) && shareRoot(a, b),
} as const satisfies Record<string, Sign>;

/** The same for reports in two languages, which have one type. */
export const TRANSLATED_EVENT_SIGNS = {
  ...WORDLESS_SIGNS,
  participant: (a, b) => shareName(participantsOf(a), participantsOf(b)),
  figures,
} as const satisfies Record<string, Sign>;

/** Whether two reports tell of the same kind of thing. No others are weighed. */
export function areAkin(a: Profile, b: Profile, lexicon: Lexicon): boolean {
  if (a.language !== b.language) return shareType(a, b);
  return (
    shareType(a, b) ||
    countCommon(a.trigger, b.trigger) > 0 ||
    shareRoot(a, b) ||
    affinity(a, b, lexicon) > AKIN_LEMMAS ||
    (likeness(a, b) ?? 0) >= AKIN_VECTORS
  );
}

/** The cosine of their vectors, if one model made both. */
export function likeness({ vector: a }: Profile, { vector: b }: Profile): number | undefined {
  return a && b && a[0] === b[0] ? similarity(a[1], b[1]) : undefined;
}

/** As "quake" and "earthquake" do. */
export function shareRoot(a: Profile, b: Profile): boolean {
  const holds = (long: string, short: string): boolean =>
    short.length >= LEAST_ROOT && (long.startsWith(short) || long.endsWith(short));
  return a.lemmas.some((one) => b.lemmas.some((two) => one === two || holds(one, two) || holds(two, one)));
}

export function shareType(a: Profile, b: Profile): boolean {
  return a.type !== null && a.type === b.type;
}

/** That of their nearest two lemmas. */
function affinity(a: Profile, b: Profile, lexicon: Lexicon): number {
  if (a.language !== "en") return 0;
  let most = Number.NEGATIVE_INFINITY;
  for (const one of a.lemmas) for (const other of b.lemmas) most = Math.max(most, lexicon(one, other));
  return most;
}

/** One's word is another event in the other's sentence, as "shot" is beside "killed" in "shot and killed". */
function standsBeside(a: Profile, b: Profile): boolean {
  return countCommon(a.kinds, b.beside) + countCommon(b.kinds, a.beside) > 0;
}

function shareSentence(a: Profile, b: Profile): boolean {
  return a.article === b.article && a.sentence === b.sentence;
}

/** Each is set in a town or region that the other's article does not name. */
export function otherScene(a: Profile, b: Profile): boolean {
  const known = countCommon(a.scene, b.gist.places) + countCommon(b.scene, a.gist.places);
  return areDisjoint(a.scene, b.scene) && known === 0;
}

/** Each one's sentence names something that the other's article does not. */
export function otherCast(a: Profile, b: Profile): boolean {
  const adds = ({ nearby }: Profile, { gist }: Profile): boolean => countCommon(nearby, gist.names) < nearby.length;
  return adds(a, b) && adds(b, a);
}

function upTo(most: number, count: number): number {
  return Math.min(1, count / most);
}

function figures(a: Profile, b: Profile): number {
  return overlap(a.figures, b.figures);
}

function otherFigures(a: Profile, b: Profile): boolean {
  return areDisjoint(a.figures, b.figures);
}

function otherMainPerson(a: Profile, b: Profile): boolean {
  return areDisjoint(a.gist.people.slice(0, 2), b.gist.people.slice(0, 2));
}

/** The share of one article's main places that the other does not name. */
function missingPlaces(a: Profile, b: Profile): number {
  const main = a.gist.places.slice(0, 3);
  return main === "" ? 0 : 1 - countCommon(main, b.gist.names) / main.length;
}

function otherActor(a: Profile, b: Profile): boolean {
  const lacks = ({ actor }: Profile, { nearby }: Profile): boolean => actor !== "" && !nearby.includes(actor);
  return lacks(a, b) && lacks(b, a);
}

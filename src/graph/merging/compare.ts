import { isActual } from "../../core/vocabulary.js";
import { areOpposed } from "../corrections.js";
import { areCityAndDistrict, contains, isCountry } from "../entities/gazetteer.js";
import { asComparable } from "./languages.js";
import type { Profile } from "./profile.js";
import { countCommon, type Sketch } from "./sketch.js";

/** Whether two reports agree on something, differ, or do not both say. */
type Vote = 1 | -1 | 0;

/** Roles and status are often misread, so a lone objection among many silent reports is passed over. */
const LEAST_DISSENT = 0.25;

/** Types whose victims and targets each report words differently: "twelve people", "15 villagers". */
const LOOSELY_WORDED = /^(?:Life\.(?:Die|Injure)|Crime\.Kidnap|Conflict\.|Disaster\.|Accident\.(?:Crash|Explosion))/;

/** The same words in two copies of one wire story. */
export function areTwins(a: Profile, b: Profile): boolean {
  return a.wording !== null && a.wording === b.wording && a.article !== b.article;
}

/** Whether an analyst or their own article says that these are two events. */
function areKeptApart(a: Profile, b: Profile): boolean {
  return (
    (a.unlike.includes(b.report) && b.unlike.includes(a.report)) ||
    (a.article === b.article && a.another !== b.another && (a.order < b.order ? b : a).another) ||
    a.pins.some((pin) => b.pins.some((other) => areOpposed(pin, other)))
  );
}

/** Whether anything shows that two sets of reports are of two events. */
export function differ(some: readonly Profile[], others: readonly Profile[]): boolean {
  if (some.some((a) => others.some((b) => areKeptApart(a, b)))) return true;
  // A reprint a day later has its "today" misread, but it is still the same report.
  const isReprint = (a: Profile): boolean =>
    others.some((b) => areTwins(a, b) && comparePlaces(a, b) >= 0 && compareParticipants(a, b) >= 0);
  const pairs = some.filter((a) => !isReprint(a)).flatMap((a) => others.map((b) => asComparable(a, b)));
  if (pairs.some(([a, b]) => timesDiffer(a, b) || a.ordinal !== b.ordinal)) return true;
  const votesOn = (compare: (a: Profile, b: Profile) => Vote): Vote[] => pairs.map(([a, b]) => compare(a, b));
  return (
    isOutvoted(votesOn(comparePlaces), 0) ||
    [compareStatuses, compareParticipants, compareSubjects].some((each) => isOutvoted(votesOn(each), LEAST_DISSENT))
  );
}

/** One misread report does not outweigh several: it takes two in three of those that have a say, and `least` of all. */
function isOutvoted(votes: readonly Vote[], least: number): boolean {
  const [against = 0, agreed = 0] = [-1, 1].map((vote) => votes.filter((each) => each === vote).length);
  return against > 0 && against >= 2 * agreed && against >= least * votes.length;
}

function compareStatuses(a: Profile, b: Profile): Vote {
  if (a.factuality === b.factuality || (isActual(a.factuality) && isActual(b.factuality))) return 1;
  // A plan may be carried out or called off; but a plan that follows a fact is for the next time.
  const isPlan = ({ factuality }: Profile): boolean => factuality === "planned" || factuality === "possible";
  const [earlier, later] = a.order < b.order ? [a, b] : [b, a];
  return isPlan(earlier) || (isPlan(later) && later.published === null) ? 0 : -1;
}

export function timesDiffer({ span: first }: Profile, { span: second }: Profile): boolean {
  if (!first || !second) return false;
  return first[0] !== second[0] && (first[0] >= second[1] || second[0] >= first[1]);
}

/** A country agrees with each of its towns, and so has no say between two of them. */
function comparePlaces(a: Profile, b: Profile): Vote {
  if (a.places.length === 0 || b.places.length === 0) return 0;
  if (shareTown(a, b)) return 1;
  const fits = ([name, code]: Profile["places"][number], [other, otherCode]: Profile["places"][number]): boolean =>
    code !== null && otherCode !== null
      ? contains(code, otherCode) || contains(otherCode, code) || areCityAndDistrict(code, otherCode)
      : isCountry(code ?? otherCode ?? ".") || knows(b, name, a) || knows(a, other, b);
  return a.places.some((one) => b.places.some((two) => fits(one, two))) ? 0 : -1;
}

/** A place that the gazetteer lacks may lie in one that the other report names, or be a second name for it. */
function knows(report: Profile, name: Sketch, namer: Profile): boolean {
  return countCommon(name, report.nearby + (report.article === namer.article ? "" : report.gist.names)) > 0;
}

export function shareTown(a: Profile, b: Profile): boolean {
  return a.places.some(
    ([name, code]) =>
      !isCountry(code ?? ".") &&
      b.places.some(([other, otherCode]) => (code && otherCode ? code === otherCode : areOneName(name, other))),
  );
}

export function compareParticipants(a: Profile, b: Profile): Vote {
  const filled = (["agents", "patients", "others"] as const).filter((role) => a[role].length > 0 && b[role].length > 0);
  if (filled.length === 0) return 0;
  // Sides may swap in a meeting, but not in an attack.
  const agree = (role: (typeof filled)[number]): boolean =>
    a.type?.startsWith("Contact.")
      ? shareName(a[role], participantsOf(b)) && shareName(b[role], participantsOf(a))
      : shareName(a[role], b[role]);
  if (filled.every(agree)) return 1;
  // A name that stands in the other's sentence with no role there may be a second name for whoever has one.
  const isAside = (names: readonly Sketch[], other: Profile): boolean =>
    names.some(
      (name) => other.nearby.includes(name.slice(-1)) && countCommon(name, participantsOf(other).join("")) === 0,
    );
  const mayAgree = (role: (typeof filled)[number]): boolean =>
    agree(role) || (a.article !== b.article && (isAside(a[role], b) || isAside(b[role], a)));
  return filled.every(mayAgree) ? 0 : -1;
}

function compareSubjects(a: Profile, b: Profile): Vote {
  if (countCommon(a.subject, b.subject) > 0 || shareName(a.patients, b.patients)) return 1;
  if (a.subject.length === 0 || b.subject.length === 0) return 0;
  if (a.type === b.type && LOOSELY_WORDED.test(a.type ?? "")) return 0;
  // "The actress" may be anyone who is named, and names are compared as participants.
  const isNamed = (each: Profile): boolean => (each.hasPatient ? each.patients : each.agents).length > 0;
  if (isNamed(a) || isNamed(b)) return 0;
  const context = ({ words, gist }: Profile): Sketch => words + (a.article === b.article ? "" : gist.words);
  return countCommon(a.subject, context(b)) + countCommon(b.subject, context(a)) > 0 ? 0 : -1;
}

export function participantsOf({ agents, patients, others }: Profile): Sketch[] {
  return [...agents, ...patients, ...others];
}

export function shareName(some: readonly Sketch[], others: readonly Sketch[]): boolean {
  return some.some((a) => others.some((b) => areOneName(a, b)));
}

/** As "the Red Sox" and "the Boston Red Sox" are. */
function areOneName(a: Sketch, b: Sketch): boolean {
  const words = Math.min(a.length, b.length) - 1;
  return a[0] === b[0] || (words > 0 && countCommon(a, b) === words);
}

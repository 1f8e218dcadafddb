import { isActual } from "../../core/vocabulary.js";
import { countShared } from "../collections.js";
import { areOpposed } from "../corrections.js";
import { contains, isCountry } from "../entities/gazetteer.js";
import { DAY_MS } from "../periods.js";
import { isDated, likelySpan, type Profile } from "./profile.js";

/** Two reports are of one event when nothing tells them apart and their evidence adds up to this. */
export const ENOUGH = 2.9;

const WEIGHTS = {
  lemma: 1,
  typeAndLemma: 1.5,
  type: 0.75,
  participant: 1.5,
  place: 1.5,
  country: 1,
  /** One report's participant or place is prominent in the other's article. */
  echo: 0.75,
  date: 1,
  subject: 0.75,
  setting: 0.75,
  words: 1.5,
  /** Breaks ties in favour of the nearer report. */
  monthApart: -0.05,
};

/** Types whose victims and targets each report words differently: "twelve people", "15 villagers". */
const LOOSELY_WORDED = /^(?:Life\.(?:Die|Injure)|Crime\.Kidnap|Conflict\.|Disaster\.|Accident\.(?:Crash|Explosion))/;

/** The same words in two copies of one wire story. */
export function areTwins(a: Profile, b: Profile): boolean {
  return a.wording !== null && a.wording === b.wording && a.article !== b.article;
}

/** Whether an analyst or their own article says that these are two events. */
export function areKeptApart(a: Profile, b: Profile): boolean {
  return a.unlike.includes(b.report) || a.pins.some((pin) => b.pins.some((other) => areOpposed(pin, other)));
}

/** Whether anything shows that these are two events. */
export function differ(a: Profile, b: Profile): boolean {
  if (areKeptApart(a, b)) return true;
  // A reprint a day later has its "today" misread, but it is still the same report.
  if (areTwins(a, b)) return placesDiffer(a, b) || participantsDiffer(a, b);
  return (
    statusesDiffer(a, b) || timesDiffer(a, b) || placesDiffer(a, b) || participantsDiffer(a, b) || subjectsDiffer(a, b)
  );
}

/** The evidence that two reports are of one event. Within an article, that is for its analysis to say. */
export function evidence(a: Profile, b: Profile): number {
  if (areTwins(a, b)) return Number.POSITIVE_INFINITY;
  const sameLemma = countShared(a.lemmas, b.lemmas) > 0;
  const sameType = a.type !== null && a.type === b.type;
  if (a.article === b.article || !(sameLemma || sameType)) return 0;
  const people = Math.min(2, countShared(participantsOf(a), participantsOf(b)));
  const place = sharedPlace(a, b);
  const echoes = people === 0 && place === 0 && (echoesIn(a, b) || echoesIn(b, a));
  return (
    (sameLemma && sameType ? WEIGHTS.typeAndLemma : sameLemma ? WEIGHTS.lemma : WEIGHTS.type) +
    WEIGHTS.participant * people +
    place +
    WEIGHTS.echo * Number(echoes) +
    WEIGHTS.date * Number(isDated(a) && isDated(b)) +
    WEIGHTS.subject * Number(people === 0 && countShared(a.subject, b.subject) > 0) +
    WEIGHTS.setting * Number(countShared(a.setting, b.setting) >= 2) +
    WEIGHTS.words * Math.min(1, countShared(a.words, b.words) / 5) +
    WEIGHTS.monthApart * Math.min(1, Math.abs((a.published ?? 0) - (b.published ?? 0)) / (30 * DAY_MS))
  );
}

function statusesDiffer(a: Profile, b: Profile): boolean {
  if (a.factuality === b.factuality || (isActual(a.factuality) && isActual(b.factuality))) return false;
  const [earlier, later] = a.order < b.order ? [a, b] : [b, a];
  // A plan may be carried out or called off; but a plan that follows a fact is for the next time.
  return !["planned", "possible"].includes(earlier.factuality) || later.factuality === "generic";
}

function timesDiffer(a: Profile, b: Profile): boolean {
  const first = likelySpan(a);
  const second = likelySpan(b);
  if (!first || !second) return false;
  return first[0] !== second[0] && (first[0] >= second[1] || second[0] >= first[1]);
}

function placesDiffer(a: Profile, b: Profile): boolean {
  const fits = ([key, code]: Profile["places"][number], [otherKey, otherCode]: Profile["places"][number]): boolean =>
    code !== null && otherCode !== null
      ? contains(code, otherCode) || contains(otherCode, code)
      : key === otherKey || isCountry(code ?? otherCode ?? ".");
  return a.places.length > 0 && b.places.length > 0 && !a.places.some((one) => b.places.some((two) => fits(one, two)));
}

function participantsDiffer(a: Profile, b: Profile): boolean {
  return (["agents", "patients", "others"] as const).some(
    (role) =>
      a[role].length > 0 &&
      b[role].length > 0 &&
      // Sides may swap in a meeting, but not in an attack.
      (a.type?.startsWith("Contact.")
        ? countShared(a[role], participantsOf(b)) === 0 || countShared(b[role], participantsOf(a)) === 0
        : countShared(a[role], b[role]) === 0),
  );
}

function subjectsDiffer(a: Profile, b: Profile): boolean {
  if (a.subject.length === 0 || b.subject.length === 0 || countShared(a.patients, b.patients) > 0) return false;
  if (a.type === b.type && LOOSELY_WORDED.test(a.type ?? "")) return false;
  if (countShared(a.agents, b.agents) > 0 && !(a.hasPatient && b.hasPatient)) return false;
  return countShared(a.subject, b.subject) === 0;
}

function participantsOf({ agents, patients, others }: Profile): string[] {
  return [...new Set([...agents, ...patients, ...others])];
}

function sharedPlace(a: Profile, b: Profile): number {
  const shared = a.places.filter(([key]) => b.places.some(([other]) => other === key));
  if (shared.some(([, code]) => !isCountry(code ?? "."))) return WEIGHTS.place;
  const nested = a.places.some(([, one]) =>
    b.places.some(([, two]) => one && two && (contains(one, two) || contains(two, one))),
  );
  return nested ? WEIGHTS.country : 0;
}

function echoesIn(a: Profile, b: Profile): boolean {
  return countShared([...participantsOf(a), ...a.places.map(([key]) => key)], b.setting) > 0;
}

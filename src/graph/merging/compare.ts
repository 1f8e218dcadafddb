import { isActual } from "../../core/vocabulary.js";
import { countShared } from "../collections.js";
import { areOpposed } from "../corrections.js";
import { contains, isCountry } from "../entities/gazetteer.js";
import { likelySpan, type Profile } from "./profile.js";

/** Whether two reports agree on something, differ, or do not both say. */
type Vote = 1 | -1 | 0;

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
    a.pins.some((pin) => b.pins.some((other) => areOpposed(pin, other)))
  );
}

/** Whether anything shows that a report is not of the event that `members` report. */
export function differs(profile: Profile, members: readonly Profile[]): boolean {
  if (members.some((member) => areKeptApart(member, profile))) return true;
  // A reprint a day later has its "today" misread, but it is still the same report.
  const twins = members.filter((member) => areTwins(member, profile));
  if (twins.some((twin) => !placesDiffer(twin, profile) && compareParticipants(twin, profile) >= 0)) return false;
  if (members.some((member) => [timesDiffer, placesDiffer, ordinalsDiffer].some((differ) => differ(member, profile))))
    return true;
  // These are often misread, so one report does not outweigh several. Reports that are silent have no say.
  return [compareStatuses, compareParticipants, compareSubjects].some((compare) => {
    const votes = members.map((member) => compare(member, profile));
    return votes.includes(-1) && votes.reduce<number>((total, vote) => total + vote, 0) <= 0;
  });
}

function compareStatuses(a: Profile, b: Profile): Vote {
  if (a.factuality === b.factuality || (isActual(a.factuality) && isActual(b.factuality))) return 1;
  // A plan may be carried out or called off; but a plan that follows a fact is for the next time.
  const isPlan = ({ factuality }: Profile): boolean => factuality === "planned" || factuality === "possible";
  const [earlier, later] = a.order < b.order ? [a, b] : [b, a];
  return isPlan(earlier) || (isPlan(later) && later.published === null) ? 0 : -1;
}

function timesDiffer(a: Profile, b: Profile): boolean {
  const first = likelySpan(a);
  const second = likelySpan(b);
  if (!first || !second) return false;
  return first[0] !== second[0] && (first[0] >= second[1] || second[0] >= first[1]);
}

/** What is not counted is taken to be the first. */
function ordinalsDiffer(a: Profile, b: Profile): boolean {
  return (a.ordinal ?? "first") !== (b.ordinal ?? "first");
}

function placesDiffer(a: Profile, b: Profile): boolean {
  const fits = ([key, code]: Profile["places"][number], [otherKey, otherCode]: Profile["places"][number]): boolean =>
    code !== null && otherCode !== null
      ? contains(code, otherCode) || contains(otherCode, code)
      : key === otherKey || isCountry(code ?? otherCode ?? ".");
  return a.places.length > 0 && b.places.length > 0 && !a.places.some((one) => b.places.some((two) => fits(one, two)));
}

function compareParticipants(a: Profile, b: Profile): Vote {
  const filled = (["agents", "patients", "others"] as const).filter((role) => a[role].length > 0 && b[role].length > 0);
  if (filled.length === 0) return 0;
  // Sides may swap in a meeting, but not in an attack.
  const agree = (role: (typeof filled)[number]): boolean =>
    a.type?.startsWith("Contact.")
      ? countShared(a[role], participantsOf(b)) > 0 && countShared(b[role], participantsOf(a)) > 0
      : countShared(a[role], b[role]) > 0;
  return filled.every(agree) ? 1 : -1;
}

function compareSubjects(a: Profile, b: Profile): Vote {
  if (countShared(a.subject, b.subject) > 0 || countShared(a.patients, b.patients) > 0) return 1;
  if (a.subject.length === 0 || b.subject.length === 0) return 0;
  if (a.type === b.type && LOOSELY_WORDED.test(a.type ?? "")) return 0;
  return countShared(a.agents, b.agents) > 0 && !(a.hasPatient && b.hasPatient) ? 0 : -1;
}

export function participantsOf({ agents, patients, others }: Profile): string[] {
  return [...new Set([...agents, ...patients, ...others])];
}

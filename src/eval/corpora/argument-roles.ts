import { PAIR_HEADS, type PairLabel } from "../../core/heads.js";
import type { OneOf } from "./annotated.js";

type Role = OneOf<PairLabel<"role">>;

// Our roles follow the trigger's grammar, as PropBank's do, so some named roles allow several: a buyer is the agent
// of "bought" but the recipient of "sold", and a passenger the agent of "fled" but the patient of "evacuated".
const NAMES: readonly (readonly [Role, string])[] = [
  [
    "agent",
    `agent attacker killer injurer damager destroyer damagerdestroyer disabler dismantler manufacturer
     manufacturerassembler identifier observer researcher teachertrainer victor demonstrator communicator impeder
     perpetrator jailer prosecutor investigator inspector monitor treater transporter surrenderer retreater yielder
     violator founder governmentbody spy voter extraditer executioner granter`,
  ],
  [
    "patient",
    `target victim person detainee defendant patient identifiedobject observedentity inspectedentity monitoredentity
     subject defeated acquiredentity law gpe deceased fireexplosionobject territoryorfacility artifact`,
  ],
  ["place", "place"],
  ["origin", "origin"],
  ["destination", "destination"],
  ["instrument", "instrument"],
  [["instrument", "patient"], "explosivedevice"],
  [["instrument", "agent", "patient"], "vehicle"],
  [["patient", "agent"], "passenger passengerartifact employee candidate learner driverpassenger"],
  [["agent", "patient", "recipient"], "entity participant otherparticipant"],
  [["agent", "place"], "judgecourt"],
  [["agent", "origin"], "giver"],
  [["recipient", "agent", "patient"], "recipient"],
  [["recipient", "none"], "beneficiary"],
  [["quantity", "patient"], "money artifactmoney paymentbarter"],
  [["agent", "none"], "preventer"],
  [["none", "patient"], "crime topic bodypart crashobject disease components"],
];

const ROLES = new Map(NAMES.flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role] as const)));

/** Our role for a role of ACE, AIDA or KAIROS. One that has no counterpart may be any. */
export function roleNamed(name: string): Role {
  return ROLES.get(name.toLowerCase()) ?? PAIR_HEADS.role;
}

const ENDS_BASE_PHRASE = /^(?:of|in|at|on|from|for|with|to|by|near|who|whom|whose|which|that|including|,|\()$/;

/** The head of a noun phrase that has no tree: the last word before its first PP, clause or aside. */
export function phraseHead(tokens: readonly string[]): number {
  const isWord = (token: string): boolean => /[\p{L}\p{N}]/u.test(token) && !/^(?:['’]?s|and|or)$/.test(token);
  const cut = tokens.findIndex(
    (token, index) => index > 0 && ENDS_BASE_PHRASE.test(token) && !/^(?:-|\d{3}|least)$/.test(tokens[index + 1] ?? ""),
  );
  const base = cut < 0 ? tokens : tokens.slice(0, cut);
  return Math.max(0, base.map(isWord).lastIndexOf(true));
}

import type { Profile } from "./profile.js";
import type { Sketch } from "./sketch.js";

/** Two reports, without what may differ only because they are in two languages. */
export function asComparable(a: Profile, b: Profile): readonly [Profile, Profile] {
  return a.language === b.language ? [a, b] : [without(a, b), without(b, a)];
}

function without(own: Profile, { gist: { names } }: Profile): Profile {
  // A name that both articles have needed no translation.
  const isKept = (name: Sketch): boolean =>
    !own.translatable.includes(name.charAt(0)) || names.includes(name.slice(-1));
  const kept = (shortNames: Sketch): Sketch => [...shortNames].filter(isKept).join("");
  return {
    ...own,
    lemmas: [],
    trigger: "",
    vector: null,
    subject: "",
    words: "",
    agents: own.agents.filter(isKept),
    patients: own.patients.filter(isKept),
    others: own.others.filter(isKept),
    places: own.places.filter(([name]) => isKept(name)),
    nearby: kept(own.nearby),
    actor: kept(own.actor),
    scene: kept(own.scene),
  };
}

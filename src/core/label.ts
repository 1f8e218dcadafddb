import type { ByLanguage } from "./language.js";
import type { Factuality } from "./vocabulary.js";

export type Unreal = Extract<Factuality, "planned" | "possible" | "negated">;

export function unrealOf(factuality: Factuality): Unreal | undefined {
  return factuality === "planned" || factuality === "possible" || factuality === "negated" ? factuality : undefined;
}

/** What a label ends with, in brackets, where its own words would show as a fact what is not one. None has a gender. */
export const LABEL_NOTES: ByLanguage<Readonly<Record<Unreal, string>>> = {
  en: { planned: "planned", possible: "possible", negated: "did not happen" },
  es: { planned: "por ocurrir", possible: "posible", negated: "no ocurrió" },
  fr: { planned: "à venir", possible: "possible", negated: "n'a pas eu lieu" },
  de: { planned: "geplant", possible: "möglich", negated: "nicht geschehen" },
  it: { planned: "in programma", possible: "possibile", negated: "non ha avuto luogo" },
};

const NOTE = new RegExp(String.raw` \((?:${Object.values(LABEL_NOTES).flatMap(Object.values).join("|")})\)$`);

export function withoutNote(label: string): string {
  return label.replace(NOTE, "");
}

/** How much a label tells: "Outage" is one `word`, "Outage (Eastgate)" is `named`, and all else is `full`. */
export function fullnessOf(label: string): "word" | "named" | "full" {
  if (!/^\S+(?: \(.*\))?$/.test(label)) return "full";
  return withoutNote(label).includes(" ") ? "named" : "word";
}

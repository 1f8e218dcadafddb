import type { TimeDirection, TimeType } from "../core/vocabulary.js";
import { type CalendarUnit, type Period, type Publication, spell, spellUnknown } from "./calendar.js";

/** What a phrase means. */
export interface Reading {
  readonly type: TimeType;
  readonly value: string;
  readonly mod?: string;
  /** The unit of a date, resolved or not; `day` for a time of day. */
  readonly unit?: CalendarUnit;
  /** Where it lies on the calendar, if that is known. */
  readonly period?: Period;
  /** It is only a point of comparison, such as "a year earlier", so the story does not move there. */
  readonly aside?: boolean;
}

/** A date that the text gave earlier. */
export interface Antecedent extends Reading {
  /** The characters between it and the phrase being read. */
  readonly distance: number;
}

export interface Context {
  readonly publication: Publication | undefined;
  /** The publisher has the seasons of the southern hemisphere. */
  readonly southern: boolean;
  /** The type that the span was found with. */
  readonly guess: TimeType;
  readonly direction: Readonly<Record<TimeDirection, number>>;
  /** A few words on either side, in the form that phrases have. */
  readonly before: string;
  readonly after: string;
  /** The phrase began with a definite article, which the rule does not see. */
  readonly definite: boolean;
  /** The latest dates of the text, nearest first. */
  readonly antecedents: readonly Antecedent[];
  /** The start of the range that this phrase ends. */
  readonly rangeStart?: Reading;
  /** Reads the next expression of the sentence. */
  readonly next?: () => Reading | undefined;
  /** Reads a part of the phrase by the same rules. */
  readonly read: (phrase: string, changes?: Partial<Context>) => Reading | undefined;
}

export interface Rule {
  readonly pattern: RegExp;
  /** Takes the pattern's groups. Returning nothing passes the phrase to the next rule. */
  readonly read: (groups: readonly (string | undefined)[], context: Context) => Reading | undefined;
}

/** A rule for phrases that match `pattern` as a whole. */
export function rule(pattern: string, read: Rule["read"]): Rule {
  return { pattern: new RegExp(`^(?:${pattern})$`), read };
}

/** A date, spelt as `unresolved` when its period is unknown. */
export function dated(unit: CalendarUnit, period: Period | undefined, unresolved = spellUnknown(unit)): Reading {
  return { type: "DATE", unit, period, value: period ? spell(period) : unresolved };
}

export function modified(reading: Reading | undefined, mod: string | undefined): Reading | undefined {
  return reading && mod ? { ...reading, mod } : reading;
}

export function leansFuture({ direction }: Context): boolean {
  return direction.future > direction.past + direction.present;
}

import type { TimeType } from "../core/vocabulary.js";

export type Hemisphere = "north" | "south" | "either";

/** All that differs between languages. The rules read one plain form, to which each language brings its words. */
export interface Wording {
  /** The plain form of any run of words: lower-case English, with numbers in digits and ordinals ending in "th". */
  readonly toWords: (text: string) => string;
  /** The plain form of a whole time expression. */
  readonly toPhrase: (text: string) => string;
  /** Wordings that are nearly always a time. The model passes over some, and finds only a part of others. */
  readonly evident: readonly (readonly [TimeType, RegExp])[];
  /** Words that only look like times, in their own case, with the span marked by « and ». */
  readonly lookalikes: readonly RegExp[];
  /** The prepositions that a span may begin with, and the words that it may end with, though they are no part of it. */
  readonly leading: RegExp;
  readonly trailing: RegExp;
  /** Where the model is apt to find only a piece of an expression: the words before and after a span that may belong to it. */
  readonly pieces?: { readonly opening: RegExp; readonly closing: RegExp };
  /** The text after a time that opens its sentence, if the main verb is plainly in the past. */
  readonly pastClause?: RegExp;
  /** A full stop that makes a number an ordinal, and ends no sentence. */
  readonly ordinalStop?: RegExp;
  /** The words between the two ends of a range, or the two members of a list. */
  readonly rangeCut: RegExp;
  /** The words that open another clause, in lower case. */
  readonly conjunction: RegExp;
  /** The event words from which a postoperative day and a hospital day are counted. */
  readonly operation: RegExp;
  readonly admission: RegExp;
  /** Where those who publish in the language at a UTC offset, in minutes, have their seasons. */
  readonly hemisphereAt: (offset: number) => Hemisphere;
}

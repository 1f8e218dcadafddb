import type { Span } from "../core/article.js";
import { amountOf, spellDuration } from "./rules/amounts.js";
import { wordsAround } from "./spans.js";
import { wordingOf } from "./wordings.js";

// What a length of time does in its sentence: it measures an event, or places it at a distance from another.

/** A time that is counted from an event. */
export interface Offset {
  /** A TIMEX3 duration. */
  readonly length: string;
  readonly mod?: string;
  readonly later: boolean;
  /** The event that follows in the sentence, the one last told of, or the last one whose word fits a pattern. */
  readonly from: "following" | "previous" | RegExp;
}

const NUMBERED_DAYS = [
  [/\bpost ?op(?:erative)? (?:day|week)\b|^pod \d/, "operation"],
  [/\bhospital (?:day|week)\b/, "admission"],
] as const;
const HEDGE = /^(?:just|only|about|some|nearly|almost) /;
const MEASURES =
  /\b(?:for|since)(?: (?:just|only|about|around|some|nearly|almost|over|at least|more than|less than))?$/;
const ADVERB = /^(?:(later|afterwards?|thereafter|(?:after|on)$)|earlier|previously|beforehand|(?:before|prior)$)\b/;
const PREPOSITION = /^(?:(after|following|post|into|later of)|before|prior to|ahead of|earlier of) /;

/** Reads "two weeks" before "after surgery", "three days later" and "postoperative day 5". */
export function offsetOf(
  text: string,
  time: Span & { readonly value: string; readonly mod?: string },
  language = "en",
): Offset | undefined {
  const wording = wordingOf(language);
  const phrase = wording.toPhrase(text.slice(time.start, time.end));
  const [, counted = "", way = ""] =
    /^(.*?)(?: (later|earlier|afterwards?|after|before|previously|prior))?$/.exec(phrase) ?? [];
  const amount = time.value.startsWith("P") ? undefined : amountOf(counted.replace(HEDGE, ""));
  const length = amount ? spellDuration(amount) : time.value;
  if (!/^PT?[\dX]/.test(length)) return undefined;
  const mod = amount && HEDGE.test(counted) ? "APPROX" : time.mod;
  const { before, after } = wordsAround(text.slice(0, clauseEnd(text, time)), time, wording);
  if (MEASURES.test(before)) return undefined;
  const named = NUMBERED_DAYS.find(([pattern]) => pattern.test(phrase));
  if (named) return { length, mod, later: true, from: wording[named[1]] };
  const words = `${way} ${after}`.trim();
  if (/^day \d/.test(phrase) && words.startsWith("of ")) return { length, mod, later: true, from: "following" };
  const [preposition, adverb] = [PREPOSITION.exec(words), ADVERB.exec(words)];
  if (preposition) return { length, mod, later: preposition[1] !== undefined, from: "following" };
  return adverb ? { length, mod, later: adverb[1] !== undefined, from: "previous" } : undefined;
}

const FOLLOWING_CHARACTERS = 24;

function clauseEnd(text: string, { end }: Span): number {
  return end + text.slice(end, end + FOLLOWING_CHARACTERS).replace(/[,.;].*/s, "").length;
}

/** "In two weeks" and "after three days" place an event; they do not measure it. */
const PLACES_BEFORE = /\b(?:in|on|by|within|over|during|after|before|to|than|hence)$/;
const PLACES_AFTER = /^(?:after|before|following|prior|post|ago|later|earlier|into|ahead|old)\b/;
/** "In recent weeks" says when, and "60-year-old" an age; neither says for how long. */
const WINDOW = /\b(?:recent|coming|old|later|earlier|ago|post ?operative|hospital|day \d+)\b/;

/** Whether a duration says how long the event that it is tied to lasts. */
export function saysHowLong(text: string, time: Span, language: string): boolean {
  const wording = wordingOf(language);
  const { before, after } = wordsAround(text.slice(0, clauseEnd(text, time)), time, wording);
  const phrase = wording.toPhrase(text.slice(time.start, time.end));
  return !PLACES_BEFORE.test(before) && !PLACES_AFTER.test(after) && !WINDOW.test(phrase);
}

/** Whether a word, in lower case, ends the phrase before it. */
export function opensClause(word: string, language: string): boolean {
  return /^[,;:(—–]$/.test(word) || wordingOf(language).conjunction.test(word);
}

import type { Span } from "../core/article.js";
import type { TimeDirection, TimeType } from "../core/vocabulary.js";
import { type Publication, publicationOf } from "./calendar.js";
import { wholeSpans } from "./pieces.js";
import type { Context, Reading } from "./rule.js";
import { read, readLoosely } from "./rules/index.js";
import { endsRange, inOneSentence, isNoTime, opensPastClause, repairSpans, splitsOf, wordsAround } from "./spans.js";
import type { Wording } from "./wording.js";
import { wordingOf } from "./wordings.js";

export interface FoundTime extends Span {
  /** A guess, which the words may overrule. */
  readonly type: TimeType;
  /** The probabilities that it lies before, holds, or lies after the publication date. */
  readonly direction: Readonly<Record<TimeDirection, number>>;
}

export interface ResolvedTime extends Span {
  readonly type: TimeType;
  readonly value: string;
  readonly mod?: string;
}

type Resolved = Span & { readonly reading: Reading };

const LONGEST_EXPRESSION = 160;
const ANTECEDENTS_KEPT = 8;
const SPANS_AHEAD = 2;
const PAST = { past: 1, present: 0, future: 0 };

/**
 * Gives TIMEX3 values to the time expressions found in a text, in text order. Spans may be joined, split, widened,
 * trimmed or dropped; those returned never overlap.
 */
export function resolveTimes(
  written: string,
  found: readonly FoundTime[],
  published: string | undefined,
  language = "en",
): ResolvedTime[] {
  const wording = wordingOf(language);
  const text = wording.ordinalStop ? written.replace(wording.ordinalStop, "º") : written;
  const publication = publicationOf(published);
  const repaired = repairSpans(
    text,
    found.filter((span) => span.end - span.start <= LONGEST_EXPRESSION),
    wording,
  ).filter((span) => !isNoTime(text, span, wording));
  const resolved: Resolved[] = [];
  const dates: Resolved[] = [];
  const phraseOf = (span: Span): string => wording.toPhrase(text.slice(span.start, span.end));

  const readSpan = (span: FoundTime, [first, ...rest]: readonly FoundTime[], reader = read): Reading | undefined => {
    const next = first && inOneSentence(text, span, first) ? () => readSpan(first, rest) : undefined;
    return reader(phraseOf(span), { ...contextOf(text, span, publication, dates, wording), next });
  };
  const keep = (span: Span, reading: Reading | undefined): void => {
    if (!reading) return;
    const entry = { start: span.start, end: span.end, reading };
    resolved.push(entry);
    if (reading.unit) dates.push(entry);
  };

  const spans = wholeSpans(text, repaired, wording, (span) => readSpan(span, []));
  for (const [index, span] of spans.entries()) {
    const following = spans.slice(index + 1, index + 1 + SPANS_AHEAD);
    const whole = readSpan(span, following);
    const halves = whole
      ? undefined
      : splitsOf(text, span, wording).find(([first, second]) => readSpan(first, [second]));
    if (halves) {
      keep(halves[0], readSpan(halves[0], [halves[1], ...following]));
      keep(halves[1], readSpan(halves[1], following) ?? readSpan(halves[1], following, readLoosely));
    } else keep(span, whole ?? readSpan(span, following, readLoosely));
  }
  return resolved.map(({ start, end, reading: { type, value, mod } }) => ({
    start,
    end,
    type,
    value,
    ...(mod && { mod }),
  }));
}

function contextOf(
  text: string,
  span: FoundTime,
  publication: Publication | undefined,
  dates: readonly Resolved[],
  wording: Wording,
): Omit<Context, "read"> {
  const previous = dates.at(-1);
  const { before, after } = wordsAround(text, span, wording);
  return {
    publication,
    southern: wording.hemisphereAt(publication?.offset ?? 0) === "south",
    guess: span.type,
    direction: /\bsince(?: the)?$/.test(before) || opensPastClause(text, span, wording) ? PAST : span.direction,
    before,
    after,
    definite: false,
    antecedents: dates
      .slice(-ANTECEDENTS_KEPT)
      .reverse()
      .map(({ end, reading }) => ({ ...reading, distance: span.start - end })),
    rangeStart: previous && endsRange(text, previous, span, wording) ? previous.reading : undefined,
  };
}

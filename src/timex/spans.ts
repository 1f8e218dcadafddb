import type { Span } from "../core/article.js";
import { DAY_NUMBER, MONTH, PART_OF_DAY, UNITS, WEEKDAY } from "./rules/lexicon.js";
import type { Wording } from "./wording.js";

const LEADING_MARKS = /^[\s,;:("“„«[-]+/;
const TRAILING_MARK = /(?:[\s,;:"”“»-]|(?<=\d)\.)$/;

const CLOCK_END = "(?:\\d ?[ap]m|\\d:\\d\\d|noon|midday|midnight|o'clock)(?: [a-z]{1,3}t| utc| local time)?";
const DAY_START = `(?:${WEEKDAY}|today|yesterday|tomorrow|tonight|(?:this|last) ${PART_OF_DAY}|${MONTH} \\d|${DAY_NUMBER} ${MONTH})`;

/** Pieces of one expression, as phrases on either side of "|", with the word between them if there is one. */
const JOINS = [
  `${CLOCK_END}\\|(?:on)?\\|${DAY_START}.*`,
  `\\d ?(?:[ap]m)?\\|\\|(?:[ap]m|gmt|utc|[ecmp][sd]t|local time)`,
  `(?:${WEEKDAY}|yesterday|tomorrow)\\|\\|${PART_OF_DAY}`,
  `${WEEKDAY}\\|\\|(?:${MONTH} ${DAY_NUMBER}|${DAY_NUMBER} ${MONTH})(?: \\d{4})?`,
  `${MONTH}(?: ${DAY_NUMBER})?\\|(?:of)?\\|(?:\\d{4}|(?:last|this|next) year)`,
  `^${MONTH}\\|\\|${DAY_NUMBER}(?: \\d{4})?`,
  `^${DAY_NUMBER}\\|(?:of)?\\|${MONTH}(?: \\d{4})?`,
  `(?:quarter|half|spring|summer|autumn|fall|winter|end|beginning|start)\\|of\\|(?:\\d{4}|(?:last|this|next) year)`,
  `(?:${PART_OF_DAY})\\|of\\|${DAY_START}.*`,
  `^(?:last|next|this|early|late|earlier|later|mid)\\|\\|.*`,
  `\\|\\|ago`,
  `^(?:the )?past\\|\\|.*${UNITS}`,
  `\\d (?:hour|minute)s?\\|\\|\\d+(?:\\.\\d+)? (?:minute|second)s?`,
];
const JOIN = new RegExp(`(?:${JOINS.join("|")})$`);
const LONGEST_JOINING_GAP = 6;
export const LONGEST_JOINED = 80;

/** Trims prepositions and punctuation from spans, joins the pieces of one expression and drops overlaps. */
export function repairSpans<S extends Span>(text: string, spans: readonly S[], wording: Wording): S[] {
  const repaired: S[] = [];
  for (const found of spans) {
    const span = trimmed(text, found, wording);
    const last = repaired.at(-1);
    if (span.start >= span.end || (last && span.start < last.end)) continue;
    if (last && belongTogether(text, last, span, wording)) repaired[repaired.length - 1] = joined(text, last, span);
    else repaired.push(span);
  }
  return repaired;
}

export function joined<S extends Span>(text: string, first: S, second: S): S {
  // The piece that names the day knows best which way it lies.
  const lead = /^\d|noon|mid/i.test(text.slice(first.start, first.end)) ? second : first;
  return { ...lead, start: first.start, end: second.end };
}

function trimmed<S extends Span>(text: string, span: S, { leading, trailing }: Wording): S {
  const whole = text.slice(span.start, span.end);
  const rest = without(whole, LEADING_MARKS, leading);
  const start = span.end - rest.length;
  return { ...span, start, end: start + without(rest, trailing, TRAILING_MARK).length };
}

function without(words: string, one: RegExp, other: RegExp): string {
  const shorter = words.replace(one, "").replace(other, "");
  return shorter === words ? words : without(shorter, one, other);
}

function belongTogether(text: string, first: Span, second: Span, { toWords }: Wording): boolean {
  if (second.start - first.end > LONGEST_JOINING_GAP || second.end - first.start > LONGEST_JOINED) return false;
  const gap = text.slice(first.end, second.start);
  const pieces = [text.slice(first.start, first.end), gap, text.slice(second.start, second.end)];
  const fullStop = gap.includes(".") && !/(?:[ap]\.m|^(?!may)[a-z]{3,4})$/i.test(pieces[0] ?? "");
  return !fullStop && !/\n\n|[()]/.test(gap) && JOIN.test(pieces.map(toWords).join("|"));
}

/** The ways to cut a span into the two ends of a range, or the two members of a list. */
export function splitsOf<S extends Span>(text: string, span: S, { rangeCut }: Wording): [S, S][] {
  const words = text.slice(span.start, span.end);
  // A date that does not exist is still one date.
  if (/^\d+([/-])\d\d?\1\d+$/.test(words)) return [];
  const cuts = words.matchAll(new RegExp(`${rangeCut.source}|\\s*[-–—/]\\s*`, "gi"));
  return [...cuts]
    .filter((cut) => cut.index > 0 && span.start + cut.index + cut[0].length < span.end)
    .filter((cut) => !/^(?:[a-z]-[a-z]|\d-[A-Z](?![A-Za-z]))/.test(text.substr(span.start + cut.index - 1, 4)))
    .map((cut) => [
      { ...span, end: span.start + cut.index },
      { ...span, start: span.start + cut.index + cut[0].length },
    ]);
}

const LONGEST_RANGE_GAP = 14;

export function endsRange(text: string, first: Span, second: Span, { toWords }: Wording): boolean {
  if (second.start - first.end > LONGEST_RANGE_GAP) return false;
  const gap = text.slice(first.end, second.start).trim();
  const word = /[,;.]/.test(gap) ? "" : toWords(gap);
  if (word !== "and") return /^(?:to|through|until|till|into)$/.test(word) || /^[-–—/]$/.test(gap);
  return toWords(text.slice(Math.max(0, first.start - LONGEST_RANGE_GAP), first.start)).endsWith("between");
}

const LONGEST_SENTENCE_GAP = 200;

export function inOneSentence(text: string, first: Span, second: Span): boolean {
  return (
    second.start - first.end <= LONGEST_SENTENCE_GAP &&
    !/[.!?]\s+[\p{Lu}"“„«¿¡]|\n\n/u.test(text.slice(first.end - 1, second.start + 1))
  );
}

const CONTEXT_CHARACTERS = 48;
/** The start of a sentence, with at most the "in" and "the" of a language. "For" and "until" may look ahead. */
const OPENING = /(?:^|[.!?]\s+|\n)(?:(?:en|[aà]|[ai]m|in|nel|el|le|il) )?$/iu;

/** A time that opens its sentence has the tense of the main verb, whatever the model takes from the sentences around. */
export function opensPastClause(text: string, { start, end }: Span, { pastClause }: Wording): boolean {
  return (
    pastClause?.test(text.slice(end, end + CONTEXT_CHARACTERS)) === true &&
    OPENING.test(text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start))
  );
}

/** The words on either side of a span, as phrases, as far as they belong to its clause. */
export function wordsAround(
  text: string,
  { start, end }: Span,
  { toWords }: Wording,
): { before: string; after: string } {
  const before = text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start).replace(/^.*[.,;:!?]/s, "");
  const after = text.slice(end, end + CONTEXT_CHARACTERS).replace(/(?:^, [a-z]|[.;!?]\s+[\p{Lu}"“„«¿¡]|\n\n).*/su, "");
  return { before: toWords(before), after: toWords(after) };
}

const NEIGHBOUR_CHARACTERS = 24;

export function neighbours(text: string, { start, end }: Span): [before: string, after: string] {
  return [text.slice(Math.max(0, start - NEIGHBOUR_CHARACTERS), start), text.slice(end, end + NEIGHBOUR_CHARACTERS)];
}

export function isNoTime(text: string, span: Span, { lookalikes }: Wording): boolean {
  const [before, after] = neighbours(text, span).map((part) => part.replace(/[«»]/g, '"').replace(/\s+/g, " "));
  const marked = `${before}«${text.slice(span.start, span.end)}»${after}`;
  return lookalikes.some((pattern) => pattern.test(marked));
}

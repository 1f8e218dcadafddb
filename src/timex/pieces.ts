import type { Span } from "../core/article.js";
import type { Reading } from "./rule.js";
import { joined, LONGEST_JOINED, neighbours } from "./spans.js";
import type { Wording } from "./wording.js";

const MOST_PIECES = 3;
/** A few short words of one clause. */
const JOINING_GAP = /^(?:,? |['’-])?(?:\p{L}{1,5}[ '’]){0,2}$/u;
/** The two ends of a range and the members of a list stay apart. */
const SEVERAL_TIMES =
  /\b(?:to|until|or|and(?! a half))\b|\d ?-|\w+day (?:of )?(?:mon|tues|wednes|thurs|fri|satur|sun)day(?<!(?:to|yester)day \w+)/;

/**
 * Makes whole expressions of the pieces that the model found: "hace" and "[dos años]", or "[la noche] del [lunes]".
 * A span grows only into one that `read` makes something of.
 */
export function wholeSpans<S extends Span>(
  text: string,
  spans: readonly S[],
  { pieces, toPhrase }: Wording,
  read: (span: S) => Reading | undefined,
): readonly S[] {
  if (!pieces) return spans;
  const phraseOf = ({ start, end }: Span): string => toPhrase(text.slice(start, end));
  const whole: S[] = [];
  let next = 0;

  const withNextPieces = (span: S): S[] => {
    const unions: S[] = [];
    for (const piece of spans.slice(next, next + MOST_PIECES - 1)) {
      const last = unions[0] ?? span;
      if (!JOINING_GAP.test(text.slice(last.end, piece.start))) break;
      // The model also marks stray articles, which end no expression.
      if (phraseOf(piece)) unions.unshift(joined(text, last, piece));
    }
    // A day and its time may stay apart too, since a time takes the day in hand.
    const isDayAndTime = (union: S): boolean =>
      read(union)?.type === "TIME" && read(span)?.type === "DATE" && read(span)?.unit === "day";
    return unions.filter((union) => !SEVERAL_TIMES.test(phraseOf(union)) && !isDayAndTime(union));
  };
  const withNeighbours = (span: S): S[] => {
    const [before, after] = neighbours(text, span);
    const start = span.start - (pieces.opening.exec(before)?.[0].length ?? 0);
    const end = span.end + (pieces.closing.exec(after)?.[0].length ?? 0);
    return [
      { ...span, start, end },
      { ...span, start },
      { ...span, end },
    ]
      .filter((wider) => wider.end - wider.start > span.end - span.start)
      .filter((wider) => wider.start >= (whole.at(-1)?.end ?? 0) && wider.end <= (spans[next]?.start ?? text.length))
      .filter((wider) => phraseOf(wider) !== phraseOf(span));
  };
  const grown = (span: S): S => {
    while ((spans[next]?.start ?? span.end) < span.end) next++;
    const wider = [...withNextPieces(span), ...withNeighbours(span)].find(
      (candidate) => candidate.end - candidate.start <= LONGEST_JOINED && read(candidate),
    );
    return wider ? grown(wider) : span;
  };

  for (let span = spans[0]; span; span = spans[next]) whole.push(grown(span));
  return whole;
}

import type { Span } from "../core/article.js";

// What surrounds a story in its text. It is kept in the article, but it tells of no event.

const PLACE = String.raw`\p{Lu}[\p{Lu}.'’-]{2,}(?:[ /][\p{Lu}.'’-]+){0,3}`;
const REGION_OR_DATE = String.raw`,\s(?:\d{1,2} )?\p{Lu}[\p{L}.]*(?: [\p{Lu}\d][\p{L}\d.]*){0,2}|, \d{4}`;
const AGENCY = String.raw`\(\p{Lu}[\p{L} .&/-]{1,30}\)`;
const DASH = String.raw`(?:[—–_]|--+|-(?=\s))`;
const DATELINE = new RegExp(
  String.raw`^[ \t]*(?:${PLACE}(?:${REGION_OR_DATE}){0,3}\s?(?:${AGENCY}\s?(?:${DASH}|:)?|${DASH})` +
    String.raw`|(?:\p{Lu}[\p{L}\d., ]{2,40})?${AGENCY}\s?${DASH})`,
  "u",
);
const CAPTION =
  /^\W{0,2}(?:(?:file )?(?:photo(?:graph)?|image|picture|video|illustration)(?: (?:credit|caption|source))?|caption|credit|pictured|source|related|read (?:more|also|next)|see also|watch|tags)\s?[:,|]/i;
const BOILERPLATE =
  /^\W{0,2}(?:(?:additional )?reporting by |editing by |writing by |copyright\b.*\d{4}|©|advertisement\W*$|(?:subscribe|sign up) (?:to|for|now|here)\b|follow (?:us|@)|click here|share this\b|we use cookies)|all rights reserved\W*$|contributed (?:reporting|to this (?:report|story|article))\W*$/i;
const BYLINE = /^(?:By|BY) \p{Lu}[\p{L}.'’-]+(?: (?:and )?\p{Lu}[\p{L}.'’-]+){1,5}(?:[,|][^.]{0,60})?$/u;
const DATE_LINE =
  /^(?:(?:last )?(?:published|updated|posted)(?: on)?:? .{0,40}\d.{0,20}|(?:\p{L}+day,? )?(?:\p{L}{3,9}\.? \d{1,2}|\d{1,2} \p{L}{3,9}),? \d{4})$/iu;
const SENTENCE_END = /[.!?:;,…]["'”’)\]]*$/;
const LONGEST_HEADLINE = 140;
const LONGEST_FURNITURE = 400;
/** Bylines and datelines stand among an article's first lines. */
const TOP_LINES = 5;

/** The headline, byline, dateline, captions and boilerplate of an article's text. */
export function findFurniture(text: string, title?: string): Span[] {
  const lines = Array.from(text.matchAll(/\S(?:[^\n]*\S)?/g), ({ 0: words, index }) => ({
    words,
    start: index,
    end: index + words.length,
  }));
  const furniture: Span[] = [];
  for (const [place, { words, start, end }] of lines.entries()) {
    const next = lines[place + 1];
    const isHeadline =
      place === 0 &&
      next &&
      (words === title?.trim() || looksLikeHeadline(words, text.slice(end, next.start), next.words));
    const isCredit = place < TOP_LINES && next && (BYLINE.test(words) || DATE_LINE.test(words));
    const isAside =
      lines.length > 1 && words.length <= LONGEST_FURNITURE && (CAPTION.test(words) || BOILERPLATE.test(words));
    const dateline = place < TOP_LINES && DATELINE.exec(words.slice(0, LONGEST_FURNITURE));
    if (dateline) furniture.push({ start, end: start + dateline[0].length });
    else if (isHeadline || isCredit || isAside) furniture.push({ start, end });
  }
  return furniture;
}

function looksLikeHeadline(line: string, gap: string, next: string): boolean {
  if (line.length > LONGEST_HEADLINE || SENTENCE_END.test(line) || /^[\p{Ll}]/u.test(next)) return false;
  // Without a blank line it may be the first line of a hard-wrapped paragraph, or of a list of like items.
  return (
    /\n\s*\n/.test(gap) ||
    line.length < 55 ||
    next.length > 100 ||
    (SENTENCE_END.test(next) && !/ (?:the|an?|of|in|to|and|by)$/.test(line))
  );
}

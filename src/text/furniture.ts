import type { Span } from "../core/article.js";
import { textWording } from "./wording/index.js";
import type { TextWording } from "./wording/text-wording.js";

// What surrounds a story in its text. It is kept in the article, but it tells of no event.

const LONGEST_HEADLINE = 140;
const LONGEST_FURNITURE = 400;
/** Bylines and datelines stand among an article's first lines. */
const TOP_LINES = 5;

/** The headline, byline, dateline, captions and boilerplate of an article's text. */
export function findFurniture(text: string, title?: string, language = "en"): Span[] {
  const wording = textWording(language);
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
      (words === title?.trim() || looksLikeHeadline(words, text.slice(end, next.start), next.words, wording));
    const isCredit = place < TOP_LINES && next && (wording.byline.test(words) || wording.dateLine.test(words));
    const isAside =
      lines.length > 1 &&
      words.length <= LONGEST_FURNITURE &&
      (wording.caption.test(words) || wording.boilerplate.test(words));
    const dateline = place < TOP_LINES && wording.dateline.exec(words.slice(0, LONGEST_FURNITURE));
    if (dateline) furniture.push({ start, end: start + dateline[0].length });
    else if (isHeadline || isCredit || isAside) furniture.push({ start, end });
  }
  return furniture;
}

function looksLikeHeadline(
  line: string,
  gap: string,
  next: string,
  { sentenceEnd, danglingEnd }: TextWording,
): boolean {
  if (line.length > LONGEST_HEADLINE || sentenceEnd.test(line) || /^[\p{Ll}]/u.test(next)) return false;
  // Without a blank line it may be the first line of a hard-wrapped paragraph, or of a list of like items.
  return (
    /\n\s*\n/.test(gap) || line.length < 55 || next.length > 100 || (sentenceEnd.test(next) && !danglingEnd.test(line))
  );
}

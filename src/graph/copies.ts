import { inOrder } from "./collections.js";
import type { Inbox } from "./engine/inbox.js";
import type { Output } from "./engine/step.js";
import type { Messages } from "./messages.js";
import { around, DAY_MS, periodsOf } from "./periods.js";
import type { Reading } from "./reading.js";
import { foldedWords, quickHash } from "./words.js";

type Sketch = Messages["sketch"];

const SHINGLE_WORDS = 5;
const SKETCH_SIZE = 48;
/** Two copies meet if any of this many of their smallest hashes is the same. */
const MEETING_PLACES = 6;
/** The share of the shorter text that a copy has word for word. Shared quotations stay well below it. */
const COPIED_SHARE = 0.7;
/** A text may be cut to this share and still be the same report; less than that is a quotation. */
const LEAST_KEPT_SHARE = 0.2;
/** Further apart, the same words are a routine notice that was issued again. */
const REPRINT_DAYS = 6;
const PERIOD_DAYS = 60;

/** Sends a bottom-k sketch of the article's text to where its copies send theirs. */
export function announceText({ article, order, published }: Reading, _inbox: Inbox, out: Output): void {
  const words = foldedWords(article.text);
  const shingles = new Set<number>();
  for (let start = 0; start < Math.max(1, words.length - SHINGLE_WORDS + 1); start++) {
    shingles.add(quickHash(words.slice(start, start + SHINGLE_WORDS).join(" ")));
  }
  const hashes = [...Uint32Array.from(shingles).sort().subarray(0, SKETCH_SIZE)];
  for (const period of periodsOf(around(published, REPRINT_DAYS / 2), PERIOD_DAYS)) {
    for (const hash of hashes.slice(0, MEETING_PLACES)) {
      out.send("sketch", `${period} ${hash}`, { order, article: article.id, published, hashes });
    }
  }
}

export function findCopies(inbox: Inbox, out: Output): void {
  const originals: Sketch[] = [];
  for (const sketch of inOrder(inbox.all("sketch"))) {
    const original = originals.find((earlier) => isCopy(earlier, sketch));
    if (!original) {
      originals.push(sketch);
      continue;
    }
    const copy = { order: original.order, origin: original.article };
    out.send("copy", original.article, copy);
    out.send("copy", sketch.article, copy);
  }
}

/** The earliest article with this one's text, which may be itself; `undefined` if its text is its own. */
export function sharedOrigin(inbox: Inbox): string | undefined {
  return inOrder(inbox.all("copy"))[0]?.origin;
}

function isCopy(a: Sketch, b: Sketch): boolean {
  if (Math.abs((a.published ?? 0) - (b.published ?? 0)) > REPRINT_DAYS * DAY_MS) return false;
  // Below this hash both sketches are complete, and so are samples of the same part of each text.
  const limit = Math.min(a.hashes[SKETCH_SIZE - 1] ?? Infinity, b.hashes[SKETCH_SIZE - 1] ?? Infinity);
  const first = new Set(a.hashes.filter((hash) => hash <= limit));
  const second = b.hashes.filter((hash) => hash <= limit);
  const shared = second.filter((hash) => first.has(hash)).length;
  return (
    shared >= COPIED_SHARE * Math.min(first.size, second.length) &&
    shared >= LEAST_KEPT_SHARE * Math.max(first.size, second.length)
  );
}

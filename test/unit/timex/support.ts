import { expect, it } from "vitest";
import { resolveTimes } from "../../../src/timex/index.js";

const DIRECTIONS = {
  past: { past: 0.8, present: 0.1, future: 0.1 },
  present: { past: 0.1, present: 0.8, future: 0.1 },
  future: { past: 0.1, present: 0.1, future: 0.8 },
};

export const found = (start, end, direction = "past", type = "DATE") => ({
  start,
  end,
  type,
  direction: DIRECTIONS[direction],
});

const GUESSES = { "@": "TIME", "~": "DURATION" };

/** Resolves the spans marked `[in the past]` or `{in the future}`. `@[…]` was found as a time, and `~[…]` as a length. */
export function resolveMarked(marked, published, language = "en") {
  const spans = [];
  let removed = 0;
  const text = marked.replace(/([@~]?)([[{])(.*?)[\]}]/gs, (mark, guess, opener, words, index) => {
    spans.push(
      found(index - removed, index - removed + words.length, opener === "{" ? "future" : "past", GUESSES[guess]),
    );
    removed += mark.length - words.length;
    return words;
  });
  const times = resolveTimes(text, spans, published, language);
  return times.map((time) => ({ ...time, text: text.slice(time.start, time.end) }));
}

export const values = (marked, published, language) =>
  resolveMarked(marked, published, language)
    .map(({ value, mod }) => (mod ? `${value} ${mod}` : value))
    .join(", ");

/** Each line is marked text, `=>`, and its values. */
export function reads(table, published, language) {
  const rows = table.trim().split("\n");
  it.each(rows.map((row) => row.split("=>").map((part) => part.trim())))("reads %s as %s", (marked, expected) => {
    expect(values(marked, published, language)).toBe(expected);
  });
}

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

/** Resolves the spans marked `[in the past]` or `{in the future}`. */
export function resolveMarked(marked, published) {
  const text = marked.replace(/[[\]{}]/g, "");
  const spans = [...marked.matchAll(/[[{](.*?)[\]}]/gs)].map((match, index) => {
    const start = match.index - 2 * index;
    return found(start, start + match[1].length, match[0][0] === "{" ? "future" : "past");
  });
  return resolveTimes(text, spans, published).map((time) => ({ ...time, text: text.slice(time.start, time.end) }));
}

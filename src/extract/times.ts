import type { TimeMention } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import { spanOf, type WordRange } from "../text/document.js";
import { indexAt } from "../text/words.js";
import { resolveTimes } from "../timex/index.js";
import { idsWith } from "./ids.js";
import { type Reading, spansIn } from "./reading.js";

export interface Time extends WordRange {
  readonly word: number;
  readonly mention: TimeMention;
}

export function findTimes(reading: Reading, { published, events }: Article): Time[] {
  const { text, words, encoding } = reading;
  const found = spansIn(reading.timeOf).map((span) => {
    const direction = encoding.word("direction", span.from);
    return {
      ...spanOf(words, span),
      type: span.label,
      direction: { past: direction.of("past"), present: direction.of("present"), future: direction.of("future") },
    };
  });
  const nextId = idsWith("t", events);
  return resolveTimes(text, found, published).map(({ start, end, type, value, mod }) => {
    const from = indexAt(words, start);
    const mention = { id: nextId(), start, end, text: text.slice(start, end), type, value, ...(mod && { mod }) };
    return { word: from, from, to: indexAt(words, end - 1) + 1, mention };
  });
}

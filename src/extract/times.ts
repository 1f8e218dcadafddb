import type { TimeMention } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import type { Interval } from "../core/interval.js";
import type { TimeType } from "../core/vocabulary.js";
import type { FoundSpan } from "../encoder/encoding.js";
import { spanOf, type WordRange } from "../text/document.js";
import { indexAt } from "../text/words.js";
import { evidentTimes, intervalOf, resolveTimes } from "../timex/index.js";
import { idsWith } from "./ids.js";
import { type Reading, spansIn } from "./reading.js";

export interface Time extends WordRange {
  readonly word: number;
  readonly mention: TimeMention;
  /** Where it lies on the calendar, if that is known. */
  readonly interval: Interval | undefined;
}

export function findTimes(reading: Reading, { published, events }: Article): Time[] {
  const { text, words, encoding, language } = reading;
  const found = timeSpans(reading).map((span) => {
    const direction = encoding.word("direction", span.from);
    return {
      ...spanOf(words, span),
      type: span.label,
      direction: { past: direction.of("past"), present: direction.of("present"), future: direction.of("future") },
    };
  });
  const nextId = idsWith("t", events);
  return resolveTimes(text, found, published, language).map(({ start, end, type, value, mod }) => {
    const from = indexAt(words, start);
    const mention = { id: nextId(), start, end, text: text.slice(start, end), type, value, ...(mod && { mod }) };
    return {
      word: from,
      from,
      to: indexAt(words, end - 1) + 1,
      mention,
      interval: intervalOf(value, published, mod, language),
    };
  });
}

/** The model's spans and the evident ones, joined where they overlap. */
function timeSpans({ text, words, timeOf, language }: Reading): FoundSpan<TimeType>[] {
  const evident = evidentTimes(text, language).flatMap(({ start, end, type }) => {
    const from = indexAt(words, start);
    // Headlines and captions have no words.
    return words[from]?.start === start ? [{ from, to: indexAt(words, end - 1) + 1, label: type }] : [];
  });
  const joined: FoundSpan<TimeType>[] = [];
  for (const span of [...spansIn(timeOf), ...evident].sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && span.from < last.to) joined[joined.length - 1] = { ...last, to: Math.max(last.to, span.to) };
    else joined.push(span);
  }
  return joined;
}

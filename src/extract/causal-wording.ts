import { sentenceAt, sentencesApart, type WordRange } from "../text/document.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import { wordingOf } from "./wording/index.js";

// The words of a quote that signal a link, set a condition on it, or tell only of time.

const CLAUSE_END = /^[,;:.!?"”»—]$/;

/** The signals that lie in a range of words. */
export function signalsIn(reading: Reading, { from, to }: WordRange): WordRange[] {
  return [...new Set(reading.signalOf.slice(from, to))].filter(
    (signal): signal is WordRange => signal !== undefined && !isEmpty(reading, signal),
  );
}

/** A signal stands between the two events, or else opens the first one's clause, as in "Because…". */
export function signalFor(reading: Reading, first: number, last: number, quote: WordRange): WordRange | undefined {
  const signals = signalsIn(reading, { from: quote.from, to: last });
  const between = signals.findLast((signal) => signal.to > first + 1 && !isAside(reading, signal, first, last));
  const before = signals.findLast(({ to }) => to <= first);
  if (before && wordingOf(reading).causes.splitSignal.test(wordAt(reading, before.to - 1)))
    return { from: before.from, to: (between ?? before).to };
  const opensClause =
    before &&
    (before.from === quote.from || wordingOf(reading).causes.clauseOpensAfter.test(wordAt(reading, before.from - 1)));
  return between ?? (opensClause ? before : undefined);
}

function isEmpty(reading: Reading, { from, to }: WordRange): boolean {
  return reading.words.slice(from, to).every(({ text }) => wordingOf(reading).causes.emptySignal.test(text));
}

/** In "The crash, which was caused by ice, closed the road", the signal is not that of the crash and the closing. */
function isAside(reading: Reading, signal: WordRange, first: number, last: number): boolean {
  return (
    wordingOf(reading).causes.aside.test(wordsIn(reading, first, signal.from)) &&
    wordsIn(reading, signal.to, last).endsWith(",")
  );
}

/** Nothing joins the two events but a word of time before the would-be cause, as in "resigned after the vote". */
export function merelyFollows(reading: Reading, cause: number, effect: number): boolean {
  if (sentencesApart(reading, cause, effect) > 0) return false;
  const from = effect < cause ? effect + 1 : sentenceAt(reading, cause).from;
  return (
    wordingOf(reading).causes.later.test(wordsIn(reading, from, cause)) &&
    signalsIn(reading, { from, to: Math.max(cause, effect) }).length === 0
  );
}

export function conditionIn(reading: Reading, sentence: WordRange): WordRange | undefined {
  for (let from = sentence.from; from < sentence.to; from++) {
    if (!opensCondition(reading, from, sentence)) continue;
    let to = from + 1;
    while (to < sentence.to && !CLAUSE_END.test(wordAt(reading, to))) to++;
    return { from: wordingOf(reading).causes.only.test(wordAt(reading, from - 1)) ? from - 1 : from, to };
  }
  return undefined;
}

function opensCondition(reading: Reading, word: number, sentence: WordRange): boolean {
  const isFirst = word === sentence.from || (word === sentence.from + 1 && /^["“„«]$/.test(wordAt(reading, word - 1)));
  const { condition, invertedCondition, notBeforeCondition } = wordingOf(reading).causes;
  if (isFirst && invertedCondition.test(wordAt(reading, word))) return wordAt(reading, sentence.to - 1) !== "?";
  return condition.test(wordsIn(reading, word, word + 4)) && !notBeforeCondition.test(wordAt(reading, word - 1));
}

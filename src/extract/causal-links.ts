import type { CausalLink } from "../core/analysis.js";
import { sentenceAt, type WordRange } from "../text/document.js";
import type { CausalClaim } from "./causal-claims.js";
import type { Participant, Participants } from "./participants.js";
import { type Reading, rounded, textSpan, wordAt } from "./reading.js";
import type { Event } from "./triggers.js";
import { verbEnd, verbGroupStart } from "./word-forms.js";

export interface ClaimContext {
  readonly eventAt: ReadonlyMap<number, Event>;
  readonly participants: Participants;
  readonly speakerAt: (word: number) => string | undefined;
}

const CONDITION = /^(?:if|unless|provided|providing)$/;
/** "Asked if" and "even if" set no condition. */
const NOT_BEFORE_CONDITION = /^(?:ask(?:s|ed|ing)?|wonder(?:s|ed|ing)?|know|see|say|unclear|clear|as|even)$/;
const CLAUSE_END = /^[,;:.!?"”—]$/;

/** A claim with the words that it rests on. */
export function toCausalLink(reading: Reading, claim: CausalClaim, context: ClaimContext): CausalLink {
  const [cause, effect] = [claim.cause, claim.effect].map(({ word }) => context.eventAt.get(word)) as [Event, Event];
  const [first, last] = [Math.min(cause.word, effect.word), Math.max(cause.word, effect.word)];
  const [opening, closing] = [sentenceAt(reading, first), sentenceAt(reading, last)];
  const signal = signalFor(reading.signalOf, first, last, { from: opening.from, to: closing.to });
  const condition = conditionIn(reading, sentenceAt(reading, effect.word));
  const speaker = context.speakerAt(last) ?? context.speakerAt(first);
  const phrase = (event: Event): WordRange => phraseOf(reading, event, context.participants.get(event) ?? []);
  return {
    from: cause.id,
    to: effect.id,
    relation: claim.relation,
    stance: claim.stance,
    confidence: rounded(claim.confidence),
    quote: { start: opening.start, end: closing.end },
    causePhrase: textSpan(reading, phrase(cause)),
    effectPhrase: textSpan(reading, phrase(effect)),
    ...(signal && { signal: textSpan(reading, signal) }),
    ...(condition && { condition: textSpan(reading, condition) }),
    ...(speaker && { speaker }),
  };
}

/** The event's own words in its sentence, with the participants that stand next to them. */
function phraseOf(reading: Reading, { word }: Event, participants: readonly Participant[]): WordRange {
  let { from, to } = reading.phraseOf[word] ?? { from: verbGroupStart(reading, word), to: verbEnd(reading, word) };
  const nouns = participants.filter((participant) => !participant.clause);
  for (const before of nouns.toReversed()) if (before.to === from) from = before.from;
  for (const after of nouns) if (after.from >= to && after.from - to <= 1 && wordAt(reading, to) !== ",") to = after.to;
  return { from, to };
}

/** A signal stands between the two events, or else opens the first one's clause, as in "Because…". */
function signalFor(
  signalOf: Reading["signalOf"],
  first: number,
  last: number,
  quote: WordRange,
): WordRange | undefined {
  return signalOf.slice(first + 1, last).findLast(Boolean) ?? signalOf.slice(quote.from, first).findLast(Boolean);
}

function conditionIn(reading: Reading, sentence: WordRange): WordRange | undefined {
  for (let from = sentence.from; from < sentence.to; from++) {
    const word = wordAt(reading, from);
    if (!CONDITION.test(word) || NOT_BEFORE_CONDITION.test(wordAt(reading, from - 1))) continue;
    if (word.startsWith("provid") && wordAt(reading, from + 1) !== "that") continue;
    let to = from + 1;
    while (to < sentence.to && !CLAUSE_END.test(wordAt(reading, to))) to++;
    return { from, to };
  }
  return undefined;
}

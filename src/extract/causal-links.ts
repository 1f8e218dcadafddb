import type { CausalLink } from "../core/analysis.js";
import { isActual } from "../core/vocabulary.js";
import { sentenceAt, type WordRange } from "../text/document.js";
import { bridgeTo } from "./causal-bridges.js";
import type { CausalClaim } from "./causal-claims.js";
import { phraseAround } from "./causal-phrases.js";
import { conditionIn, signalFor, signalsIn } from "./causal-wording.js";
import { fullWording, type Participants } from "./participants.js";
import { type Reading, rounded, textSpan } from "./reading.js";
import type { Event } from "./triggers.js";
import { verbEnd, verbGroupStart } from "./word-forms.js";

export interface ClaimContext {
  readonly eventAt: ReadonlyMap<number, Event>;
  readonly participants: Participants;
  readonly speakerAt: (word: number) => string | undefined;
}

/** A claim with the words that it rests on. */
export function toCausalLink(reading: Reading, claim: CausalClaim, context: ClaimContext): CausalLink {
  const [cause, effect] = [claim.cause, claim.effect].map(({ word }) => context.eventAt.get(word)) as [Event, Event];
  const [first, last] = [Math.min(cause.word, effect.word), Math.max(cause.word, effect.word)];
  const [opening, closing] = [sentenceAt(reading, first), sentenceAt(reading, last)];
  const signal = opening === closing ? signalFor(reading, first, last, closing) : bridgeTo(reading, last);
  const condition = isActual(effect.factuality) ? undefined : conditionIn(reading, sentenceAt(reading, effect.word));
  const speaker = claim.reply
    ? replierAt(reading, claim.reply, context)
    : (context.speakerAt(last) ?? context.speakerAt(first));
  const [earlier, later] = phrasesAt(reading, first, last);
  return {
    from: cause.id,
    to: effect.id,
    relation: claim.relation,
    stance: condition && claim.stance === "asserted" ? "hedged" : claim.stance,
    confidence: rounded(claim.confidence),
    quote: { start: opening.start, end: sentenceAt(reading, claim.reply?.from ?? last).end },
    causePhrase: textSpan(reading, cause.word === first ? earlier : later),
    effectPhrase: textSpan(reading, cause.word === first ? later : earlier),
    ...(signal && { signal: textSpan(reading, signal) }),
    ...(condition && { condition: textSpan(reading, condition) }),
    ...(speaker && { speaker }),
  };
}

function replierAt(reading: Reading, { from, to }: WordRange, context: ClaimContext): string | undefined {
  for (let word = to - 1; word >= from; word--) {
    const event = context.eventAt.get(word);
    const agent = event && context.participants.get(event)?.find(({ role, clause }) => role === "agent" && !clause);
    if (agent && (!agent.pronoun || agent.entity)) return fullWording(reading, agent);
  }
  return undefined;
}

/** The phrases of two events, in text order. They never overlap. */
function phrasesAt(reading: Reading, first: number, last: number): [WordRange, WordRange] {
  const [one, other] = [coreOf(reading, first, last), coreOf(reading, last, first)];
  const later = phraseWithin(reading, other, one.to, reading.words.length);
  return [phraseWithin(reading, one, 0, later.from), later];
}

/** A phrase also stays within its sentence, and runs over no signal. */
function phraseWithin(reading: Reading, core: WordRange, from: number, to: number): WordRange {
  const sentence = sentenceAt(reading, core.from);
  const signals = signalsIn(reading, sentence);
  return phraseAround(reading, core, {
    from: Math.max(from, signals.findLast((signal) => signal.to <= core.from)?.to ?? sentence.from),
    to: Math.min(to, signals.find((signal) => signal.from >= core.to)?.from ?? sentence.to),
  });
}

/** An event's noun phrase, or its verb group, unless that takes in the other end. */
function coreOf(reading: Reading, word: number, other: number): WordRange {
  const core = reading.phraseOf[word] ?? { from: verbGroupStart(reading, word), to: verbEnd(reading, word) };
  return core.from <= other && other < core.to ? { from: word, to: word + 1 } : core;
}

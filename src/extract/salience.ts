import type { EventClass } from "../core/vocabulary.js";
import type { Participant } from "./participants.js";
import { type Reading, rounded } from "./reading.js";
import type { Event } from "./triggers.js";
import { isNoun } from "./word-forms.js";

const BY_CLASS: Readonly<Record<EventClass, number>> = {
  OCCURRENCE: 0.35,
  I_ACTION: 0.3,
  ASPECTUAL: 0.2,
  STATE: 0.1,
  I_STATE: 0.05,
  PERCEPTION: 0.05,
  REPORTING: 0,
};
const LEAD_SENTENCES = 3;
/** A word that only links two other events, such as "caused", is no news of its own. */
const SIGNAL_SALIENCE = 0.1;

export interface Standing {
  readonly dated: boolean;
  readonly causal: boolean;
  readonly signal: boolean;
  /** It is an auxiliary of another verb. */
  readonly helper: boolean;
  /** Its label is one word, or opens with a pronoun that stands for nothing known. */
  readonly obscure: boolean;
}

/** How much an event matters to a timeline: what kind it is, and how much the text tells of it. */
export function salienceOf(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  standing: Standing,
): number {
  if (standing.helper || (standing.signal && !standing.causal)) return SIGNAL_SALIENCE;
  const named = participants.filter(({ clause, pronoun, entity }) => !clause && (!pronoun || entity));
  const gains = [
    event.type ? 0.25 : 0,
    standing.causal ? 0.25 : 0,
    standing.obscure ? -0.2 : 0,
    standing.dated ? 0.15 : 0,
    named.some(({ entity }) => entity) ? 0.1 : 0,
    named.length >= 2 ? 0.05 : named.length === 0 ? -0.1 : 0,
    (reading.sentenceOf[event.word] ?? 0) < LEAD_SENTENCES ? 0.1 : 0,
    isNoun(reading, event.word) && !event.type ? -0.1 : 0,
    event.factuality === "generic" ? -0.25 : event.factuality === "possible" ? -0.1 : 0,
  ];
  return rounded(
    Math.min(
      1,
      Math.max(
        0,
        gains.reduce((sum, gain) => sum + gain, BY_CLASS[event.class]),
      ),
    ),
  );
}

/** What speaks for or against one event being a cause of another. Scores are log odds, and flags are 0 or 1. */
export const EVIDENCE = [
  // Each head's score for the pair, by its own definition of a cause.
  "causal",
  "explicit",
  "implied",
  "plot",
  /** The best `plot` score of any mentions of the two events. */
  "plotOfMentions",
  /** The `causal` score of the pair the other way round. */
  "reversed",
  // Their sentence makes a claim, and sets the phrases that hold them against each other.
  "claim",
  "phrases",
  // How far the score falls short of the cause's best effect, and of the effect's best cause.
  "otherEffect",
  "otherCause",
  /** They are linked by way of a third event. */
  "indirect",
  /** The cause starts first. */
  "before",
  "purpose",
  "signal",
  /** The later sentence opens with a signal that points back, such as "As a result". */
  "bridge",
  // Logarithms of how many words and sentences lie between them, and of how many events share their sentences.
  "words",
  "sentences",
  "crowd",
  /** The score of the less event-like end. */
  "eventive",
  "nouns",
  "sameStem",
  "sameEvent",
  /** The one is a part of the other. */
  "part",
  // Common sense: the one kind of event usually brings about the other; other texts link the two words, or the reverse.
  "usual",
  "familiar",
  "familiarReversed",
  // The link is denied, by its own score, by its sentence's and by its phrases'.
  "denied",
  "deniedClaim",
  "deniedPhrases",
] as const;

export type Evidence = Readonly<Record<(typeof EVIDENCE)[number], number>>;

export const WITHOUT_COMMON_SENSE: Partial<Evidence> = { usual: 0, familiar: 0, familiarReversed: 0 };

/** Keeps a head that is quite sure from outweighing all else. */
const LEAST_PROBABILITY = 0.0005;

export function logOdds(probability: number): number {
  return Math.log((probability + LEAST_PROBABILITY) / (1 - probability + LEAST_PROBABILITY));
}

import { sentenceAt, type WordRange } from "../text/document.js";
import { eventiveAt } from "./causal-things.js";
import { signalsIn } from "./causal-wording.js";
import type { Reading } from "./reading.js";

/**
 * The signal by which the sentence of `word` points back at the one before, as in "As a result, …" or "This forced…".
 * A signal that follows an event of its own sentence links that event instead.
 */
export function bridgeTo(reading: Reading, word: number): WordRange | undefined {
  const { from } = sentenceAt(reading, word);
  const [signal] = signalsIn(reading, { from, to: word });
  for (let before = from; signal && before < signal.from; before++) {
    if (eventiveAt(reading, before) >= 0.5) return undefined;
  }
  return signal;
}

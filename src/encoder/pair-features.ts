const WORD_STEPS = [1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 28, 40, 64];
const SENTENCE_STEPS = [1, 2, 3, 5, 9];
const WORD_BUCKETS = 2 * WORD_STEPS.length + 1;

/** One number for how far, and which way, the second word of a pair lies from the first. */
export function distanceClass(words: number, sentences: number): number {
  const wordBucket = WORD_STEPS.length + Math.sign(words) * stepsUpTo(WORD_STEPS, Math.abs(words));
  return stepsUpTo(SENTENCE_STEPS, Math.abs(sentences)) * WORD_BUCKETS + wordBucket;
}

function stepsUpTo(steps: readonly number[], distance: number): number {
  let count = 0;
  while (count < steps.length && (steps[count] as number) <= distance) count++;
  return count;
}

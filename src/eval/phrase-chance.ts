import { WORD_HEADS, type WordLabel } from "../core/heads.js";
import type { Reading } from "../extract/reading.js";
import type { WordRange } from "../text/document.js";

type Place = WordLabel<"phrase">;

/** The head is calibrated word by word, and its doubts about neighbouring words are one doubt. Chosen on the dev split. */
const SHARPNESS = 1.5;
const LEAST_PROBABILITY = 1e-6;

/** The probability of exactly this phrase, among all divisions of the sentence into two phrases or more. */
export function phraseChance(reading: Reading, sentence: WordRange, { from, to }: WordRange): number {
  const fitting = (word: number): readonly Place[] => {
    if (word < from || word > to) return WORD_HEADS.phrase;
    return word === from ? ["opens"] : word === to ? ["none", "opens"] : ["inside"];
  };
  return Math.exp(logTotal(reading, sentence, fitting) - logTotal(reading, sentence, () => WORD_HEADS.phrase));
}

/** The logarithm of the summed weight of the divisions that give each word one of its allowed places. */
function logTotal({ encoding }: Reading, sentence: WordRange, allowed: (word: number) => readonly Place[]): number {
  let [unopened, inFirst, afterFirst, inLater, afterLater] = [1, 0, 0, 0, 0];
  let scale = 0;
  for (let word = sentence.from; word < sentence.to; word++) {
    const weight = (place: Place): number =>
      allowed(word).includes(place) ? (encoding.word("phrase", word).of(place) + LEAST_PROBABILITY) ** SHARPNESS : 0;
    const sum = unopened + inFirst + afterFirst + inLater + afterLater;
    if (sum === 0) return Number.NEGATIVE_INFINITY;
    const [none, opens, inside] = [weight("none") / sum, weight("opens") / sum, weight("inside") / sum];
    scale += Math.log(sum);
    [unopened, inFirst, afterFirst, inLater, afterLater] = [
      unopened * none,
      unopened * opens + inFirst * inside,
      (inFirst + afterFirst) * none,
      (sum - unopened) * opens + inLater * inside,
      (inLater + afterLater) * none,
    ];
  }
  return scale + Math.log(inLater + afterLater);
}

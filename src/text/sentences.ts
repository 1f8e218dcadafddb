import type { TextWording } from "./wording/text-wording.js";
import type { Word } from "./words.js";

const TERMINATOR = /^(?:[.!?…。]|\.{2,})$/;
const LONGEST_WRAPPED_LINE = 100;
const SHORTEST_WRAPPED_LINE = 55;
/** Longer runs are cut, so that text without punctuation costs no more than prose. */
const MOST_WORDS = 150;

export function splitSentences(text: string, words: readonly Word[], wording: TextWording): Word[][] {
  const wrapped = text.split("\n").every((line) => line.length <= LONGEST_WRAPPED_LINE);
  const sentences: Word[][] = [];
  let sentence: Word[] = [];
  let lineStart = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    sentence.push(word);
    const next = words[index + 1];
    if (!next) break;
    const gap = text.slice(word.end, next.start);
    const breaks = gap === " " || gap === "" ? 0 : (gap.match(/\r\n|[\n\r\u2028\u2029]/g)?.length ?? 0);
    const lineEnds =
      breaks === 1 &&
      !(/^\p{Ll}/u.test(next.text) || word.text === "," || (wrapped && word.end - lineStart >= SHORTEST_WRAPPED_LINE));
    if (breaks > 0) lineStart = next.start;
    if (breaks > 1 || lineEnds || stopsAt(sentence, next, wording) || sentence.length >= MOST_WORDS) {
      sentences.push(sentence);
      sentence = [];
    }
  }
  return sentence.length > 0 ? [...sentences, sentence] : sentences;
}

function stopsAt(sentence: readonly Word[], next: Word, wording: TextWording): boolean {
  if (sentence.at(-1)?.end === next.start || !wording.sentenceStart.test(next.text)) return false;
  const at = sentence.findLastIndex((word) => !wording.closer.test(word.text));
  const last = sentence[at]?.text ?? "";
  const opens = wording.sentenceOpener.test(next.text);
  if (!TERMINATOR.test(last)) return last.endsWith(".") && opens;
  if (last !== "." || at < sentence.length - 1) return true;
  const before = sentence[at - 1]?.text ?? "";
  if (wording.abbreviation.test(before)) return false;
  const isOrdinal = wording.ordinal?.test(`${sentence[at - 2]?.text ?? ""} ${before} . ${next.text}`);
  return opens || !(isOrdinal || wording.ambiguousAbbreviation.test(before));
}

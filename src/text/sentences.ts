import type { Word } from "./words.js";

const ABBREVIATION =
  /^(?:Mrs?|Ms|Mx|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Maj|Capt|Sgt|Cpl|Adm|Det|Insp|Supt|Rev|Fr|Hon|Pres|St|Mt|Ft|Messrs|vs?|\p{Lu})$/u;
/** These often end a sentence too, so the next word decides. */
const AMBIGUOUS_ABBREVIATION =
  /^(?:Inc|Corp|Co|Cos|Ltd|Bros|Jr|Sr|No|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thur?s?|Fri|Sat|Sun|Ave|Blvd|Rd|Calif|Fla|Mass|Ill|Ariz|Colo|Conn|Mich|Minn|Wash|Pa|Va|Ga|etc|approx)$/;
const SENTENCE_OPENER =
  /^(?:The|An?|It|Its|He|She|They|We|I|His|Her|Their|This|That|These|There|But|And|In|On|At|As|By|For|If|When|After|However|Officials|Police|["“]|``)$/;
const TERMINATOR = /^(?:[.!?…。]|\.{2,})$/;
const CLOSER = /^(?:["'”’)\]]|'')$/;
const LONGEST_WRAPPED_LINE = 100;
const SHORTEST_WRAPPED_LINE = 55;
/** Longer runs are cut, so that text without punctuation costs no more than prose. */
const MOST_WORDS = 150;

export function splitSentences(text: string, words: readonly Word[]): Word[][] {
  const wrapped = text.split("\n").every((line) => line.length <= LONGEST_WRAPPED_LINE);
  const sentences: Word[][] = [];
  let sentence: Word[] = [];
  let lineStart = 0;
  for (const [index, word] of words.entries()) {
    sentence.push(word);
    const next = words[index + 1];
    if (!next) break;
    const breaks = text.slice(word.end, next.start).match(/\r\n|[\n\r\u2028\u2029]/g)?.length ?? 0;
    const lineGoesOn =
      /^\p{Ll}/u.test(next.text) || word.text === "," || (wrapped && word.end - lineStart >= SHORTEST_WRAPPED_LINE);
    if (breaks > 0) lineStart = next.start;
    if (breaks > 1 || (breaks === 1 && !lineGoesOn) || stopsAt(sentence, next) || sentence.length >= MOST_WORDS) {
      sentences.push(sentence);
      sentence = [];
    }
  }
  return sentence.length > 0 ? [...sentences, sentence] : sentences;
}

function stopsAt(sentence: readonly Word[], next: Word): boolean {
  if (sentence.at(-1)?.end === next.start || !/^(?:[\p{Lu}\p{N}"“‘'([]|``)/u.test(next.text) || next.text === "''") {
    return false;
  }
  const at = sentence.findLastIndex((word) => !CLOSER.test(word.text));
  const last = sentence[at]?.text ?? "";
  if (!TERMINATOR.test(last)) return last.endsWith(".") && SENTENCE_OPENER.test(next.text);
  if (last !== "." || at < sentence.length - 1) return true;
  const before = sentence[at - 1]?.text ?? "";
  if (ABBREVIATION.test(before)) return false;
  return !AMBIGUOUS_ABBREVIATION.test(before) || SENTENCE_OPENER.test(next.text);
}

import type { Span } from "../core/article.js";
import { splitSentences } from "./sentences.js";
import { textWording } from "./wording/index.js";
import { splitWords, type Word } from "./words.js";

/** A run of words, by index; `to` is exclusive. */
export interface WordRange {
  readonly from: number;
  readonly to: number;
}

export interface Sentence extends Span, WordRange {}

/** A text cut into words and sentences. */
export interface Document {
  readonly text: string;
  /** Its code, by which `inLanguage` picks word lists. */
  readonly language: string;
  readonly words: readonly Word[];
  readonly sentences: readonly Sentence[];
  /** For each word, the index of its sentence. */
  readonly sentenceOf: readonly number[];
}

/** Words that touch a span in `skip` are left out; all offsets still index the whole text. */
export function toDocument(text: string, language = "en", skip: readonly Span[] = []): Document {
  const skipped = new Uint8Array(text.length);
  for (const span of skip) skipped.fill(1, span.start, span.end);
  const words = splitWords(text, language).filter((word) => !skipped[word.start]);
  const sentences: Sentence[] = [];
  const sentenceOf: number[] = [];
  for (const sentence of splitSentences(text, words, textWording(language))) {
    const from = sentenceOf.length;
    for (const _ of sentence) sentenceOf.push(sentences.length);
    sentences.push({ from, to: sentenceOf.length, ...spanOf(words, { from, to: sentenceOf.length }) });
  }
  return { text, language, words, sentences, sentenceOf };
}

export function spanOf(words: readonly Word[], range: WordRange): Span {
  return { start: words[range.from]?.start ?? 0, end: words[range.to - 1]?.end ?? 0 };
}

export function sentenceAt(document: Document, word: number): Sentence {
  return document.sentences[document.sentenceOf[word] as number] as Sentence;
}

export function sentencesApart(document: Document, a: number, b: number): number {
  return Math.abs((document.sentenceOf[a] as number) - (document.sentenceOf[b] as number));
}

/** In lower case; empty past either end of the text. */
export function wordAt({ words }: Document, index: number): string {
  return words[index]?.form ?? "";
}

/** A run of words as `wordAt` gives them, with a space between each two. */
export function wordsIn(document: Document, from: number, to: number): string {
  let run = from < to ? wordAt(document, from) : "";
  for (let word = from + 1; word < to; word++) run += ` ${wordAt(document, word)}`;
  return run;
}

/** A hyphen inside a word such as "re-elected". */
export function isHyphen({ words }: Document, at: number): boolean {
  const hyphen = words[at];
  return hyphen?.text === "-" && words[at - 1]?.end === hyphen.start && words[at + 1]?.start === hyphen.end;
}

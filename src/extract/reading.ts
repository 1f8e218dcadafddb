import type { TextSpan } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import type { EntityType, TimeType } from "../core/vocabulary.js";
import type { Encoding, FoundSpan } from "../encoder/encoding.js";
import type { Model } from "../encoder/model.js";
import { type Document, spanOf, toDocument, type WordRange } from "../text/document.js";
import { findFurniture } from "../text/furniture.js";
import { mendedChunks } from "./mended-chunks.js";
import { wholePhrases } from "./phrases.js";
import { wordingOf } from "./wording/index.js";

export { wordAt, wordsIn } from "../text/document.js";

/** An article's words with what the model makes of them: the one value that every stage reads. */
export interface Reading extends Document {
  readonly encoding: Encoding;
  /** For each word, the base noun phrase that it stands in. */
  readonly phraseOf: readonly (WordRange | undefined)[];
  /** For each word, the causal signal that it stands in. */
  readonly signalOf: readonly (WordRange | undefined)[];
  /** For each word, the name that it stands in. */
  readonly nameOf: readonly (FoundSpan<EntityType> | undefined)[];
  /** For each word, the time expression that it stands in. */
  readonly timeOf: readonly (FoundSpan<TimeType> | undefined)[];
}

export async function read({ text, title, language, events = [] }: Article, model: Model): Promise<Reading> {
  const furniture = findFurniture(text, title, language).filter(
    ({ start, end }) => !events.some((event) => event.start < end && start < event.end),
  );
  const document = toDocument(text, language, furniture);
  const encoding = await model.encode(wordsBySentence(document));
  const names = encoding.spans("entity");
  const marked = { ...document, nameOf: byWord(document, names), timeOf: byWord(document, encoding.spans("time")) };
  const chunks = encoding.spans("chunk");
  const mended = wordingOf(document).order === "fixed" ? chunks : mendedChunks(marked, chunks);
  return {
    ...marked,
    encoding,
    phraseOf: byWord(document, wholePhrases(document, mended, names)),
    signalOf: byWord(document, encoding.spans("signal")),
  };
}

export function wordsBySentence({ words, sentences }: Document): string[][] {
  return sentences.map(({ from, to }) => words.slice(from, to).map((word) => word.text));
}

/** For each word, the range that covers it. */
export function byWord<R extends WordRange>({ words }: Document, ranges: readonly R[]): (R | undefined)[] {
  const covering = new Array<R | undefined>(words.length).fill(undefined);
  for (const range of ranges) covering.fill(range, range.from, range.to);
  return covering;
}

/** The ranges of a `byWord` list, once each and in text order. */
export function spansIn<R extends WordRange>(covering: readonly (R | undefined)[]): R[] {
  return covering.filter((range, word): range is R => range?.from === word);
}

export function textSpan({ text, words }: Document, range: WordRange): TextSpan {
  const { start, end } = spanOf(words, range);
  return { start, end, text: text.slice(start, end) };
}

/** The text of a range on one line. */
export function wording(document: Document, range: WordRange): string {
  return textSpan(document, range).text.replace(/\s+/g, " ");
}

export function rounded(probability: number): number {
  return Math.round(probability * 1000) / 1000;
}

import type { Span } from "../src/core/article.js";
import { groupBy } from "../src/core/group-by.js";
import type { Vocabulary } from "../src/encoder/vocabulary.js";
import { toWindows, type Window } from "../src/encoder/windows.js";
import type { AnnotatedDocument } from "../src/eval/corpora/annotated.js";
import { type Document, toDocument, type WordRange } from "../src/text/document.js";
import { indexAt } from "../src/text/words.js";

export interface TranslatedDocument extends AnnotatedDocument {
  /** The English text, and the words of the two that mean the same. */
  readonly original?: { readonly text: string; readonly alike: readonly (readonly [own: Span, english: Span])[] };
}

/** What a teacher reads beside an example, and the words on which the two are to agree. */
export interface Lesson {
  readonly windows: readonly Window[];
  readonly sentences: readonly number[];
  readonly alike: readonly (readonly [own: number, theirs: number])[];
}

/** Gives the lesson for a range of the document's words. */
export function lessonsOn(
  { original }: TranslatedDocument,
  document: Document,
  teacher: Vocabulary,
): (range: WordRange) => Lesson {
  const read = ({ words, sentenceOf }: Document, { from, to }: WordRange): Omit<Lesson, "alike"> => {
    const sentences = sentenceOf.slice(from, to);
    const bySentence = groupBy([...sentences.keys()], (index) => sentences[index]);
    const texts = [...bySentence.values()].map((indices) => indices.map((index) => words[from + index]?.text ?? ""));
    return { sentences, windows: toWindows(texts, teacher) };
  };
  if (!original) {
    return (range) => ({
      ...read(document, range),
      alike: Array.from({ length: range.to - range.from }, (_, word) => [word, word]),
    });
  }
  const english = toDocument(original.text);
  return ({ from, to }) => ({
    ...read(english, { from: 0, to: english.words.length }),
    alike: original.alike.flatMap(([own, theirs]) => {
      const word = indexAt(document.words, own.start);
      return word >= from && word < to ? [[word - from, indexAt(english.words, theirs.start)] as const] : [];
    }),
  });
}

import type { Span } from "../src/core/article.js";
import { PAIR_HEADS, type PairHead, SPAN_HEADS, type SpanHead, WORD_HEADS, type WordHead } from "../src/core/heads.js";
import { spanTags } from "../src/core/span-tags.js";
import type { Vocabulary } from "../src/encoder/vocabulary.js";
import { toWindows, type Window } from "../src/encoder/windows.js";
import type { AnnotatedDocument, LabelledSpan, OneOf } from "../src/eval/corpora/annotated.js";
import { type Document, sentenceAt, toDocument } from "../src/text/document.js";
import { indexAt } from "../src/text/words.js";
import { type Lesson, lessonsOn, type TranslatedDocument } from "./lessons.js";

/** Some windows of a document, with labels by word index. A label is the list of the classes that count as right. */
export interface Example {
  readonly windows: readonly Window[];
  readonly text: readonly string[];
  readonly sentences: readonly number[];
  readonly words: Record<string, [word: number, label: number[]][]>;
  readonly pairs: Record<string, [from: number, to: number, label: number[]][]>;
  readonly claims: [causeFrom: number, causeTo: number, effectFrom: number, effectTo: number, relation: number[]][];
  readonly identities: [word: number, event: number[]][];
  readonly topic?: string;
  readonly lesson?: Lesson;
}

export interface Cut {
  readonly language?: string;
  readonly vocabulary: Vocabulary;
  /** The vocabulary of a model that is to read these examples too. */
  readonly teacher?: Vocabulary;
  readonly windowPieces: number;
  readonly windowsEach: number;
}

type Labels = Pick<Example, "words" | "pairs" | "claims" | "identities">;

const eventNumbers = new Map<string, number>();

/** Cuts a document into examples of `windowsEach` windows. Pairs that straddle two examples are dropped. */
export function toExamples(
  annotated: TranslatedDocument,
  { language, vocabulary, teacher, windowPieces, windowsEach }: Cut,
): Example[] {
  const document = toDocument(annotated.text, language);
  const lessonOn = teacher && lessonsOn(annotated, document, teacher);
  const text = document.words.map((word) => word.text);
  const windows = toWindows(
    document.sentences.map(({ from, to }) => text.slice(from, to)),
    vocabulary,
    windowPieces,
  );
  const labels = labelsOf(annotated, document);
  const examples: Example[] = [];
  for (let first = 0, from = 0; first < windows.length; first += windowsEach) {
    const group = windows.slice(first, first + windowsEach);
    const to = group.reduce((sum, window) => sum + window.firstPieces.length, from);
    examples.push({
      windows: group,
      text: text.slice(from, to),
      sentences: document.sentenceOf.slice(from, to),
      topic: annotated.topic,
      lesson: lessonOn?.({ from, to }),
      ...within(labels, from, to),
    });
    from = to;
  }
  return examples;
}

function within({ words, pairs, claims, identities }: Labels, from: number, to: number): Labels {
  const shifted = <Row extends (number | number[])[]>(rows: Row[]): Row[] =>
    rows
      .filter((row) => row.every((cell) => typeof cell !== "number" || (cell >= from && cell < to)))
      .map((row) => row.map((cell) => (typeof cell === "number" ? cell - from : cell)) as Row);
  const each = <Row extends (number | number[])[]>(heads: Record<string, Row[]>): Record<string, Row[]> =>
    Object.fromEntries(Object.entries(heads).map(([head, rows]) => [head, shifted(rows)]));
  return { words: each(words), pairs: each(pairs), claims: shifted(claims), identities: shifted(identities) };
}

function classesOf(names: readonly string[], label: OneOf<string>): number[] {
  return [label].flat().map((name) => {
    if (!names.includes(name)) throw new Error(`"${name}" is none of ${names.join(", ")}`);
    return names.indexOf(name);
  });
}

function labelsOf(annotated: AnnotatedDocument, document: Document): Labels {
  const first = (span: Span): number => indexAt(document.words, span.start);
  const last = (span: Span): number => Math.max(first(span), indexAt(document.words, span.end - 1));
  const labels: Labels = { words: {}, pairs: {}, claims: [], identities: [] };

  for (const head of Object.keys(WORD_HEADS) as WordHead[]) {
    const other = annotated.otherWords?.[head];
    const byWord = new Map<number, OneOf<string>>(other ? document.words.map((_, word) => [word, other]) : []);
    for (const word of annotated.words?.[head] ?? []) byWord.set(first(word), word.label);
    if (byWord.size > 0)
      labels.words[head] = [...byWord].map(([word, label]) => [word, classesOf(WORD_HEADS[head], label)]);
  }
  for (const head of Object.keys(SPAN_HEADS) as SpanHead[]) {
    const spans: readonly LabelledSpan<string>[] | undefined = annotated.spans?.[head];
    if (!spans) continue;
    const ranges = spans.map((span) => ({
      from: first(span),
      to: last(span) + 1,
      type: classesOf(SPAN_HEADS[head], span.label)[0] ?? 0,
    }));
    labels.words[head] = spanTags(document.words.length, ranges).map((tag, word) => [word, [tag]]);
  }
  for (const head of Object.keys(PAIR_HEADS) as PairHead[]) {
    const byPair = new Map<string, [number, number, number[]]>();
    const add = (from: number, to: number, label: OneOf<string>): void => {
      if (from !== to) byPair.set(`${from} ${to}`, [from, to, classesOf(PAIR_HEADS[head], label)]);
    };
    for (const predicate of head === "role" ? (annotated.predicates ?? []) : []) {
      const { from, to } = sentenceAt(document, first(predicate));
      for (let word = from; word < to; word++) add(first(predicate), word, "none");
    }
    for (const pair of annotated.pairs?.[head] ?? []) add(first(pair.from), first(pair.to), pair.label);
    if (byPair.size > 0) labels.pairs[head] = [...byPair.values()];
  }
  for (const { cause, effect, relation } of annotated.claims ?? []) {
    labels.claims.push([
      first(cause),
      last(cause),
      first(effect),
      last(effect),
      classesOf(PAIR_HEADS.causal, relation),
    ]);
  }
  for (const mention of annotated.identities ?? []) {
    const event = eventNumbers.get(mention.label) ?? eventNumbers.size;
    eventNumbers.set(mention.label, event);
    labels.identities.push([first(mention), [event]]);
  }
  return labels;
}

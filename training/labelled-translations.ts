import { GENERAL_ROLES, type GeneralRole } from "../schema/event-types.js";
import type { Span } from "../src/core/article.js";
import type { AnnotatedDocument, CorpusReader, LabelledPair } from "../src/eval/corpora/annotated.js";
import { type Document, sentenceAt, toDocument } from "../src/text/document.js";
import { indexAt, splitWords } from "../src/text/words.js";
import { placeNames } from "./labelled-marks.js";
import { type Bracket, type Passage, parsePassage, passageLines, readMarks } from "./labelled-passages.js";
import type { TranslatedDocument } from "./lessons.js";
import { labelRows } from "./overlay.js";

// Reads labelled/translations, whose numbered marks carry over the labels of the English passages.

const ROLE_LETTERS: Readonly<Record<string, GeneralRole | undefined>> = Object.fromEntries(
  GENERAL_ROLES.map((role) => [role === "place" ? "l" : role[0], role]),
);

export function readTranslations(language: string): CorpusReader {
  return () => {
    const passages = new Map(passageLines().map((passage) => [passage.id.replace(".txt", ""), passage]));
    return labelRows("translations", `${language}-`).flatMap(([id, sections]) => {
      const passage = passages.get(id);
      return passage ? [translatedPassage(passage, sections, language)] : [];
    });
  };
}

export function translatedPassage(
  { id, split, line }: Passage,
  [markup = "", nameList = "", roleList = ""]: readonly string[],
  language: string,
): TranslatedDocument {
  const english = parsePassage(line, id, split);
  const numbered = readMarks(line.split(" ## ")[0] ?? "").marks.filter(({ opener }) => opener !== "<");
  const { text, marks } = readMarks(markup);
  const alike = marks.flatMap((own) => {
    const theirs = numbered[Number(own.tags[0]) - 1];
    return theirs?.opener === own.opener ? [[own, theirs] as const] : [];
  });
  const placeOf = new Map(alike.map(([{ start, end }, theirs]) => [`${theirs.start} ${theirs.end}`, { start, end }]));
  const moved = ({ start, end }: Span): Span | undefined => placeOf.get(`${start} ${end}`);
  const each = <T extends Span>(items: readonly T[] = []): T[] =>
    items.flatMap((item) => (moved(item) ? [{ ...item, ...moved(item) }] : []));
  const eachPair = <L>(pairs: readonly LabelledPair<L>[] = []): LabelledPair<L>[] =>
    pairs.flatMap(({ label, ...ends }) => {
      const [from, to] = [moved(ends.from), moved(ends.to)];
      return from && to ? [{ from, to, label }] : [];
    });
  const { words, otherWords, spans, pairs }: AnnotatedDocument = english;
  const events = marks.filter(({ opener }) => opener === "[");
  const predicates = events.filter(({ tags }) => tags.length > 0);
  return {
    id: `${language} ${id}`,
    split,
    text,
    words: {
      eventive: events.map(({ start, end }) => ({ start, end, label: "event" })),
      factuality: each(words?.factuality),
      type: each(words?.type),
      direction: each(words?.direction),
    },
    otherWords,
    spans: {
      time: each(spans?.time),
      signal: marks.flatMap(({ opener, start, end }) => (opener === "<" ? [{ start, end, label: "signal" }] : [])),
      entity: placeNames(text, nameList),
    },
    pairs: {
      causal: eachPair(pairs?.causal),
      stance: eachPair(pairs?.stance),
      anchor: eachPair(pairs?.anchor),
      sameEvent: eachPair(pairs?.sameEvent).map(({ from, to, label }) =>
        from.start < to.start ? { from, to, label } : { from: to, to: from, label },
      ),
      role: rolePairs(toDocument(text, language), predicates, roleList),
    },
    predicates,
    // A time's first word is often an article, which is like nothing in the English.
    original: { text: english.text, alike: alike.filter(([{ opener }]) => opener === "[") },
  };
}

/** A participant is the word spelt that way that stands nearest to its event, in its sentence. */
function rolePairs(document: Document, events: readonly Bracket[], list: string): LabelledPair<GeneralRole>[] {
  return list.split(";").flatMap((part) => {
    const [number, ...items] = part.trim().split(/\s+/);
    const from = events.find(({ tags }) => tags[0] === number);
    if (!from) return [];
    const sentence = sentenceAt(document, indexAt(document.words, from.start));
    const nearestFirst = document.words
      .slice(sentence.from, sentence.to)
      .filter(({ start }) => start !== from.start)
      .sort((a, b) => Math.abs(a.start - from.start) - Math.abs(b.start - from.start));
    return items.flatMap((letter, index) => {
      const [label, head] = [ROLE_LETTERS[letter], splitWords(items[index + 1] ?? "", document.language).at(-1)?.text];
      const to = index % 2 === 0 && nearestFirst.find((word) => word.text === head);
      return label && to ? [{ from, to, label }] : [];
    });
  });
}

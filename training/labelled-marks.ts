import type { Span } from "../src/core/article.js";
import type { EntityType } from "../src/core/vocabulary.js";
import type { AnnotatedDocument, CorpusReader, LabelledSpan } from "../src/eval/corpora/annotated.js";
import { splitWords } from "../src/text/words.js";
import { eventLabels, type Mark } from "./event-labels.js";
import { overlay } from "./overlay.js";

// Lays the model-labelled events, names and links of labelled/marks over the texts that they belong to.

const NAME_TAGS: Readonly<Record<string, EntityType>> = { P: "person", O: "organization", L: "place", M: "other" };
/** One event word that is not found costs a label; more mean that the list has lost its place in the text. */
const MOST_LOST_SHARE = 0.15;

export function withMarks(read: CorpusReader): CorpusReader {
  return overlay(read, "marks", markedDocument);
}

export function markedDocument(
  document: AnnotatedDocument,
  [eventList = "", nameList = "", linkList = ""]: readonly string[],
): AnnotatedDocument {
  const { id, text } = document;
  const listed = eventList.split(/\s+/).filter(Boolean);
  const events = placeEvents(text, listed);
  if (events.length < listed.length * (1 - MOST_LOST_SHARE)) {
    console.error(`${id}: its marks do not fit its text`);
    return document;
  }
  // A link is lost with an event word that was not found.
  const { words, otherWords, pairs } = eventLabels({ text, events, times: [], linkList, typed: true, onUnread() {} });
  return {
    ...document,
    words: { ...document.words, ...words },
    otherWords: { ...document.otherWords, ...otherWords },
    pairs: { ...document.pairs, ...pairs },
    spans: { ...document.spans, ...(nameList !== "" && { entity: placeNames(text, nameList) }) },
  };
}

/** The words are listed in text order, so each is the next one that is spelt that way. */
function placeEvents(text: string, listed: readonly string[]): Mark[] {
  const words = splitWords(text);
  const names = listed.map((item) => item.split("/"));
  const next = (name: string | undefined, from: number): number =>
    words.findIndex((word, index) => index >= from && word.text === name);
  let from = 0;
  return names.flatMap(([name, ...tags], index) => {
    const at = next(name, from);
    // A word that is listed out of order would be found far ahead, and take the rest along.
    const skipsOthers = names
      .slice(index + 1, index + 3)
      .some(([later]) => next(later, at) < 0 && next(later, from) >= 0);
    const word = words[at];
    if (!word || skipsOthers) return [];
    from = at + 1;
    return [{ start: word.start, end: word.end, tags }];
  });
}

export function placeNames(text: string, list: string): LabelledSpan<EntityType>[] {
  const found: LabelledSpan<EntityType>[] = [];
  const isFree = ({ start, end }: Span): boolean =>
    !/[\p{L}\p{N}]/u.test((text[start - 1] ?? "") + (text[end] ?? "")) &&
    found.every((other) => other.end <= start || end <= other.start);
  const items = list.split(";").map((item) => item.trim());
  for (const item of items.sort((a, b) => b.length - a.length)) {
    const [label, name] = [NAME_TAGS[item[0] ?? ""], item.slice(2)];
    for (let start = text.indexOf(name); label && name && start >= 0; start = text.indexOf(name, start + 1)) {
      const span = { start, end: start + name.length };
      if (isFree(span)) found.push({ ...span, label });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

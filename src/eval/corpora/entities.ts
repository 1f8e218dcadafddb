import { join } from "node:path";
import type { AnnotatedDocument, Split } from "./annotated.js";
import { parseColumns } from "./columns.js";
import { textAt } from "./corpus-files.js";
import { namesOf, readUnerFile, type TaggedSentence, taggedSentence } from "./iob.js";
import { joinTokens } from "./token-text.js";

const SENTENCES_PER_DOCUMENT = 8;
const WIKINEURAL_DEV_SENTENCES = 500;

function entityDocument(id: string, split: Split, sentences: readonly TaggedSentence[]): AnnotatedDocument {
  const { text, spans } = joinTokens(sentences.map(({ tokens }) => tokens));
  return { id, split, text, spans: { entity: namesOf(sentences, spans) } };
}

export function readWikigold(corpora: string): AnnotatedDocument[] {
  const articles = textAt(corpora, "wikigold/wikigold.conll.txt").split("-DOCSTART- O");
  return articles
    .map((article) => parseColumns(article, " ").map(({ rows }) => taggedSentence(rows, 0)))
    .filter((sentences) => sentences.length > 0)
    .map((sentences, index) => entityDocument(`wikigold-${index}`, "train", sentences));
}

export function readWikineural(corpora: string): AnnotatedDocument[] {
  const read = (file: string): TaggedSentence[] =>
    parseColumns(textAt(corpora, "wikineural-en", file), "\t").map(({ rows }) => taggedSentence(rows, 1));
  const merge = (split: Split, sentences: TaggedSentence[]): AnnotatedDocument[] =>
    Array.from({ length: Math.ceil(sentences.length / SENTENCES_PER_DOCUMENT) }, (_, index) => {
      const first = index * SENTENCES_PER_DOCUMENT;
      return entityDocument(
        `wikineural-${split}-${index}`,
        split,
        sentences.slice(first, first + SENTENCES_PER_DOCUMENT),
      );
    });
  return [
    ...merge("train", read("val.conllu")),
    ...merge("dev", read("test.conllu").slice(0, WIKINEURAL_DEV_SENTENCES)),
  ];
}

/** Ids that start with "n" are news, the rest Wikipedia. Names of the type "other" are not marked. */
export function readUnerPud(corpora: string): AnnotatedDocument[] {
  const documents = readUnerFile(join(corpora, "uner-english/pud/en_pud-ud-test.iob2"));
  return [...documents].map(([id, sentences]) => entityDocument(id, "test", sentences));
}

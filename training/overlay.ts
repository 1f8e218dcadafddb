import { createHash } from "node:crypto";
import type { Span } from "../src/core/article.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import type { AnnotatedDocument, CorpusReader } from "../src/eval/corpora/annotated.js";
import { namesIn, textAt } from "../src/eval/corpora/corpus-files.js";

const DEV_EVERY = 16;

/** The lines of a folder in labelled/, by their first section, which names a document. */
export function labelLines(folder: string): Map<string, string[]> {
  const path = [PACKAGE_ROOT, "training/labelled", folder];
  const lines = namesIn(...path).flatMap((name) =>
    textAt(...path, name)
      .trim()
      .split("\n"),
  );
  const rows = lines.map((line) => line.split("##").map((section) => section.trim()));
  return new Map(rows.map(([id = "", ...sections]) => [id, sections]));
}

/** A word that is named by the offset of its first character. */
export function wordAt(offset: string): Span {
  return { start: Number(offset), end: Number(offset) + 1 };
}

/** A corpus in which each document that has a line in the folder is relabelled by it. */
export function overlay(
  read: CorpusReader,
  folder: string,
  relabel: (document: AnnotatedDocument, sections: readonly string[]) => AnnotatedDocument,
): CorpusReader {
  return (corpora) => {
    const lines = labelLines(folder);
    return read(corpora).map((document) => {
      const sections = lines.get(document.id);
      return sections ? relabel(document, sections) : document;
    });
  };
}

/** Those documents of a corpus without splits that have the wanted labels, with a slice of them kept for tuning. */
export function labelledOnly(read: CorpusReader, wanted: (document: AnnotatedDocument) => unknown): CorpusReader {
  const isDev = (id: string): boolean => createHash("sha1").update(id).digest().readUInt8() % DEV_EVERY === 0;
  return (corpora) =>
    read(corpora)
      .filter(wanted)
      .map((document) => (isDev(document.id) ? { ...document, split: "dev" } : document));
}

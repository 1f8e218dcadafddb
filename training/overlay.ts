import { createHash } from "node:crypto";
import type { Span } from "../src/core/article.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import type { AnnotatedDocument, CorpusReader } from "../src/eval/corpora/annotated.js";
import { namesIn, textAt } from "../src/eval/corpora/corpus-files.js";

const DEV_EVERY = 16;

/** The lines of the files in a folder of labelled/: each one's first section, which names a document, and its others. */
export function labelRows(folder: string, filePrefix = ""): [id: string, sections: string[]][] {
  const path = [PACKAGE_ROOT, "training/labelled", folder];
  return namesIn(...path)
    .filter((name) => name.startsWith(filePrefix))
    .flatMap((name) =>
      textAt(...path, name)
        .trim()
        .split("\n"),
    )
    .map((line) => line.split("##").map((section) => section.trim()))
    .map(([id = "", ...sections]) => [id, sections]);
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
    const lines = new Map(labelRows(folder));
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

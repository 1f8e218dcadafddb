import type { Span } from "../../core/article.js";
import type { EntityType } from "../../core/vocabulary.js";
import type { LabelledSpan } from "./annotated.js";
import { parseColumns } from "./columns.js";
import { textAt } from "./corpus-files.js";

const TYPES: Readonly<Record<string, EntityType>> = { PER: "person", ORG: "organization", LOC: "place", MISC: "other" };

export interface TaggedSentence {
  readonly tokens: readonly string[];
  readonly tags: readonly string[];
}

export function taggedSentence(rows: readonly (readonly string[])[], tokenColumn: number): TaggedSentence {
  return { tokens: rows.map((row) => row[tokenColumn] ?? ""), tags: rows.map((row) => row[tokenColumn + 1] ?? "O") };
}

/** The names that IOB1 or IOB2 tags mark, given the span of each sentence's tokens. */
export function namesOf(sentences: readonly TaggedSentence[], spans: readonly Span[][]): LabelledSpan<EntityType>[] {
  const names: LabelledSpan<EntityType>[] = [];
  sentences.forEach(({ tags }, sentence) => {
    tags.forEach((tag, index) => {
      const label = TYPES[tag.slice(2)];
      const span = spans[sentence]?.[index];
      if (!label || !span) return;
      const continued =
        tag.startsWith("I") && TYPES[tags[index - 1]?.slice(2) ?? ""] === label ? names.pop() : undefined;
      names.push({ start: (continued ?? span).start, end: span.end, label });
    });
  });
  return names;
}

/** A Universal NER file's documents, by id. */
export function readUnerFile(path: string): Map<string, TaggedSentence[]> {
  const documents = new Map<string, TaggedSentence[]>();
  let current: TaggedSentence[] = [];
  for (const { comments, rows } of parseColumns(textAt(path), "\t")) {
    const id = /^# newdoc id = (.+)$/m.exec(comments.join("\n"))?.[1];
    if (id) {
      current = [];
      documents.set(id, current);
    }
    current.push(taggedSentence(rows, 1));
  }
  return documents;
}

/** The names in a text that has the same characters as the sentences, however spaced; nothing if it has others. */
export function alignNames(text: string, sentences: readonly TaggedSentence[]): LabelledSpan<EntityType>[] | undefined {
  let end = 0;
  const spans: Span[][] = [];
  for (const { tokens } of sentences) {
    const line: Span[] = [];
    for (const token of tokens) {
      while (/\s/.test(text.charAt(end))) end++;
      if (!text.startsWith(token, end)) return undefined;
      line.push({ start: end, end: end + token.length });
      end += token.length;
    }
    spans.push(line);
  }
  return end === text.length ? namesOf(sentences, spans) : undefined;
}

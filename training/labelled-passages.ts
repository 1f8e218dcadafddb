import { InputError } from "../src/core/errors.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import type { TimeDirection, TimeType } from "../src/core/vocabulary.js";
import type { AnnotatedDocument, CorpusReader, Split } from "../src/eval/corpora/annotated.js";
import { namesIn, textAt } from "../src/eval/corpora/corpus-files.js";
import { eventLabels, type Mark } from "./event-labels.js";

// Reads the markup that labelled/README.md describes.

export interface Bracket extends Mark {
  readonly opener: string;
}

const DEV_EVERY = 20;
const TIME_TAGS: Readonly<Record<string, TimeType>> = { D: "DATE", T: "TIME", P: "DURATION", S: "SET" };
const DIRECTION_TAGS: Readonly<Record<string, TimeDirection>> = { "<": "past", "=": "present", ">": "future" };

export interface Passage {
  readonly id: string;
  readonly split: Split;
  readonly line: string;
}

export const readLabelledPassages: CorpusReader = () =>
  passageLines().map(({ line, id, split }) => parsePassage(line, id, split));

/** Passages that were written in one of the other languages. */
export function readPassagesIn(language: string): CorpusReader {
  return () =>
    passageLines("languages")
      .filter(({ id }) => id.startsWith(`news-${language}-`))
      .map(({ line, id, split }) => parsePassage(line, id, split));
}

export function passageLines(folder: string = ""): Passage[] {
  return namesIn(PACKAGE_ROOT, "training/labelled", folder)
    .filter((name) => name.endsWith(".txt"))
    .flatMap((name) =>
      textAt(PACKAGE_ROOT, "training/labelled", folder, name)
        .trim()
        .split(/\n+/)
        .map((line, index) => ({ line, id: `${name}:${index + 1}`, split: index % DEV_EVERY === 7 ? "dev" : "train" })),
    );
}

export function parsePassage(line: string, id: string, split: Split): AnnotatedDocument {
  const [markup = "", linkList = ""] = line.split(" ## ");
  const { text, marks } = readMarks(markup);
  const [events = [], times = [], signals = []] = ["[", "{", "<"].map((opener) =>
    marks.filter((mark) => mark.opener === opener),
  );
  const onUnread = (link: string): never => {
    throw new InputError(id, `"${link}" is not a link between its marks`);
  };
  const typed = id.startsWith("news");
  const { words, otherWords, pairs } = eventLabels({ text, events, times, linkList, typed, onUnread });
  const direction = times.flatMap(({ start, end, tags }) => {
    const label = DIRECTION_TAGS[tags[0]?.[1] ?? ""];
    return label ? [{ start, end, label }] : [];
  });
  return {
    id,
    split,
    text,
    words: { ...words, direction },
    otherWords,
    spans: {
      time: times.map(({ start, end, tags }) => ({ start, end, label: TIME_TAGS[tags[0]?.[0] ?? ""] ?? "DATE" })),
      signal: signals.map(({ start, end }) => ({ start, end, label: "signal" })),
    },
    // Sub-events are not labelled in the passages.
    pairs: { ...pairs, part: undefined },
  };
}

export function readMarks(markup: string): { text: string; marks: Bracket[] } {
  const marks: Bracket[] = [];
  const open: { opener: string; start: number }[] = [];
  let text = "";
  for (const { 0: piece, groups } of markup
    .replaceAll(" ¶ ", "\n")
    .matchAll(/(?<opener>[[{<])|(?::(?<tags>[\w,-]+[<=>]?))?(?<closer>[\]}])|(?<signal>>)|./gs)) {
    if (groups?.opener) open.push({ opener: groups.opener, start: text.length });
    else if (groups?.closer || groups?.signal) {
      const opened = open.pop();
      if (opened) marks.push({ ...opened, end: text.length, tags: groups.tags?.split(",") ?? [] });
    } else text += piece;
  }
  return { text, marks: marks.sort((a, b) => a.start - b.start) };
}

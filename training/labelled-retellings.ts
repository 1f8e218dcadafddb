import { PACKAGE_ROOT } from "../src/core/package-root.js";
import type { AnnotatedDocument, CorpusReader, LabelledSpan, Split } from "../src/eval/corpora/annotated.js";
import { namesIn, textAt } from "../src/eval/corpora/corpus-files.js";
import { identityLabels } from "../src/eval/corpora/ecbplus.js";

// Reads labelled/retellings, in which several outlets report each story.

const FOLDER = [PACKAGE_ROOT, "training/labelled/retellings"];
const DEV_EVERY = 5;
const MENTION = /\[([^[\]|]+)\|([^[\]|]+)\]/g;

/** One document for each report. Its `topic` is its story. */
export const readRetellings: CorpusReader = () =>
  namesIn(...FOLDER).flatMap((file) =>
    textAt(...FOLDER, file)
      .split(/^# /m)
      .slice(1)
      .flatMap((story, index) => reportsOf(story, index % DEV_EVERY === 0 ? "dev" : "train")),
  );

/** `story` is its name, and then a line for each report. */
export function reportsOf(story: string, split: Split): AnnotatedDocument[] {
  const [topic = "", ...lines] = story.trim().split("\n");
  return lines.map((line, index) => {
    const identities: LabelledSpan<string>[] = [];
    let markup = 0;
    const text = line.replace(MENTION, (mark: string, word: string, event: string, at: number) => {
      identities.push({ start: at - markup, end: at - markup + word.length, label: `${topic} ${event}` });
      markup += mark.length - word.length;
      return word;
    });
    if (/[[\]|]/.test(text)) throw new Error(`labelled/retellings: ${topic} has a broken mark in "${line}"`);
    return { id: `${topic}-${index + 1}`, split, topic, text, ...identityLabels(text, identities) };
  });
}

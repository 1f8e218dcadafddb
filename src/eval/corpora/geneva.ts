import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { AnnotatedDocument, Split } from "./annotated.js";
import { FRAME_TYPES } from "./frame-types.js";
import { readJsonLines } from "./json-lines.js";
import { type Coverage, eventDocument } from "./token-events.js";
import { typesOtherThan } from "./type-labels.js";

interface GenevaSentence {
  readonly wnd_id: string;
  readonly tokens: string[];
  readonly event_mentions: { event_type: string; trigger: { start: number } }[];
}

// The sampled training files keep only some of a sentence's events, so few types can be ruled out for other words.
const COVERAGE: Coverage = { otherTypes: typesOtherThan(["Life.Die", "Justice.Arrest-Jail"]) };

function genevaDocument(split: Split, copies: readonly GenevaSentence[]): AnnotatedDocument[] {
  const [sentence] = copies;
  if (!sentence) return [];
  // The corpus cuts each of the quotation marks `` and '' in two.
  const isSecondHalf = (index: number): boolean =>
    /^[`']$/.test(sentence.tokens[index] ?? "") && sentence.tokens[index - 1] === sentence.tokens[index];
  const kept = [...sentence.tokens.keys()].filter((index) => !isSecondHalf(index));
  const tokens = kept.map((index) => (sentence.tokens[index] ?? "").repeat(isSecondHalf(index + 1) ? 2 : 1));
  const events = copies
    .flatMap((copy) => copy.event_mentions)
    .map((event) => ({ trigger: kept.indexOf(event.trigger.start), type: FRAME_TYPES[event.event_type] ?? "none" }));
  return [eventDocument(`geneva-${sentence.wnd_id}`, split, [{ tokens, events }], COVERAGE)];
}

/** GENEVA's training sentences are those of its sampled files that are in neither dev nor test. */
export function readGeneva(corpora: string): AnnotatedDocument[] {
  const folder = join(corpora, "geneva/data");
  const samples = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    /train[^/]*\.json$/.test(file),
  );
  const files: [Split, string][] = [
    ["test", "test.json"],
    ["dev", "val.json"],
    ...samples.sort().map((file): [Split, string] => ["train", file]),
  ];
  const byText = new Map<string, { split: Split; copies: GenevaSentence[] }>();
  for (const [split, file] of files) {
    for (const sentence of readJsonLines<GenevaSentence>(join(folder, file))) {
      const text = sentence.tokens.join(" ");
      const entry = byText.get(text) ?? { split, copies: [] };
      entry.copies.push(sentence);
      byText.set(text, entry);
    }
  }
  return [...byText.values()].flatMap(({ split, copies }) => genevaDocument(split, copies));
}

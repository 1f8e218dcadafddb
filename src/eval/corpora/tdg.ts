import type { Span } from "../../core/article.js";
import type { PairLabel, WordLabel } from "../../core/heads.js";
import type { AnnotatedDocument, CorpusReader, LabelledPair, LabelledWord, OneOf, Split } from "./annotated.js";
import { textAt } from "./corpus-files.js";
import { inTextOrder } from "./pairs.js";
import { joinTokens } from "./token-text.js";

const AS_PUBLICATION: Readonly<Record<string, OneOf<WordLabel<"publication">>>> = {
  before: "before",
  after: "after",
  overlap: ["includes", "within"],
  included: ["includes", "within"],
};

/** Temporal dependency graphs of Wikinews articles: each main event hangs from one time and from one other event. */
export const readTdg: CorpusReader = (corpora) =>
  (["train", "dev", "test"] as const).flatMap((split) =>
    textAt(corpora, `tdg/${split}.txt`)
      .split(/^filename:/m)
      .slice(1)
      .map((block, index) => toDocument(block, `${split}-${index}`, split)),
  );

function toDocument(block: string, id: string, split: Split): AnnotatedDocument {
  const [lines = [], edges = []] = block.split("EDGE_LIST").map((part) => part.trim().split("\n"));
  // After the header, sentence 0 is the publication date.
  const { text, spans } = joinTokens(lines.slice(2).map((line) => line.split(" ")));
  const spanOf = (node: string): Span | undefined => {
    const [sentence = 0, token = 0] = node.split("_").map(Number);
    return spans[sentence - 1]?.[token];
  };
  const rows = edges.map((line) => line.trim().split("\t"));
  const times = new Set(rows.filter(([, kind]) => kind === "Timex").map(([node]) => node));
  const publication: LabelledWord<WordLabel<"publication">>[] = [];
  const anchor: LabelledPair<PairLabel<"anchor">>[] = [];
  const start: LabelledPair<PairLabel<"start">>[] = [];
  for (const [child = "", kind, parent = "", relation = ""] of rows) {
    const [from, to] = [spanOf(child), spanOf(parent)];
    if (kind !== "Event" || !from) continue;
    const label = AS_PUBLICATION[relation];
    if (parent.startsWith("0_") && label) publication.push({ ...from, label });
    else if (to && times.has(parent)) anchor.push({ from, to, label: ["within", "includes", "begins", "ends"] });
    else if (to && (relation === "before" || relation === "after"))
      start.push(inTextOrder({ from, to, label: relation }));
  }
  // A time in another sentence is too often a guess to be stored as an event's date.
  const stated = anchor.filter(
    ({ from, to }) => !text.slice(Math.min(from.start, to.start), Math.max(from.start, to.start)).includes("\n"),
  );
  return { id, split, text, words: { publication }, pairs: { anchor: stated, start } };
}

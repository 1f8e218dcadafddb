import type { AnnotatedDocument, CorpusReader } from "../src/eval/corpora/annotated.js";
import { readEcbTraining } from "../src/eval/corpora/ecbplus.js";
import { readMaven } from "../src/eval/corpora/maven.js";
import { readRams } from "../src/eval/corpora/rams.js";
import { readCurrentEvents } from "../src/eval/corpora/recent-news.js";
import { readTdg } from "../src/eval/corpora/tdg.js";
import { readSilver } from "../src/eval/corpora/timeml-labels.js";
import { readWikievents } from "../src/eval/corpora/wikievents.js";
import { labelRows } from "./overlay.js";

const DEV_EVERY = 10;
const SOURCES = [readEcbTraining, readMaven, readRams, readCurrentEvents, readTdg, readSilver, readWikievents];

export type Excerpt = Pick<AnnotatedDocument, "id" | "split" | "text">;

/** The stretches of corpus text that a folder in labelled/ names as `ID@START-END`, with its labels alone. */
export function excerpts(
  folder: string,
  label: (excerpt: Excerpt, sections: readonly string[]) => AnnotatedDocument,
): CorpusReader {
  return (corpora) => {
    const documents = SOURCES.flatMap((source) => source(corpora)).filter(({ split }) => split === "train");
    const texts = new Map(documents.map(({ id, text }) => [id, text]));
    return [...new Map(labelRows(folder))].map(([id, sections], index) => {
      const [, source = "", start, end] = /^(.*)@(\d+)-(\d+)$/.exec(id) ?? [];
      const text = texts.get(source)?.slice(Number(start), Number(end));
      if (!text) throw new Error(`labelled/${folder}: no training document holds ${id}`);
      return label({ id, split: index % DEV_EVERY === 0 ? "dev" : "train", text }, sections);
    });
  };
}

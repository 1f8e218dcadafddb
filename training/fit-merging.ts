// Writes weights.ts and lemma-pairs.ts in src/graph/merging: npx tsx training/fit-merging.ts CORPORA [MODEL]

import { writeFileSync } from "node:fs";
import { groupBy } from "../src/core/group-by.js";
import { loadModel } from "../src/encoder/model.js";
import { readEcbPlus } from "../src/eval/corpora/ecbplus.js";
import { readRetellings } from "./labelled-retellings.js";
import { LemmaCounts } from "./merging/lemma-counts.js";
import { analyseLabelled, type LabelledArticle, type LabelledText, reportsOf } from "./merging/reports.js";
import { bestThreshold, tryThresholds } from "./merging/threshold.js";
import { fitWeights, type Topic, withoutVectors } from "./merging/weights.js";

const [corpora, modelFolder] = process.argv.slice(2);
if (!corpora) throw new Error("Usage: fit-merging.ts CORPORA [MODEL]");
const model = await loadModel(modelFolder, { threads: 1 });
const train = await analyseLabelled("ecbplus-train", ecbPlus(corpora, "train"), model);
const dev = await analyseLabelled("ecbplus-dev", ecbPlus(corpora, "dev"), model);
// The retellings repeat a word far less than the news does, so they show which lemmas go together, but not what a sign weighs.
const counts = new LemmaCounts([...train, ...(await analyseLabelled("retellings", retellings(corpora), model))]);
// The encoder has learned the training topics, so its vectors count only in the others.
const topics = [...topicsOf(train).map(withoutVectors), ...topicsOf(dev)];
const weights = fitWeights(topics);
const trials = tryThresholds(topics, weights);
console.table(
  trials.map((trial) =>
    Object.fromEntries(Object.entries(trial).map(([name, figure]) => [name, Number(figure.toFixed(2))])),
  ),
);

const tables = Object.entries(weights).map(([table, own]) => {
  const rows = Object.entries(own).map(([name, weight]) => `    ${name}: ${weight},\n`);
  return `  ${table}: {\n${rows.join("")}  },\n`;
});
write(
  "weights",
  `/** The least mean chance at which two groups of reports are joined. */
export const LEAST_CHANCE = ${bestThreshold(trials)};

export const WEIGHTS = {\n${tables.join("")}};`,
);
write(
  "lemma-pairs",
  `/** On each line, the stem of a lemma, then its score with itself and with later stems. */
export const LEMMA_PAIRS: string = \`${counts}\`;`,
);

function ecbPlus(folder: string, split: "train" | "dev"): LabelledText[] {
  return readEcbPlus(folder, split).map((document) => ({ ...document, story: document.id.replace(/_\d+/, "") }));
}

function retellings(folder: string): LabelledText[] {
  return readRetellings(folder).map(({ id, text, topic = id, identities = [] }) => ({
    id,
    text,
    topic,
    story: topic,
    events: identities.map(({ start, end, label }) => ({ start, end, cluster: label })),
  }));
}

function topicsOf(articles: readonly LabelledArticle[]): Topic[] {
  return [...groupBy(articles, ({ topic }) => topic)].map(([topic, own]) => ({
    reports: own.flatMap(reportsOf),
    lexicon: counts.without(topic),
  }));
}

function write(file: string, source: string): void {
  writeFileSync(`src/graph/merging/${file}.ts`, `// Written by training/fit-merging.ts.\n\n${source}\n`);
}

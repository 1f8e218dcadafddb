// Fits src/graph/merging/weights.ts on ECB+: npx tsx training/fit-merging.ts CORPORA [MODEL]

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { groupBy } from "../src/core/group-by.js";
import { loadModel } from "../src/encoder/model.js";
import type { Split } from "../src/eval/corpora/annotated.js";
import { type CoreferenceDocument, readEcbPlus } from "../src/eval/corpora/ecbplus.js";
import { eventId } from "../src/eval/task.js";
import { analyze } from "../src/extract/analyze.js";
import { distinctBy } from "../src/graph/collections.js";
import { Rulings } from "../src/graph/corrections.js";
import { Inbox } from "../src/graph/engine/inbox.js";
import { Bodies } from "../src/graph/engine/outboxes.js";
import { proposalsOf } from "../src/graph/merging/blocks.js";
import type { Profile } from "../src/graph/merging/profile.js";
import {
  areAkin,
  EVENT_SIGNS,
  likeness,
  type Sign,
  STORY_SIGNS,
  shareType,
  TRANSLATED_EVENT_SIGNS,
} from "../src/graph/merging/signs.js";
import { type AnalysedArticle, read } from "../src/graph/reading.js";
import { viewOf } from "../src/graph/view.js";
import { fitLogistic } from "./logistic.js";

interface Labelled {
  readonly profile: Profile;
  readonly document: CoreferenceDocument;
  readonly story: string;
  readonly event: string | undefined;
}

type Pair = readonly [Labelled, Labelled];

/** Pairs within a topic are far from independent, so the weights are held back more than their number asks. */
const RIDGE = 15;
const VECTOR_RIDGE = 1;

const [corpora, modelFolder] = process.argv.slice(2);
if (!corpora) throw new Error("Usage: fit-merging.ts CORPORA [MODEL]");
const model = await loadModel(modelFolder, { threads: 1 });
const train = await pairsOf(readEcbPlus(corpora, "train"), "train");
// The encoder has learned the training topics, so its vectors are judged on topics that it has not seen.
const dev = await pairsOf(readEcbPlus(corpora, "dev"), "dev");

const inOneStory = ([a, b]: Pair): boolean => a.story === b.story;
const ofOneEvent = ([a, b]: Pair): boolean => a.event === b.event;
const withoutVectors = [...train, ...dev]
  .map(([a, b]): Pair => [withoutVector(a), withoutVector(b)])
  .filter(([a, b]) => areAkin(a.profile, b.profile));
const acrossArticles = withoutVectors.filter(([a, b]) => a.document !== b.document);
const story = weigh(STORY_SIGNS, acrossArticles, inOneStory);
const event = weigh(EVENT_SIGNS, withoutVectors.filter(inOneStory), ofOneEvent);
// These signs read no words, so English pairs can stand in for translated ones.
const ofOneType = acrossArticles.filter(([a, b]) => shareType(a.profile, b.profile));
const translated = weigh(TRANSLATED_EVENT_SIGNS, ofOneType.filter(inOneStory), ofOneEvent);
const vectorSigns: Record<string, Sign> = {
  always: () => 1,
  signs: (a, b) =>
    Object.entries(EVENT_SIGNS).reduce((odds, [name, sign]) => odds + (event[name] ?? 0) * Number(sign(a, b)), 0),
  cosine: (a, b) => likeness(a, b) ?? 0,
};
const vector = weigh(vectorSigns, dev.filter(inOneStory), ofOneEvent, VECTOR_RIDGE);
const tables = {
  STORY_WEIGHTS: story,
  EVENT_WEIGHTS: event,
  TRANSLATED_EVENT_WEIGHTS: translated,
  VECTOR_WEIGHTS: vector,
};
const source = Object.entries(tables).map(([table, weights]) => {
  const rows = Object.entries(weights).map(([name, weight]) => `  ${name}: ${weight},\n`);
  return `\nexport const ${table} = {\n${rows.join("")}};\n`;
});
writeFileSync("src/graph/merging/weights.ts", `// Written by training/fit-merging.ts.\n${source.join("")}`);

/** Every two reports that merging would weigh. */
async function pairsOf(documents: readonly CoreferenceDocument[], split: Split): Promise<Pair[]> {
  const analysed = await analyses(documents, `training/work/ecbplus-${split}-${model.id}.json`);
  const reports = documents.flatMap((document, index) => (analysed[index] ? labelled(document, analysed[index]) : []));
  return [...groupBy(reports, ({ document }) => document.topic).values()].flatMap((topic) =>
    topic.flatMap((b, at) =>
      topic.slice(0, at).flatMap((a): Pair[] => (areAkin(a.profile, b.profile) ? [[a, b]] : [])),
    ),
  );
}

async function analyses(documents: readonly CoreferenceDocument[], cache: string): Promise<AnalysedArticle[]> {
  if (existsSync(cache)) return JSON.parse(readFileSync(cache, "utf8"));
  const analysed: AnalysedArticle[] = [];
  for (const { id, text, events } of documents) {
    const given = distinctBy(events, eventId).map(({ start, end }) => ({ id: eventId({ start, end }), start, end }));
    const article = { id, text, language: "en", events: given };
    analysed.push({ article, analysis: await analyze(article, model) });
  }
  mkdirSync("training/work", { recursive: true });
  writeFileSync(cache, JSON.stringify(analysed));
  return analysed;
}

function labelled(document: CoreferenceDocument, analysed: AnalysedArticle): Labelled[] {
  const view = viewOf(
    read(analysed, new Rulings([])),
    new Inbox(new Map(), new Map(), new Bodies(async () => new Map())),
  );
  const starts = new Map(view.reports.map(({ id, mentions: [{ event }] }) => [id, event.start]));
  return proposalsOf(view).map(({ profile }) => ({
    profile,
    document,
    story: document.id.replace(/_\d+/, ""),
    event: document.events.find(({ start }) => start === starts.get(profile.report))?.cluster,
  }));
}

function withoutVector(report: Labelled): Labelled {
  return { ...report, profile: { ...report.profile, vector: null } };
}

function weigh(
  signs: Record<string, Sign>,
  pairs: readonly Pair[],
  holds: (pair: Pair) => boolean,
  ridge: number = RIDGE,
): Record<string, number> {
  const weights = fitLogistic(
    pairs.map((pair) => ({
      inputs: Object.values(signs).map((sign) => Number(sign(pair[0].profile, pair[1].profile))),
      holds: holds(pair),
    })),
    ridge,
  );
  return Object.fromEntries(Object.keys(signs).map((name, at) => [name, Number(weights[at]?.toFixed(2))]));
}

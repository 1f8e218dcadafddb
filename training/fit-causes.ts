// Fits the weights of causal evidence to the shipped models, on the dev splits: fit-causes.ts CORPORA.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../src/core/language.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import { loadModel } from "../src/encoder/model.js";
import { SHIPPED_MODELS } from "../src/encoder/model-card.js";
import { meciDocuments, PAIR_CORPORA } from "../src/eval/causal-pairs.js";
import { calibrationError, percent, Tally } from "../src/eval/score.js";
import { EVIDENCE, type Evidence } from "../src/extract/causal-evidence.js";
import { type Definition, type Judgement, type Weighting, weigh } from "../src/extract/causal-scores.js";
import { rounded } from "../src/extract/reading.js";
import { type Cases, corpusCases, ownCases } from "./causal-cases.js";
import { TRAINING_CORPORA } from "./corpora.js";
import { readTranslations } from "./labelled-translations.js";
import { fitLogistic } from "./logistic.js";

/** The corpora that are labelled by our own definition. */
const LINK_CORPORA = [
  "timebank",
  "wikinews",
  "current-events",
  "countercausal",
  "labelled",
  "stories",
  "linked-sentences",
  "claims",
];
const OF_A_LINK = EVIDENCE.filter((name) => !name.startsWith("denied"));
const WEIGHED: Readonly<Record<Judgement, readonly (keyof Evidence)[]>> = {
  linked: OF_A_LINK,
  denied: ["denied", "deniedClaim", "deniedPhrases"],
  // Its dev split has too few links for more.
  explicit: ["explicit", "causal", "sentences"],
  implied: OF_A_LINK,
  // Its dev split has five topics, and other weights differ too much from one to the next.
  plot: [
    "plot",
    "plotOfMentions",
    "causal",
    "reversed",
    "sentences",
    "crowd",
    "eventive",
    "sameStem",
    "part",
    "familiar",
    "familiarReversed",
  ],
};
const THRESHOLDS = [0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6];

function fitted(judgement: Judgement, found: Cases): Weighting {
  const names = WEIGHED[judgement];
  const [bias = 0, ...values] = fitLogistic(
    found.cases.map(({ evidence, holds }) => ({ inputs: [1, ...names.map((name) => evidence[name])], holds })),
  ).map(rounded);
  return reported(
    judgement,
    { bias, weights: Object.fromEntries(names.map((name, index) => [name, values[index]])) },
    found,
  );
}

/** Other languages have few dev links, so they keep the English weights in proportion, with a scale and bias of their own. */
function rescaled(judgement: Judgement, { weights }: Weighting, found: Cases): Weighting {
  const entries = Object.entries(weights) as [keyof Evidence, number][];
  const odds = (evidence: Evidence): number =>
    entries.reduce((sum, [name, weight]) => sum + weight * evidence[name], 0);
  const [bias = 0, scale = 1] = fitLogistic(
    found.cases.map(({ evidence, holds }) => ({ inputs: [1, odds(evidence)], holds })),
  );
  const scaled = Object.fromEntries(entries.map(([name, weight]) => [name, rounded(scale * weight)]));
  return reported(`${judgement}, in other languages`, { bias: rounded(bias), weights: scaled }, found);
}

/** Prints how a weighting does at some thresholds. */
function reported(name: string, weighting: Weighting, { cases, wanted }: Cases): Weighting {
  const guesses = cases.map(({ evidence, holds }) => ({ confidence: weigh(weighting, evidence), right: holds }));
  console.error(`${name}: ${wanted} to find`);
  for (const threshold of THRESHOLDS) {
    const [tally, passing] = [new Tally(), guesses.filter(({ confidence }) => confidence >= threshold)];
    tally.add(passing.filter(({ right }) => right).length, passing.length, wanted);
    const right = percent(tally.right, tally.predicted);
    console.error(
      `  from ${threshold}: F1 ${tally.f1}, precision ${right}, calibration error ${calibrationError(passing)}`,
    );
  }
  return weighting;
}

const [corpora = ""] = process.argv.slice(2);
const [model, multilingual] = [await loadModel(), await loadModel(join(SHIPPED_MODELS, "multi"))];

const own = await ownCases(
  model,
  LINK_CORPORA.flatMap((name) => TRAINING_CORPORA[name]?.read(corpora) ?? []),
);
const byCorpus = async (definition: Definition): Promise<Weighting> =>
  fitted(definition, await corpusCases(model, PAIR_CORPORA[definition](corpora), definition));
const english: Record<Judgement, Weighting> = {
  linked: fitted("linked", own.linked),
  denied: fitted("denied", own.denied),
  explicit: await byCorpus("explicit"),
  implied: await byCorpus("implied"),
  plot: await byCorpus("plot"),
};

const translations = LANGUAGES.flatMap((language) =>
  readTranslations(language)(corpora).map((document) => ({ ...document, language })),
);
const other = {
  linked: rescaled("linked", english.linked, (await ownCases(multilingual, translations)).linked),
  implied: rescaled(
    "implied",
    english.implied,
    await corpusCases(multilingual, meciDocuments("es")(corpora), "implied"),
  ),
};

writeFileSync(
  join(PACKAGE_ROOT, "src/extract/causal-weights.ts"),
  `// Written by training/fit-causes.ts.

export const WEIGHTS = ${JSON.stringify(english, undefined, 2)} as const;

export const WEIGHTS_IN_OTHER_LANGUAGES = ${JSON.stringify(other, undefined, 2)} as const;
`,
);

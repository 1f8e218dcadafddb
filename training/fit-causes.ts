// Fits the weights of causal evidence to the shipped model, on the dev splits: fit-causes.ts CORPORA.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Span } from "../src/core/article.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import { loadModel } from "../src/encoder/model.js";
import { isSamePair, judgedPairs, PAIR_CORPORA } from "../src/eval/causal-pairs.js";
import type { LabelledPair } from "../src/eval/corpora/annotated.js";
import { calibrationError, percent, Tally } from "../src/eval/score.js";
import { findLinkCandidates } from "../src/extract/causal-claims.js";
import { EVIDENCE, type Evidence } from "../src/extract/causal-evidence.js";
import { type Definition, type Judgement, type Weighting, weigh } from "../src/extract/causal-scores.js";
import { withThings } from "../src/extract/causal-things.js";
import { read, rounded } from "../src/extract/reading.js";
import { findTriggers } from "../src/extract/triggers.js";
import { indexAt } from "../src/text/words.js";
import { TRAINING_CORPORA } from "./corpora.js";
import { fitLogistic } from "./logistic.js";

interface Cases {
  readonly cases: { readonly evidence: Evidence; readonly holds: boolean }[];
  /** How many links there are to find, whether or not they are candidates. */
  wanted: number;
}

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

const THRESHOLDS = [0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6];

const [corpora = ""] = process.argv.slice(2);
const model = await loadModel();

async function ownCases(): Promise<{ linked: Cases; denied: Cases }> {
  const [linked, denied]: [Cases, Cases] = [
    { cases: [], wanted: 0 },
    { cases: [], wanted: 0 },
  ];
  for (const { id, split, text, pairs } of LINK_CORPORA.flatMap(
    (name) => TRAINING_CORPORA[name]?.read(corpora) ?? [],
  )) {
    if (split !== "dev" || !pairs?.causal) continue;
    const reading = await read({ id, text, language: "en" }, model);
    const key = (...ends: Span[]): string => ends.map(({ start }) => indexAt(reading.words, start)).join();
    const byEnds = (list: readonly LabelledPair<string>[]): Map<string, string | readonly string[]> =>
      new Map(list.map(({ from, to, label }) => [key(from, to), label]));
    const [relations, stances] = [byEnds(pairs.causal), byEnds(pairs.stance ?? [])];
    linked.wanted += [...relations.values()].filter((label) => !label.includes("none")).length;
    const marked = new Set(pairs.causal.map(({ from }) => key(from)));
    const triggers = withThings(reading, findTriggers(reading));
    for (const { cause, effect, evidence } of await findLinkCandidates(reading, triggers)) {
      // The labels leave some pairs of their events open.
      if (marked.has(key(cause)) && marked.has(key(effect)) && !relations.has(key(cause, effect))) continue;
      const stance = stances.get(key(cause, effect));
      linked.cases.push({ evidence, holds: !(relations.get(key(cause, effect)) ?? "none").includes("none") });
      if (stance) denied.cases.push({ evidence, holds: stance === "denied" });
      if (stance === "denied") denied.wanted++;
    }
  }
  return { linked, denied };
}

async function casesOf(definition: Definition): Promise<Cases> {
  const found: Cases = { cases: [], wanted: 0 };
  for (const document of PAIR_CORPORA[definition](corpora).filter(({ split }) => split === "dev")) {
    found.wanted += document.links.length;
    for (const pair of await judgedPairs(model, document, definition))
      found.cases.push({ evidence: pair.evidence, holds: document.links.some((link) => isSamePair(link, pair)) });
  }
  return found;
}

/** Fits one judgement, and prints how it does at some thresholds. */
function weightingFor(judgement: Judgement, { cases, wanted }: Cases): Weighting {
  const names = WEIGHED[judgement];
  const [bias = 0, ...values] = fitLogistic(
    cases.map(({ evidence, holds }) => ({ inputs: [1, ...names.map((name) => evidence[name])], holds })),
  ).map(rounded);
  const weighting = { bias, weights: Object.fromEntries(names.map((name, index) => [name, values[index]])) };
  const guesses = cases.map(({ evidence, holds }) => ({ confidence: weigh(weighting, evidence), right: holds }));
  console.error(`${judgement}: ${wanted} to find`);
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

const own = await ownCases();
const weights: Partial<Record<Judgement, Weighting>> = {
  linked: weightingFor("linked", own.linked),
  denied: weightingFor("denied", own.denied),
};
for (const definition of Object.keys(PAIR_CORPORA) as Definition[])
  weights[definition] = weightingFor(definition, await casesOf(definition));
writeFileSync(
  join(PACKAGE_ROOT, "src/extract/causal-weights.ts"),
  `// Written by training/fit-causes.ts.\n\nexport const WEIGHTS = ${JSON.stringify(weights, undefined, 2)} as const;\n`,
);

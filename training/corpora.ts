import type { AnnotatedDocument, CorpusReader } from "../src/eval/corpora/annotated.js";
import { readCasie } from "../src/eval/corpora/casie.js";
import { readCausalSense } from "../src/eval/corpora/causalsense.js";
import { readCausalNews, readCountercausal } from "../src/eval/corpora/countercausal-labels.js";
import { readE3c } from "../src/eval/corpora/e3c.js";
import { readEcbTraining } from "../src/eval/corpora/ecbplus.js";
import { readWikigold, readWikineural } from "../src/eval/corpora/entities.js";
import { readEventStoryLine } from "../src/eval/corpora/eventstoryline.js";
import { readEwt } from "../src/eval/corpora/ewt.js";
import { readGeneva } from "../src/eval/corpora/geneva.js";
import { readGum } from "../src/eval/corpora/gum.js";
import { readMaven } from "../src/eval/corpora/maven.js";
import { readMeci } from "../src/eval/corpora/meci.js";
import { readPhee } from "../src/eval/corpora/phee.js";
import { readRams } from "../src/eval/corpora/rams.js";
import { readCurrentEvents, readWikinews } from "../src/eval/corpora/recent-news.js";
import { readSemevalCauses } from "../src/eval/corpora/semeval.js";
import { readTdg } from "../src/eval/corpora/tdg.js";
import { readTimebank } from "../src/eval/corpora/timebank.js";
import { readSilver } from "../src/eval/corpora/timeml-labels.js";
import { readWikievents } from "../src/eval/corpora/wikievents.js";
import type { CorpusOptions } from "./data-folder.js";
import { withCausalTimebank, withConnectedLinks } from "./explicit-links.js";
import { readClaimPassages } from "./labelled-claims.js";
import { withLabelledLinks } from "./labelled-links.js";
import { withMarks } from "./labelled-marks.js";
import { readLabelledPassages } from "./labelled-passages.js";
import { readLabelledPhrases } from "./labelled-phrases.js";
import { readRetellings } from "./labelled-retellings.js";
import { withRoles } from "./labelled-roles.js";
import { readLinkedSentences, readStories } from "./labelled-stories.js";
import { withTimelines } from "./labelled-timelines.js";
import { labelledOnly } from "./overlay.js";
import { withoutRepeatedNegatives } from "./repeated-links.js";

export interface TrainingCorpus extends CorpusOptions {
  readonly read: CorpusReader;
  /** Its share of the batches, early and late in a run: broad and noisy labels first, exact ones last. */
  readonly shares: readonly [early: number, late: number];
  /** How many of its examples the entity teacher labels. */
  readonly taught?: number;
}

const hasTimeline = ({ pairs }: AnnotatedDocument): unknown => pairs?.part;
const hasCauses = ({ pairs }: AnnotatedDocument): unknown => pairs?.causal;

export const withOwnLinks = (read: CorpusReader): CorpusReader => withConnectedLinks(withoutRepeatedNegatives(read));

export const readSilverTimelines: CorpusReader = labelledOnly(
  withTimelines(withLabelledLinks(readSilver)),
  hasTimeline,
);
export const readLabelledWikinews: CorpusReader = labelledOnly(
  withTimelines(withRoles(withMarks(readWikinews))),
  hasTimeline,
);

export const TRAINING_CORPORA: Readonly<Record<string, TrainingCorpus>> = {
  timebank: {
    read: withoutRepeatedNegatives(withTimelines(withCausalTimebank(withLabelledLinks(readTimebank)))),
    shares: [17, 22],
    rewindowed: true,
  },
  silver: { read: readSilver, shares: [7, 3], taught: 450 },
  "silver-timelines": { read: withOwnLinks(readSilverTimelines), shares: [22, 20] },
  "silver-causal": {
    read: withConnectedLinks((corpora) => withLabelledLinks(readSilver)(corpora).filter(hasCauses)),
    shares: [5, 4],
    taught: 600,
  },
  wikinews: { read: withOwnLinks(readLabelledWikinews), shares: [5, 8], rewindowed: true },
  "current-events": {
    read: withOwnLinks(labelledOnly(withRoles(withMarks(readCurrentEvents)), hasCauses)),
    shares: [13, 14],
  },
  labelled: { read: withOwnLinks(readLabelledPassages), shares: [12, 14], taught: 3200 },
  claims: { read: withOwnLinks(readClaimPassages), shares: [4, 4] },
  stories: { read: readStories, shares: [10, 10] },
  "linked-sentences": { read: readLinkedSentences, shares: [9, 8] },
  phrases: { read: readLabelledPhrases, shares: [9, 5] },
  tdg: { read: readTdg, shares: [6, 5], taught: 350 },
  ewt: { read: readEwt, shares: [8, 9] },
  gum: { read: readGum, shares: [2.5, 2.5] },
  wikievents: { read: readWikievents, shares: [6, 7] },
  maven: { read: readMaven, shares: [2, 1] },
  geneva: { read: readGeneva, shares: [0.5, 0.3] },
  rams: { read: readRams, shares: [1, 0.7] },
  casie: { read: readCasie, shares: [0.5, 0.5] },
  wikigold: { read: readWikigold, shares: [2, 1.5] },
  wikineural: { read: readWikineural, shares: [5, 3] },
  meci: { read: readMeci("en"), shares: [2.5, 3.5] },
  eventstoryline: { read: readEventStoryLine, shares: [2, 3], rewindowed: true },
  countercausal: { read: withMarks(readCountercausal), shares: [9, 12] },
  "causal-news": { read: readCausalNews, shares: [2.5, 2] },
  causalsense: { read: readCausalSense, shares: [1, 1.5] },
  semeval: { read: readSemevalCauses, shares: [0.5, 0.3] },
  ecbplus: { read: readEcbTraining, shares: [4.5, 4] },
  retellings: { read: readRetellings, shares: [12, 10] },
  e3c: { read: readE3c, shares: [1.5, 1.5], rewindowed: true },
  phee: { read: readPhee, shares: [0.7, 0.5] },
};

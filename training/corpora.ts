import type { CorpusReader } from "../src/eval/corpora/annotated.js";
import { readCasie } from "../src/eval/corpora/casie.js";
import { readCausalSense } from "../src/eval/corpora/causalsense.js";
import { readCountercausal } from "../src/eval/corpora/countercausal.js";
import { readWikigold, readWikineural } from "../src/eval/corpora/entities.js";
import { readEwt } from "../src/eval/corpora/ewt.js";
import { readGeneva } from "../src/eval/corpora/geneva.js";
import { readGum } from "../src/eval/corpora/gum.js";
import { readMaven } from "../src/eval/corpora/maven.js";
import { readMeci } from "../src/eval/corpora/meci.js";
import { readRams } from "../src/eval/corpora/rams.js";
import { readTdg } from "../src/eval/corpora/tdg.js";
import { readTimebank } from "../src/eval/corpora/timebank.js";
import { readSilver } from "../src/eval/corpora/timeml-labels.js";
import { readWikievents } from "../src/eval/corpora/wikievents.js";
import { withLabelledLinks } from "./labelled-links.js";
import { readLabelledPassages } from "./labelled-passages.js";

export interface TrainingCorpus {
  readonly read: CorpusReader;
  /** Its share of the batches, early and late in a run: broad and noisy labels first, exact ones last. */
  readonly shares: readonly [early: number, late: number];
  /** How many of its examples the entity teacher labels. */
  readonly taught?: number;
  /** Read with several window sizes, so that the borders between windows move. */
  readonly rewindowed?: boolean;
}

export const TRAINING_CORPORA: Readonly<Record<string, TrainingCorpus>> = {
  timebank: { read: withLabelledLinks(readTimebank), shares: [14, 19], rewindowed: true },
  silver: { read: readSilver, shares: [14, 3], taught: 450 },
  "silver-causal": {
    read: (corpora) => withLabelledLinks(readSilver)(corpora).filter((document) => document.pairs?.causal),
    shares: [0, 14],
    taught: 600,
  },
  labelled: { read: readLabelledPassages, shares: [16, 26], taught: 3200 },
  tdg: { read: readTdg, shares: [6, 6], taught: 350 },
  ewt: { read: readEwt, shares: [17, 13] },
  gum: { read: readGum, shares: [4, 3] },
  wikievents: { read: readWikievents, shares: [4, 5] },
  maven: { read: readMaven, shares: [4, 2] },
  geneva: { read: readGeneva, shares: [1, 0.5] },
  rams: { read: readRams, shares: [1, 1] },
  casie: { read: readCasie, shares: [0.5, 0.5] },
  wikigold: { read: readWikigold, shares: [1.5, 1.5] },
  wikineural: { read: readWikineural, shares: [3, 2] },
  meci: { read: readMeci, shares: [4, 4] },
  countercausal: { read: readCountercausal, shares: [3, 4] },
  causalsense: { read: readCausalSense, shares: [1, 2] },
};

import { LANGUAGES } from "../src/core/language.js";
import type { CorpusReader } from "../src/eval/corpora/annotated.js";
import { readMeci } from "../src/eval/corpora/meci.js";
import { readTempeval2 } from "../src/eval/corpora/tempeval2.js";
import { TRAINING_CORPORA, type TrainingCorpus, withOwnLinks } from "./corpora.js";
import { readPassagesIn } from "./labelled-passages.js";
import { readLinkedSentences, readStories } from "./labelled-stories.js";
import { readTranslations } from "./labelled-translations.js";

export const OTHER_LANGUAGES: readonly string[] = LANGUAGES.filter((language) => language !== "en");

/** English text teaches every head, by its labels and by the English model's answers. */
const ENGLISH_SHARES: Readonly<Record<string, TrainingCorpus["shares"]>> = {
  timebank: [7, 4],
  "silver-timelines": [14, 7],
  "silver-causal": [5, 2],
  wikinews: [7, 4],
  "current-events": [8, 4],
  labelled: [10, 3],
  tdg: [4, 2],
  ewt: [3, 1.5],
  wikievents: [4, 2],
  maven: [3, 1],
  wikineural: [2, 1],
  meci: [2, 1.5],
  countercausal: [5, 3],
};

function passagesIn(language: string): [string, TrainingCorpus][] {
  // German has nothing but these passages.
  const isGerman = language === "de";
  const shares = [5, isGerman ? 10 : 7] as const;
  const complete = (read: CorpusReader): CorpusReader => withOwnLinks(isGerman ? withEventsAsTriggers(read) : read);
  return [
    [`translations-${language}`, { read: complete(readTranslations(language)), language, shares, distilled: true }],
    [`passages-${language}`, { read: complete(readPassagesIn(language)), language, shares }],
  ];
}

/** A language without a TimeML corpus would otherwise follow the Spanish one, which marks states and copulas too. */
function withEventsAsTriggers(read: CorpusReader): CorpusReader {
  return (corpora) =>
    read(corpora).map(({ words, otherWords, ...document }) => ({
      ...document,
      words: { ...words, trigger: words?.eventive },
      otherWords: { ...otherWords, trigger: "none" },
    }));
}

export const MULTILINGUAL_CORPORA: Readonly<Record<string, TrainingCorpus>> = {
  ...Object.fromEntries(
    Object.entries(TRAINING_CORPORA).flatMap(([name, { read }]) => {
      const shares = ENGLISH_SHARES[name];
      return shares ? [[name, { read, shares, distilled: true }]] : [];
    }),
  ),
  stories: { read: readStories, shares: [3, 3] },
  "linked-sentences": { read: readLinkedSentences, shares: [4, 4] },
  ...Object.fromEntries(OTHER_LANGUAGES.flatMap(passagesIn)),
  "tempeval2-es": { read: readTempeval2("es"), language: "es", shares: [6, 9], rewindowed: true },
  "tempeval2-it": { read: readTempeval2("it"), language: "it", shares: [2.5, 4], rewindowed: true },
  "tempeval2-fr": { read: readTempeval2("fr"), language: "fr", shares: [1, 2], rewindowed: true },
  "meci-es": { read: readMeci("es"), language: "es", shares: [5, 11] },
  "meci-da": { read: readMeci("da"), language: "da", shares: [1, 1] },
  "meci-tr": { read: readMeci("tr"), language: "tr", shares: [1.5, 1.5] },
};

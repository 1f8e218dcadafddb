import { clock } from "../gloss/clock.js";
import type { Glossary } from "../gloss/gloss.js";
import { whole } from "../gloss/rewrite.js";
import { WORDS } from "./words.js";

const MINUTES: Readonly<Record<string, number>> = { "et demie": 30, "et quart": 15, "moins le quart": -15 };

export const GLOSSARY: Glossary = {
  spellings: [
    [whole("(\\d+)(?:er|re|ere|e|eme|nde?)"), "$1th"],
    // "Sept" is also seven.
    [whole("(?<=\\d |th )sept(?! (?:ans|mois|jours|heures|semaines))"), "septembre"],
    [whole("t([1-4])"), "q$1"],
    [whole("j ?\\+ ?(\\d+)"), "jour $1"],
  ],
  numbers: {
    pieces: {
      0: "zero",
      1: "une, un",
      2: "deux",
      3: "trois",
      4: "quatre?",
      5: "cinqu(?=i), cinq",
      6: "six",
      7: "sept",
      8: "huit",
      9: "neu[fv]",
      10: "dix",
      11: "onze?",
      12: "douze?",
      13: "treize?",
      14: "quatorze?",
      15: "quinze?",
      16: "seize?",
      20: "vingts?",
      30: "trente?",
      40: "quarante?",
      50: "cinquante?",
      60: "soixante?",
      70: "septante",
      80: "quatre vingts?, huitante",
      90: "nonante",
      100: "cents?",
      1000: "mille",
      1000000: "millions?",
    },
    joint: " | et (?=un|onz)(?<=(?:vingt|nte) et )",
    ordinals: { 1: "premiere?s?" },
    ordinalEnding: "ieme",
  },
  idioms: [
    // "Un jour sur deux"
    [whole("1 (jour|semaine|mois|annee|an|samedi|dimanche) sur (\\d)"), "chaque $2th $1"],
    // "Huit heures moins le quart", "14 h 30" and "14 heures", any of which may be a length
    [
      whole("(\\d\\d?) ?(?:heures?|h) (et demie|et quart|moins le quart|moins (\\d\\d?))"),
      (_, hour, words, less) => clock(hour, MINUTES[words] ?? -Number(less), "h"),
    ],
    [
      whole("(\\d\\d?) ?(?:heures?|h) ?([0-5]?\\d)(?! (?:minutes?|min)\\b)"),
      (_, hour, minutes) => clock(hour, Number(minutes), "h"),
    ],
    [whole("(?<!\\d (?:a|ou|et) )(1?\\d|2[0-4]) (?:heures?|h)(?! (?:et )?\\d+ min)"), "$1h"],
    // A place's time is taken as the publisher's.
    [whole("(?<=\\dh\\d* )(?:heure (?!de l )(?:de |d )?[a-z]+(?: york)?|locales?)"), "heure locale"],
    [whole("(?<=^(?:le|du|au) )(\\d\\d?)$"), "$1th"],
  ],
  words: WORDS,
};

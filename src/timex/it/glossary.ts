import { clock } from "../gloss/clock.js";
import type { Glossary } from "../gloss/gloss.js";
import { whole } from "../gloss/rewrite.js";
import { WORDS } from "./words.js";

const MINUTES: Readonly<Record<string, number>> = { mezza: 30, mezzo: 30, "1 quarto": 15, "3 quarti": 45 };
const CENTURIES = [
  "duecento",
  "trecento",
  "quattrocento",
  "cinquecento",
  "seicento",
  "settecento",
  "ottocento",
  "novecento",
];
const FIRST_NAMED_CENTURY = 13;
/** The article that makes a number an hour, alone or joined to a preposition. */
const THE_HOUR = "(?<=\\b(?:(?:[ad]|da|de|su)l)?le |\\bore |\\b(?:d?al)?l (?=1\\b(?! [a-z]{5})))";

export const GLOSSARY: Glossary = {
  spellings: [
    [whole("(\\d+)mila"), "$1 mila"],
    // "Il Novecento", "il '900"
    [whole(`(${CENTURIES.join("|")})$`), (_, name) => `${FIRST_NAMED_CENTURY + CENTURIES.indexOf(name)}th secolo`],
    [whole("(?<=\\bl?l |del |nel )([2-9])00$"), (_, digit) => `${11 + Number(digit)}th secolo`],
    // "Prima" is "first" before a noun, and otherwise "before".
    [
      whole(
        "prima(?= (?:settimana|meta|mattina|mattinata|parte|giornata|notte|domenica|ora|serata|quindicina|mezz)\\b)",
      ),
      "primo",
    ],
    [whole("(?:ai |i |dai |dei )?primi (di|del|dell)"), "inizio $1"],
    [whole("sta(mattina|sera|notte)"), "questa $1"],
  ],
  numbers: {
    pieces: {
      0: "zero",
      1: "uno, una, un",
      2: "due",
      3: "tre",
      4: "quattro?",
      5: "cinque?",
      6: "sei",
      7: "sette?",
      8: "otto?",
      9: "nove?",
      10: "dieci",
      11: "undici?",
      12: "dodici?",
      13: "tredici?",
      14: "quattordici?",
      15: "quindici?",
      16: "sedici?",
      17: "diciassette?",
      18: "diciotto?",
      19: "diciannove?",
      20: "venti?",
      30: "trenta?",
      40: "quaranta?",
      50: "cinquanta?",
      60: "sessanta?",
      70: "settanta?",
      80: "ottanta?",
      90: "novanta?",
      100: "cent(?:o(?!tt))?",
      1000: "mille, mila",
      1000000: "milion[ei]",
    },
    joint: " (?=mil)",
    ordinals: {
      1: "prim[oie]",
      3: "terz[oa]",
      5: "quint[oa]",
      6: "sest[oa]",
      7: "settim[oa]",
      8: "ottav[oa]",
      9: "non[oa]",
      10: "decim[oa]",
    },
    ordinalEnding: "esim[oa]",
  },
  idioms: [
    // "Le otto e un quarto", "alle 15", "ore 14.30"
    [
      whole(`${THE_HOUR}(\\d\\d?) (e|meno) (mezz[oa]|1 quarto|3 quarti|\\d\\d?)(?! (?:ore|giorni|settimane))`),
      (_, hour, way, minutes) => clock(hour, (way === "e" ? 1 : -1) * (MINUTES[minutes] ?? Number(minutes))),
    ],
    [
      whole(`${THE_HOUR}(1?\\d|2[0-4])(?=$| (?:di|del|della|in punto|ora|locali|italiane|circa|alle|e le|gmt|utc)\\b)`),
      "$1:00",
    ],
    [whole("(\\d\\d?)(?= (?:del mattino|del pomeriggio|di (?:mattina|sera|notte)|ora (?:italiana|locale)))"), "$1:00"],
    [whole("(?:ore|h) (\\d\\d?[.:]\\d\\d)"), "$1"],
    // A place's time is taken as the publisher's.
    [whole("(?<=\\d[:.]\\d\\d )(?:ora (?:di )?[a-z]+(?: york)?|locali|italiane)"), "ora locale"],
    [whole("(?<=^(?:il|del|dal|al|nel|(?:[ad]|da|de|ne)?l?l) )(?:giorno )?(\\d\\d?)$"), "$1th"],
  ],
  words: WORDS,
};

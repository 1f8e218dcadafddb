import { clock } from "../gloss/clock.js";
import type { Glossary } from "../gloss/gloss.js";
import { whole } from "../gloss/rewrite.js";
import { WORDS } from "./words.js";

const WEEKDAY = "montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag";
const PART_OF_DAY = "morgen|fruh|vormittag|nachmittag|mittag|abend|nacht";
const PERIOD = "jahr|monat|wochen|quartal|jahrhundert|jahrzehnt";
const COUNTED =
  "sekunden?|minuten?|stunden?|tag(?:en)?|wochen?|monat(?:en)?|jahr(?:en)?|jahrzehnt(?:en)?|jahrhundert(?:en)?";
/** The adjectives of length, as in "dreitägig". */
const LASTING: Readonly<Record<string, string>> = {
  minut: "minuten",
  stund: "stunden",
  tag: "tage",
  woch: "wochen",
  monat: "monate",
  jahr: "jahre",
};

export const GLOSSARY: Glossary = {
  spellings: [
    // Compounds: "Montagabend", "Jahresende", "Spätsommer", "dreitägig", "monatelang", "zweimal", "Achtzigerjahre"
    [whole(`(${WEEKDAY})(${PART_OF_DAY})(s?)`), "$1$3 $2"],
    [
      whole(`(${PERIOD})(?:es|s)?(anfang|beginn|mitte|ende|halfte)(?<!wochenende)`),
      (_, period, part) => `${part} des ${period.replace("wochen", "woche")}`,
    ],
    [whole("(spat|fruh|hoch)(sommer|herbst|winter|abend|nachmittag)"), "$1 $2"],
    [
      whole(`(\\S+?) ?(${Object.keys(LASTING).join("|")})ig(?:e[mnrs]?)?(?<!(?:dies|letzt|vor)jahrig.*)`),
      (_, count, unit) => `${count} ${LASTING[unit]}`,
    ],
    [whole("(sekunden|minuten|stunden|tage|wochen|monate|jahre|jahrzehnte|jahrhunderte)lang(?:e[mnrs]?)?"), "$1"],
    [whole("(\\S+?)(mal)"), "$1 $2"],
    [whole("(\\S+?(?:zig|ssig)|\\d+)er(?:n| ?jahren?)?"), "$1 dekade"],
    [whole("(\\S+?)(?:und)?einhalb"), "$1 einhalb"],
    [whole("(halb|viertel|dreiviertel)(stunde|jahrhundert)"), "$1 $2"],
  ],
  numbers: {
    pieces: {
      0: "null",
      1: "eine[mnrs], eine, eins, ein",
      2: "zwei",
      3: "drei",
      4: "vier",
      5: "funf",
      6: "sechs, sech",
      7: "sieben, sieb",
      8: "acht",
      9: "neun",
      10: "zehn",
      11: "elf",
      12: "zwolf",
      20: "zwanzig",
      30: "dreissig",
      40: "vierzig",
      50: "funfzig",
      60: "sechzig",
      70: "siebzig",
      80: "achtzig",
      90: "neunzig",
      100: "hundert",
      1000: "tausend",
      1000000: "million(?:en)?",
    },
    joint: "und",
    ordinals: { 1: "erste[mnrs]?", 3: "dritte[mnrs]?", 8: "achte[mnrs]?" },
    ordinalEnding: "s?te[mnrs]?",
  },
  idioms: [
    [whole("(\\d+) einhalb|anderthalb"), (_, count = "1") => `${count}.5`],
    [whole("(\\d+0) dekade"), "$1s"],
    // "Halb acht" is half an hour before eight.
    [whole("halb (\\d\\d?)(?: uhr)?"), (_, hour) => clock(hour, -30)],
    [
      whole("(viertel|\\d\\d?)(?: minuten)? (nach|vor) (\\d\\d?)(?: uhr|$)"),
      (_, minutes, way, hour) => clock(hour, (way === "nach" ? 1 : -1) * (Number(minutes) || 15)),
    ],
    [
      whole("(\\d\\d?)(?:[.:](\\d\\d))? uhr(?: ([0-5]\\d)(?!th))?"),
      (_, hour, minutes, after) => clock(hour, Number(minutes ?? after ?? 0)),
    ],
    [whole("(\\d\\d?)\\.(\\d\\d?)th"), "$1/$2"],
    // "Vor" is "ago" before a length, and otherwise "before".
    [whole(`vor(?! d(?:e[mnr]|iese[mnr]) | ende | anfang | beginn )(?= (?:\\S+ ){0,4}(?:${COUNTED})$)`), "her"],
  ],
  words: WORDS,
};

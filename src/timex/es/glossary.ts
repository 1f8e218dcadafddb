import { clock } from "../gloss/clock.js";
import type { Glossary } from "../gloss/gloss.js";
import { whole } from "../gloss/rewrite.js";
import { WORDS } from "./words.js";

const MINUTES: Readonly<Record<string, number>> = { media: 30, cuarto: 15 };
const HOURS = "(?: ?(?:horas|hrs|hs|h))";
const AFTER_CLOCK = "(?=$| (?:del?|en punto|hora|locales|a|y|hasta|gmt|utc|[ap]\\.m)\\b)";

export const GLOSSARY: Glossary = {
  spellings: [
    [whole("(\\d\\d?) ?(?:er|ro|ra|do|to|vo|no|mo)"), "$1th"],
    [whole("(?:1th|primeros?) de (?=ano|mes|semana|siglo)(\\w+)"), "principios de $1"],
  ],
  numbers: {
    pieces: {
      0: "cero",
      1: "uno, una, un",
      2: "dos",
      3: "tres",
      4: "cuatro",
      5: "cinco",
      6: "seis",
      7: "siete, sete(?=c)",
      8: "ocho",
      9: "nueve, nove(?=c)",
      10: "diez, dieci",
      11: "once",
      12: "doce",
      13: "trece",
      14: "catorce",
      15: "quince",
      20: "veinte, veinti",
      30: "treinta",
      40: "cuarenta",
      50: "cincuenta",
      60: "sesenta",
      70: "setenta",
      80: "ochenta",
      90: "noventa",
      100: "cient[oa]s?, cien",
      500: "quinient[oa]s",
      1000: "mil",
      1000000: "millon(?:es)?",
    },
    joint: "(?<=mil|ient[oa]s?) | (?=mil)|(?<=nta) y (?=un|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)",
    ordinals: {
      1: "primer[oa]?s?",
      3: "tercer[oa]?",
      5: "quint[oa]",
      6: "sext[oa]",
      7: "septim[oa]",
      8: "octav[oa]",
      9: "noven[oa]",
      10: "decim[oa]",
      11: "undecim[oa]",
      12: "duodecim[oa]",
      20: "vigesim[oa]",
    },
    ordinalEnding: "av[oa]",
  },
  idioms: [
    // "Las ocho y media", "las 22.30 horas", "las 9", "las 3 de la tarde"
    [
      whole(`las? (\\d\\d?)${HOURS}? (y|menos) (media|cuarto|\\d\\d?)(?! (?:horas|dias|semanas))(?: minutos)?`),
      (_, hour, way, minutes) => clock(hour, (way === "y" ? 1 : -1) * (MINUTES[minutes] ?? Number(minutes))),
    ],
    [whole("las? (\\d\\d?)\\.(\\d\\d)(?= hora\\b)"), "$1:$2"],
    [whole(`(?:las? )?(\\d\\d?)[.:h](\\d\\d)${HOURS}`), "$1:$2"],
    [whole(`las (1?\\d|2[0-3])${HOURS}${AFTER_CLOCK}`), "$1h"],
    [whole(`(?:las (1?\\d|2[0-4])|la (1))${AFTER_CLOCK}`), "$1$2:00"],
    [whole("(\\d\\d?)(?= de la (?:manana|tarde|noche|madrugada))(?<!\\bel \\d+|dia \\d+)"), "$1:00"],
    // A place's time is taken as the publisher's.
    [
      whole(
        "(?<=\\d[:.]\\d\\d |\\dh |\\.m )(?:hora (?!del este)(?:del? )?(?:(?:la|nueva|buenos) )?[a-z]+(?: york| aires| espanola)?|locales)",
      ),
      "hora local",
    ],
    // "El día 8", "el 8", "los 80"
    [whole("(?:el|del|al|los|pasado|proximo|este) dias? (\\d\\d?)"), (words) => `${words.replace(/ dias?/, "")}th`],
    [whole("(?<=^(?:el|del|al) )(\\d\\d?)$"), "$1th"],
    [whole("(?<=\\blos )([2-9]0)$"), "$1s"],
  ],
  words: WORDS,
};

import { HOLIDAYS } from "../rules/holidays.js";
import { anyOf, MONTH, PART_OF_DAY, SEASON, UNIT, UNITS, WEEKDAY } from "../rules/lexicon.js";
import { type Rewrite, rewritten, whole } from "./rewrite.js";

// Word-for-word glosses, put as English would put them. Articles are gone by now.

const ANY_UNIT = `(?:${UNITS}|${UNIT})`;
const ORDER = "(?:last|final|next|following|previous|current)";
const DAY_OF_MONTH = `\\d\\d?(?:th)? (?:of )?${MONTH}`;
const NAMED = `(?:${anyOf(HOLIDAYS)}|(?:${WEEKDAY} )?${DAY_OF_MONTH}|${WEEKDAY}(?: \\d\\d?(?:th)?)?|${MONTH}|${SEASON}|${PART_OF_DAY})`;
const CLOCK = "\\d\\d?[:.]\\d\\d(?: ?[ap]m)?|noon|midnight";
const HEDGE = "(?:(?:more|less) than|at least|about|around|some|nearly|just (?:over|under)|over|just)";
const MONTHS = "january february march april may june july august september october november december".split(" ");
const ROMAN: Readonly<Record<string, number>> = { I: 1, V: 5, X: 10 };

function fromRoman(numeral: string): number {
  const values = [...numeral].map((letter) => ROMAN[letter] ?? 0);
  return values.reduce((sum, value, index) => sum + (value < (values[index + 1] ?? 0) ? -value : value), 0);
}

const NUMBERS: readonly Rewrite[] = [
  [whole("centur(?:y|ies) ([IVX]+)"), (_, numeral) => `${fromRoman(numeral)}th century`],
  [whole("([IVX]+)(?:E|EME)? centur(?:y|ies)"), (_, numeral) => `${fromRoman(numeral)}th century`],
  [whole("century (\\d\\d?)"), "$1th century"],
  // These languages write the day first wherever they are published, as dots tell the rules.
  [whole("(\\d\\d?)[/-](\\d\\d?)[/-](\\d\\d|\\d{4})"), "$1.$2.$3"],
  [whole("([0-2]?\\d|3[01])/(0?[1-9]|1[0-2])"), (_, day, month) => `${day} ${MONTHS[Number(month) - 1]}`],
  // "Los años 90", "les années 1990"
  [whole("(?:decades? of (?:years )?|years )'?((?:1\\d|20)?\\d0)s?(?! (?:ago|later|earlier))"), "$1s"],
  [whole("(?:decades?|years) (\\d+0s)|(\\d+0s) years"), "$1$2"],
  // "31 dicembre 85", "octobre 98"
  [whole(`(${DAY_OF_MONTH}(?: of)?) (\\d\\d)$|(${MONTH}(?: of)?) (3[2-9]|[4-9]\\d)`), "$1$3 '$2$4"],
];

const HOURS = "([01]?\\d|2[0-4])h(\\d\\d)?";
const DAY_WORD = `(?:${WEEKDAY}|${MONTH}|${PART_OF_DAY}|today|yesterday|tomorrow)`;

/** "14h30" is a time of day beside a day, and a length beside other words. Alone, it is left to the rules. */
const CLOCKS: readonly Rewrite[] = [
  [
    whole(`(?<=(?:\\b(?:at|to|around|\\d{4}|${DAY_WORD}(?: of)?)) )${HOURS}`),
    (_, hour, minutes = "00") => `${hour}:${minutes}`,
  ],
  [
    whole(`${HOURS}(?= (?:of |in |this )?(?:\\d\\d? )?(?:${DAY_WORD}|local|gmt|utc|ces?t)\\b)`),
    (_, hour, minutes = "00") => `${hour}:${minutes}`,
  ],
  [
    whole(`(?<!^(?:of |from |until )?(?=\\S+$))(\\d+)h(\\d\\d)?(?! (?:\\w+ )?[A-Z])`),
    (_, hours, minutes) => (minutes ? `${60 * Number(hours) + Number(minutes)} minutes` : `${hours} hours`),
  ],
];

const NOUNS: readonly Rewrite[] = [
  // "El mes de mayo", "el día de ayer", "el año 2000"
  [whole(`(?:1 )?months? of (${MONTH})`), "$1"],
  [
    whole(
      `(?<!\\d )(?:days?|daytime) (?:of )?(${DAY_OF_MONTH}|today|yesterday|tomorrow|${anyOf(HOLIDAYS)}|${WEEKDAY})(?<!final day of \\w+|th day of \\w+)`,
    ),
    "$1",
  ],
  [whole(`(?:(?:this|current|next|last) )?year (?:of )?(\\d{4})`), "$1"],
  // "El primer semestre" is a half of its year, and "un semestre" a length.
  [whole("(?<=(?:th|second|final) )semester"), "half"],
  [whole(`(?:1 )?(?<!(?:this|last|next) )semester(?! ${ORDER})`), "6 months"],
  [whole("(?<=(?:th|second|final) )fortnight(?= of)"), "half"],
  [whole(`(1th|second|2th|final) half (${MONTH})`), "$1 half of $2"],
  // The indefinite article was read as a number.
  [whole("1 (half|couple of|few|about|quarter of)"), "$1"],
  [whole("1 (?=(?:long|short) (?:time|period)|period|while|moment)(\\w+)"), "a $1"],
  [whole(`1 (\\d+th|second) (${UNIT})`), "a $1 $2"],
  [whole("(time|period|term) (long|short)"), "$2 $1"],
  [whole(`(${ANY_UNIT}) and half`), "$1 and a half"],
  [whole(`(?<!\\d )(${UNIT} and a half)`), "1 $1"],
  [whole(`(\\d+ ${ANY_UNIT}) (?:more|whole)(?! than)`), "$1"],
  [whole(`(day(?: \\d+)?) (?:of )?(postoperative|hospital)`), "$2 $1"],
];

const ADJECTIVES: readonly Rewrite[] = [
  // "La mattina dopo", "le jour même", "ce jour-là", "hoy mismo"
  [
    whole(`(?<!\\d )(${WEEKDAY}|${PART_OF_DAY}|${SEASON}|${MONTH}|weekend) (later|earlier)$`),
    (_, noun, way) => `${way === "later" ? "following" : "previous"} ${noun}`,
  ],
  [whole(`(?<!this )(day|year|${PART_OF_DAY}) (same|new)$`), "$2 $1"],
  [whole(`this (${NAMED}|${ANY_UNIT}|time|moment|period) that`), "that $1"],
  [whole(`(?<=\\b(?:today|yesterday|tomorrow|now|this \\w+) )same$`), ""],
  // "Los cinco últimos años", "lundi dernier"
  [whole(`(\\d+) (${ORDER}|1th) (${UNITS})`), "$2 $1 $3"],
  [
    whole(`((?:\\d+ (?=${UNITS}))?(?:${NAMED}|${ANY_UNIT}|semester)) (${ORDER}|recent)(?! (?:\\d+ )?${ANY_UNIT}\\b)`),
    (_, noun, order) => `${order === "final" ? "last" : order} ${noun}`,
  ],
  [whole(`(?:this|last|next) (last|next|current)|(this) same`), "$1$2"],
  [whole(`next (day|${PART_OF_DAY})$`), "following $1"],
  [whole(`this (final \\w+)`), "$1"],
  [whole(`this (?=(?:\\d+ )?${UNITS})(\\w+)`), "these $1"],
  [whole(`that (?=(?:\\d+ )?${UNITS})(\\w+)`), "those $1"],
  // "El último domingo" is the Sunday just gone, unless it is the last of something.
  [whole(`final (${WEEKDAY}|weekend|night|${MONTH}|${SEASON})(?! (?:of|in)\\b)`), "last $1"],
  // Unlike "last May", "mayo pasado" may be the month just gone.
  [whole(`last (${MONTH})`), "past $1"],
];

const PREPOSITIONS: readonly Rewrite[] = [
  [whole("(early|mid|late) of"), "$1"],
  [whole(`(?<=${DAY_WORD} )(?:of|between) (${CLOCK})`), "at $1"],
  [whole("before dawn"), "predawn"],
  // "Samedi en fin de journée", "la nuit du 9"
  [whole(`(${WEEKDAY}|today|yesterday|tomorrow) (?:in |to )?(early|mid|late) day`), "$2 $1"],
  [whole(`(?<=(?:${PART_OF_DAY}|${CLOCK}) of )(\\d\\d?)(?:th)?$`), "the $1th"],
  [whole(`(?<!(?:\\b(?:${CLOCK})|^\\d\\d?) )to (${CLOCK})`), "at $1"],
  // "El lunes por la tarde" is "Monday afternoon".
  [
    whole(
      `(?<=\\w )(?:in|on|at|of|to|per|for|during) ((?:(?:early|mid|late) )?${PART_OF_DAY})(?<!^(?:1th|final|part|rest) .*)`,
    ),
    "$1",
  ],
  [whole(`(${PART_OF_DAY}) (early|late)$`), "$2 $1"],
  // "La nuit de lundi à mardi" is named by its second day, which is the nearer to the report.
  [
    whole(
      `night (?:of|between) (?:${WEEKDAY}(?: \\d\\d?)?|\\d\\d?(?:th)?|yesterday|today)(?: (?:of )?${MONTH})? (?:to|and)`,
    ),
    "night before",
  ],
  [whole(`(times) (?:(?:to|in|for|of|per) )?(${UNIT})`), "$1 per $2"],
  [whole(`every (${UNIT})s`), "every $1"],
  [whole(`every 2(?:th)? (${WEEKDAY})s?(?! (?:of|in)\\b)`), "every other $1"],
  // "Las 12.30 de la madrugada"
  [whole("12([:.]\\d\\d early hours)"), "0$1"],
];

const REWRITES = [...NUMBERS, ...CLOCKS, ...NOUNS, ...ADJECTIVES, ...PREPOSITIONS];

export function inEnglishOrder(words: string): string {
  return rewritten(words, REWRITES);
}

/** What holds only of a whole expression. */
export const PHRASE_ORDER: readonly Rewrite[] = [
  // "Al año"
  [new RegExp(`^(?:to|per) (?=${UNIT}$)`), "per "],
  // A preposition may be one word with the article, and so stay in the span.
  [/^(?:(?:of|to|at(?! least| most)|in|on|from|since|until|for|between) )+/, ""],
  // "Hace dos años", "heute vor 30 Jahren", "dans deux ans"
  [/^((?:\w+ )*?)ago (.+)/, "$1$2 ago"],
  [/^(.*?)\b(today|this (?:week|month)) (.*ago)$/, "$1$3 $2"],
  [new RegExp(`^(${HEDGE} )?hence (.+)`), "$1$2 from now"],
  [/^(?:time|long) ago$/, "some time ago"],
  // A bare number after an article is a year if it is too large for a day.
  [/^(?:(3[2-9]|[4-9]\d)th|year '?(\d\d))$/, "'$1$2"],
  [/^(\d\d?)th$|^(\d\d?)(?:th)?(?= of \w+ month$)/, "the $1$2th"],
  [/^(early|mid|late) (3[2-9]|[4-9]\d)$/, "$1 '$2"],
  [/^(last|next) (\d\d?)$/, "$1 $2th"],
  [/^(?:last|previous)$/, "past"],
  [/^next$/, "future"],
];

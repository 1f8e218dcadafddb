import { glossing } from "../gloss/gloss.js";
import { evidently, firstVerb, firstWords, lastWords, wordsBefore } from "../gloss/patterns.js";
import type { Wording } from "../wording.js";
import { GLOSSARY } from "./glossary.js";

const MONTH = "(?:Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)";
const WEEKDAY = "(?:Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonnabend|Sonntag)";
const COUNT = "(?:\\d+|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|zwanzig|mehreren?|wenigen?|einigen?)";
const PERIOD = "(?:Woche|Monats?|Jahr(?:es)?|Sommer|Herbst|Winter|Frühjahr|Wochenende)";
const COUNTED =
  "(?:Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez|Jän|Jahr|Jh|Quartal|Halbjahr|Tag|Woche|Monat|Minute|Stunde)";

export const GERMAN: Wording = {
  ...glossing(GLOSSARY),
  evident: evidently(
    // A number of years is as often an age.
    [
      "DURATION",
      `${COUNT} (?:Minuten|Stunden|Tagen?|Wochen|Monaten?|Jahrzehnten?)(?! alt)|(?<=(?:[Vv]or|[Ss]eit) )${COUNT} Jahren`,
    ],
    [
      "DURATION",
      "(?:\\d+-|ein|zwei|drei|vier|fünf|sechs|zehn|mehr)(?:minütig|stündig|tägig|wöchig|monatig)(?:e[mnrs]?)?",
    ],
    ["DATE", "(?:19|20)?\\d0er[ -]Jahren?"],
    ["DATE", "heuer|Heuer(?= \\p{Ll})|Tag der Deutschen Einheit|(?<=(?:[Zz]u|[Aa]n) )Silvester|Heiligabend"],
    ["TIME", "\\d\\d?(?:[.:]\\d\\d)? Uhr"],
    [
      "DATE",
      `[Gg]estern|[Hh]eute|morgen|[Vv]orgestern|übermorgen|(?:[Dd]iese|[Vv]ergangene|[Nn]ächste|[Kk]ommende)[mnrs]? ${PERIOD}`,
    ],
    ["DATE", `(?<!(?:Bild|Welt) am )${WEEKDAY}(?:morgen|vormittag|mittag|nachmittag|abend|nacht)?`],
    ["DATE", `\\d\\d?\\. ${MONTH}(?: \\d{4})?|(?<=(?:[Ii]m|[Ss]eit) )${MONTH}|(?:Anfang|Mitte|Ende) ${MONTH}`],
    ["DATE", "(?<=(?:[Ss]eit|Jahre?) )(?:1[89]|20)\\d\\d(?![.,]\\d|-)"],
  ),
  lookalikes: [
    /\b(?:Bild|Welt|NZZ) (?:am «|«am )Sonntag»|«(?:Die )?Zeit»(?<!\b(?:der|dieser|jener|einiger|langer|kurzer|letzter) «Zeit»)|\bGuten? «(?:Morgen|Tag|Abend|Nacht)»/,
    // Which day "der Tag des Unfalls" is, only the story tells.
    /«(?:[Aa]m |[Dd]e[mnr] )?Tag» (?:de[rs]|s?eine[rs]|ihre[rs]) /,
    /\b(?:Straße|Platz) (?:des «|«des )\d/,
    /\b(?:Herr|Frau) «(?:August|Mai|Sommer|Winter|Herbst|Freitag|Sonntag)»/,
    /«[\d.,]+»(?: ?%| (?:Prozent|Euro|Dollar|Millionen|Milliarden|Punkte|Meter|Tonnen)\b)(?<!«(?:19|20)\d\d».*)/,
  ],
  leading: firstWords(
    "am(?! Morgen)|im(?! Moment| Augenblick)|an|um|seit(?! [Kk]urzem)|bis(?: zum)?(?! zu )|ab|von|vom|für|während|in(?= de[mnr] | diese)",
  ),
  trailing: lastWords("am|im|um|des|und|bis|von|vor|nach|gegen"),
  pieces: {
    opening: wordsBefore(
      "vor(?: gut| knapp| rund| etwa| fast| genau| über)?|(?:mehr|weniger) als|am|zum|gegen|heute|gestern|(?:vergangene|letzte|vorige|nächste|kommende|diese|jede|selbe|gleiche|folgende)[mnrs]?|Anfang|Mitte|Ende|Nacht (?:zum|auf)",
    ),
    closing:
      /^(?:º| (?:Uhr|her|darauf|danach|später|zuvor|morgens|früh|nachmittags|abends|nachts|Morgen|Mittag|(?:Vor|Nach)mittag|Abend|Nacht)(?!\p{L}))/u,
  },
  ordinalStop: new RegExp(
    `(?<=\\b\\d\\d?)\\.(?= ?(?:${COUNTED}|bis |und |oder |auf |zum |des |dieses |[-–/]))|(?<=\\b(?:(?:[Aa]m|[Vv]om|zum|de[mn]) \\d\\d?|\\d\\d?\\.(?:0?[1-9]|1[0-2])))\\.(?!\\d)`,
    "g",
  ),
  pastClause: firstVerb("hatten?|wurden?"),
  rangeCut: /\s+(?:bis(?: zum)?|und|oder)\s+/,
  conjunction: /^(?:und|aber|als|doch|sondern|wobei)$/,
  operation: /^(?:op$|oper[ai]|eingriff|resekt|transplant)|(?:tomie|plastik)$/i,
  admission: /^(?:aufnahme|aufgenommen|eingeliefert|einlieferung|hospitalisier)/i,
  hemisphereAt: () => "north",
};

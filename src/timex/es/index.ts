import { glossing } from "../gloss/gloss.js";
import { evidently, firstVerb, firstWords, lastWords, wordsAfter, wordsBefore } from "../gloss/patterns.js";
import type { Wording } from "../wording.js";
import { GLOSSARY } from "./glossary.js";

const MONTH = "(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre)";
const WEEKDAY = "(?:lunes|martes|miércoles|jueves|viernes|sábado|domingo)";
const COUNT =
  "(?:\\d+|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veinte|treinta|vari[oa]s|poc[oa]s)";
const PERIOD = "(?:semana|mes|año|verano|otoño|invierno|primavera|fin de semana)";

export const SPANISH: Wording = {
  ...glossing(GLOSSARY),
  evident: evidently(
    // A number of years is as often an age.
    [
      "DURATION",
      `${COUNT} (?:minutos|horas|días|semanas|meses|décadas|siglos)|(?<=(?:[Hh]ace|[Dd]urante) )${COUNT} años`,
    ],
    [
      "DATE",
      "[Aa]ntes de ayer|[Aa]nteayer|[Aa]ntier|[Aa]nteanoche|[Pp]asado mañana|lo que va del? (?:este )?(?:año|mes)",
    ],
    ["DATE", "(?:[Ee]l )?(?:primer|segundo|tercer|cuarto) (?:trimestre|semestre)"],
    ["DATE", `[Aa]yer|hoy|[Aa]noche|[Ee]st[ea] (?:${PERIOD}|mañana|tarde|noche|madrugada)`],
    ["DATE", `(?:[Ee]l|[Ll]a) (?:${PERIOD} (?:pasad[oa]|que viene)|(?:pasad|próxim)[oa] ${PERIOD})`],
    ["DATE", "[Rr]ecientemente|[Aa]ctualmente"],
    ["TIME", "(?:las )?\\d\\d?[.:]\\d\\d (?:horas|GMT|gmt)"],
    ["DATE", "los años (?:\\d0|veinte|(?:trei|cuare|cincue|sese|sete|oche|nove)nta)"],
    ["DATE", `(?:[Ee]l|[Ee]ste) (?:pasado |próximo )?${WEEKDAY}`],
    ["DATE", `(?:[Ee]l )?(?:\\d\\d?|primero) de ${MONTH}(?: del? \\d{4})?|(?<=(?:[Ee]n|[Dd]esde|hasta) )${MONTH}`],
    ["DATE", "(?<=(?:[Ee]n|[Dd]esde|hasta) )(?:1[89]|20)\\d\\d(?![.,]\\d|-| \\p{Ll}{3,}s(?!\\p{L}))"],
  ),
  lookalikes: [
    // "El 28-M" does not say which month.
    /\d»-\p{Lu}(?!\p{L})/u,
    /«(?:[Uu]n )?cuarto» de (?!hora|siglo)/,
    // The half of a match.
    /\b(?:primer|segundo) «tiempo»|(?:primer|segundo) tiempo»/,
    /\b(?:[Cc]alle|[Aa]venida|[Pp]laza|[Ee]stadio|[Hh]ospital|[Cc]lub|[Cc]olonia|[Bb]arrio|[Ee]scuela|[Pp]arque|[Mm]ercado) (?:del? )?(?:\d\d? de «|«\d\d? de )\p{Lu}/u,
    // Names of people, places and papers.
    /(?:\b(?:Santo|[Pp]laza de|[Aa]venida de|[Dd]on|[Ss]eñora?|[Pp]residente|[Mm]inistr[oa]) «(?:Domingo|Mayo|Julio|Abril)»|«(?:Domingo|Julio|Abril)» \p{Lu}\p{Ll}|«(?:El )?(?:Tiempo|Diario)»)/u,
    /\b[Bb]uen[oa]s «(?:días|tardes|noches)»|\bmás «tarde» o|«[^»]*años» luz|\b(?:el|un|del|al) «diario»/,
    /«(?:[Ee]l |[Uu]n |[Ll]a )?segund[oa]» \p{Ll}{4}(?<!desp|ante)/u,
    /«[\d.,]+»(?: ?%| (?:por ciento|personas|euros|dólares|millones|puntos|metros|toneladas)\b)(?<!\b(?:[Ee]n|[Dd]esde) «.*)/,
  ],
  leading: firstWords("en|a(?! día de| diario)|de(?! momento)|desde|hasta|durante|para|a partir de|por(?= l[ao]| el)"),
  trailing: lastWords("de|del|en|a|al|y|el|la"),
  pieces: {
    opening: wordsBefore(
      "hace(?: ya| s[oó]lo| apenas| casi| unos| unas)?|dentro de|(?:más|menos) de|(?:pasad|próxim|últim|mism)[oa]s?|est[ea]|es[ea]|cada|las?|(?:principios|comienzos|mediados|finales|fines) del?|lo que|(?:la una|las \\S+) de|(?:madrugada|mañana|tarde|noche) del?",
    ),
    closing: wordsAfter(
      "pasad[oa]|próxim[oa]|que viene|siguiente|anterior|atrás|(?:después|antes|más tarde)(?! (?:del?|que)\\b)|y (?:medi[oa]|cuarto)|Sant[oa]|local(?:es)?|[IVX]+|(?:de|por) la (?:mañana|tarde|noche|madrugada)|del año (?:pasado|anterior)",
    ),
  },
  pastClause: firstVerb("habían?|fue|fueron|hubo|\\p{Ll}{2,}(?:ó|aron|ieron)"),
  rangeCut: /\s+(?:al?|hasta|[yo])\s+/,
  conjunction: /^(?:y|pero|cuando|que|quien|aunque)$/,
  operation: /^(?:cirug|opera|interven|resec|tra(?:n)?splant)|(?:tomía|plastia)$/i,
  admission: /^(?:ingres|hospitaliz|internad)/i,
  hemisphereAt(offset) {
    // Argentina and Uruguay; then the offsets that Chile, Bolivia and Peru share with the Caribbean.
    if (offset === -180) return "south";
    return offset === -240 || offset === -300 ? "either" : "north";
  },
};

import { glossing } from "../gloss/gloss.js";
import { evidently, firstWords, lastWords, wordsAfter, wordsBefore } from "../gloss/patterns.js";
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
    ["DATE", `[Aa]yer|hoy|[Aa]noche|[Aa]nteayer|[Ee]st[ea] (?:${PERIOD}|mañana|tarde|noche|madrugada)`],
    ["DATE", `(?:[Ee]l|[Ll]a) (?:${PERIOD} (?:pasad[oa]|que viene)|(?:pasad|próxim)[oa] ${PERIOD})`],
    ["DATE", `(?:[Ee]l|[Ee]ste) (?:pasado |próximo )?${WEEKDAY}`],
    ["DATE", `(?:[Ee]l )?\\d\\d? de ${MONTH}(?: del? \\d{4})?|(?<=(?:[Ee]n|[Dd]esde|hasta) )${MONTH}`],
    ["DATE", "(?<=(?:[Ee]n|[Dd]esde|hasta) )(?:1[89]|20)\\d\\d(?![.,]\\d|-| \\p{Ll}{3,}s(?!\\p{L}))"],
  ),
  lookalikes: [
    // Names of people, places and papers.
    /(?:\b(?:Santo|[Pp]laza de|[Aa]venida de|[Dd]on|[Ss]eñora?|[Pp]residente|[Mm]inistr[oa]) «(?:Domingo|Mayo|Julio|Abril)»|«(?:Domingo|Julio|Abril)» \p{Lu}\p{Ll}|«(?:El )?(?:Tiempo|Diario)»)/u,
    /\b[Bb]uen[oa]s «(?:días|tardes|noches)»|\bmás «tarde» o|«[^»]*años» luz|\b(?:el|un|del|al) «diario»/,
    /«(?:[Ee]l |[Uu]n |[Ll]a )?segund[oa]» \p{Ll}{4}(?<!desp|ante)/u,
    /«[\d.,]+»(?: ?%| (?:por ciento|personas|euros|dólares|millones|puntos|metros|toneladas)\b)(?<!\b(?:[Ee]n|[Dd]esde) «.*)/,
  ],
  leading: firstWords("en|a(?! día de| diario)|de(?! momento)|desde|hasta|durante|para|a partir de|por(?= l[ao]| el)"),
  trailing: lastWords("de|del|en|a|al|y|el|la"),
  opening: wordsBefore(
    "hace(?: ya| solo| sólo| apenas| casi| más de| menos de| unos| unas)?|dentro de|(?:pasad|próxim)[oa]|est[ea]|es[ea]|cada|las?",
  ),
  closing: wordsAfter("pasad[oa]|próxim[oa]|que viene|siguiente|anterior|atrás|de la (?:mañana|tarde|noche|madrugada)"),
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

import { glossing } from "../gloss/gloss.js";
import { evidently, firstVerb, firstWords, lastWords, wordsAfter, wordsBefore } from "../gloss/patterns.js";
import type { Wording } from "../wording.js";
import { GLOSSARY } from "./glossary.js";

const MONTH = "(?:gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre)";
const WEEKDAY = "(?:[Ll]unedì|[Mm]artedì|[Mm]ercoledì|[Gg]iovedì|[Vv]enerdì|sabato|domenica)";
const COUNT =
  "(?:\\d+|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|undici|dodici|quindici|venti|trenta|alcun[ie]|poch[ie])";
const PERIOD = "(?:settimana|mese|anno|estate|autunno|inverno|primavera|fine settimana)";

export const ITALIAN: Wording = {
  ...glossing(GLOSSARY),
  evident: evidently(
    // A number of years is as often an age.
    [
      "DURATION",
      `${COUNT} (?:minuti|ore|giorni|settimane|mesi|decenni|secoli|anni(?= fa))|(?<=(?:[Dd]a|[Pp]er) )${COUNT} anni`,
    ],
    [
      "DATE",
      `[Ii]eri|[Oo]ggi|domani|[Dd]opodomani|[Ss]ta(?:mattina|mani|mane|sera|notte)|[Qq]uest(?:[oa] |['’])${PERIOD}`,
    ],
    ["DATE", `${PERIOD} (?:scors|prossim)[oa]|(?:scors|prossim)[oa] ${PERIOD}`],
    ["DATE", "[Ll]['’]altro ?ieri|[Ii]eri l['’]altro|Ferragosto"],
    ["DATE", "(?:primo|secondo|terzo|quarto) (?:trimestre|semestre)"],
    ["DATE", WEEKDAY],
    ["TIME", "(?<=(?:[Aa]l|[Dd]al|[Vv]erso )le )\\d\\d?[.,:]\\d\\d"],
    ["DATE", "(?<=gli )anni (?:['’]?\\d0|(?:Venti|(?:Tre|Quara|Cinqua|Sessa|Setta|Otta|Nova)nta))"],
    ["DATE", `(?:\\d\\d?[º°]?|primo) ${MONTH}(?: \\d{4})?|(?<=(?<!\\p{L})(?:[Aa]d?|[Ii]n|[Dd]a) )${MONTH}`],
    ["DATE", "(?<=(?:[Nn]el|[Dd]al|[Ee]ntro il) )(?:1[89]|20)\\d\\d(?![.,]\\d|-)"],
  ),
  lookalikes: [
    // "According to", and names.
    /(?<!\b(?:un|al|ogni|qualche) )«[Ss]econd[oa]»|\b(?:il|un|del|al|dal|sul) «(?:quotidiano|settimanale|mensile)»|«[^»]*anni» luce/,
    /\b(?:[Vv]ia|[Vv]iale|[Pp]iazza|[Cc]orso) (?:«(?:\d\d?|[IVX]+) |(?:\d\d?|[IVX]+) «)\p{Lu}/u,
    // The half of a match.
    /\b(?:primo|secondo) «tempo»|(?:primo|secondo) tempo»/,
    /\bSole[ -]«24 Ore»|\bdella «Sera»|«(?:Il )?(?:Mattino|Giorno|Tempo|Mezzogiorno)»|\b[Bb]uona? «(?:giorno|sera|notte)»/,
    /«[\d.,]+»(?: ?%| (?:per cento|persone|euro|dollari|milioni|miliardi|punti|metri|tonnellate)\b)(?<!\b(?:[Nn]el|[Dd]al) «.*)/,
  ],
  leading: firstWords(
    "in(?! passato| precedenza)|ad?(?! lungo| breve| oggi| questo| suo)|di(?! recente)|da(?! poco)|fino a|durante|entro|per(?! ora| il momento)|a partire da",
  ),
  trailing: lastWords("di|del|dell[oae'’]|dei|degli|in|a|al|e|il"),
  pieces: {
    opening: wordsBefore(
      "[tf]ra|(?:più|meno) di|(?:scors|prossim|quest|ultim|stess)[oaie]|quest['’]|quel|ogni|ieri|domani|(?:fine|inizio|metà)(?: di| del)?|(?:d?al|del)?le|ore|anni|[dn]el|dal|(?:del|nel|dal|al)l['’]|(?:alba|notte|sera|serata|mattina|mattinata|pomeriggio) di",
    ),
    closing: wordsAfter(
      "fa|scors[oa]|prossim[oa]|successiv[oa]|seguente|precedente|più tardi|(?:dopo|prima)(?=[,.;])|e mezz[oa]|(?:del )?(?:mattino|pomeriggio)|(?:di )?(?:mattina|sera|notte)",
    ),
  },
  pastClause: firstVerb("aveva(?:no)?|fu|furono|(?:ha|hanno) \\p{Ll}+[aiu]to|(?:era|erano) stat[aeio]"),
  rangeCut: /\s+(?:(?:ad?|al|fino al?|[eo])\s+|(?=alle ))/,
  conjunction: /^(?:e|ed|ma|quando|che|cui|mentre)$/,
  operation: /^(?:chirurg|opera|interven|resez|trapiant)|(?:tomia|plastica)$/i,
  admission: /^(?:ricover|ospedalizz|ammess)/i,
  hemisphereAt: () => "north",
};

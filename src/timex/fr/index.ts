import { glossing } from "../gloss/gloss.js";
import { evidently, firstVerb, firstWords, lastWords, wordsAfter, wordsBefore } from "../gloss/patterns.js";
import type { Wording } from "../wording.js";
import { GLOSSARY } from "./glossary.js";

const MONTH = "(?:janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)";
const WEEKDAY = "(?:[Ll]undi|[Mm]ardi|[Mm]ercredi|[Jj]eudi|[Vv]endredi|[Ss]amedi|[Dd]imanche)";
const COUNT =
  "(?:\\d+|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|quinze|vingt|trente|plusieurs|quelques)";
const PERIOD = "(?:semaine|mois|année|an|été|automne|hiver|printemps|week-end)";

export const FRENCH: Wording = {
  ...glossing(GLOSSARY),
  evident: evidently(
    // A number of years is as often an age.
    [
      "DURATION",
      `${COUNT} (?:minutes|jours|semaines|mois|années|décennies|siècles)|(?<=(?:y a|[Pp]endant|[Dd]epuis) )${COUNT} ans`,
    ],
    ["TIME", "(?<=(?:à|[Vv]ers) )\\d\\d? ?h(?: ?\\d\\d)?"],
    ["DATE", "[Aa]vant-hier|[Aa]près-demain|[Ll]a veille(?= ?[,.;])"],
    ["DATE", "(?:premier|deuxième|second|troisième|quatrième) (?:trimestre|semestre)"],
    ["DATE", `[Hh]ier|[Aa]ujourd['’]hui|[Dd]emain|[Cc]e(?:t|tte)? (?:${PERIOD}|matin|après-midi|soir|nuit)`],
    ["DATE", `[Ll](?:[ea] |['’])${PERIOD} (?:derni(?:er|ère)|prochaine?)`],
    ["DATE", "(?:[Ll]es )?années (?:19|20)?\\d0"],
    ["DATE", `(?<!Journal du )${WEEKDAY}`],
    ["DATE", `(?:[Ll]e )?(?:\\d\\d?|1er) ${MONTH}(?: \\d{4})?|(?<=(?:[Ee]n|[Dd]epuis) )${MONTH}`],
    ["DATE", "(?<=(?:[Ee]n|[Dd]epuis|[Dd]ès|d['’]ici) )(?:1[89]|20)\\d\\d(?![.,]\\d|-| \\p{Ll}{3,}s(?!\\p{L}))"],
  ),
  lookalikes: [
    // Verbs and common nouns.
    /\b(?:a|ont|avait|avaient|aurait|auraient|avoir|ayant|pas) «été»|\b(?:un|le|du|au) «(?:quotidien|hebdomadaire|mensuel)»|«alors» qu|«[^»]*années»[ -]lumière/,
    /«(?:[Ll][ea] |[Uu]ne? )?seconde?» \p{Ll}{4}(?<!plus|aprè|avan)/u,
    // Only the first of a month is an ordinal: "le 15e arrondissement".
    /«(?:\p{L}+ )?\d+(?:e|ème)»(?! (?:siècle|jour|semaine|mois|année|trimestre|semestre))/u,
    // Names.
    /\b(?:[Rr]ue|[Aa]venue|[Pp]lace|[Bb]oulevard) (?:du «|«du )\d/,
    /(?:\b(?:sur|vers|planète) «Mars»|\bJournal du «[Dd]imanche»|«(?:Le )?(?:Soir|Matin|Temps|Midi)»|«20 Minutes»)/,
    /«[\d., ]+»(?: ?%| (?:personnes|euros|dollars|millions|points|mètres|tonnes)\b)(?<!\b(?:[Ee]n|[Dd]epuis) «.*)/,
  ],
  leading: firstWords(
    "en(?! ce moment)|à(?! ce jour)|de(?! nos jours)|d['’](?!ici)|depuis|dès|jusqu['’](?:à|en)|pendant|durant|pour(?! l['’e])|dans(?= l[ae'’])|à partir de",
  ),
  trailing: lastWords("de|du|en|à|au|et|le|vers"),
  pieces: {
    opening: wordsBefore(
      "il y a(?: déjà| environ| presque| à peine)?|dans|(?:plus|moins|près) de|ce|cet|cette|chaque|tous les|même|(?:début|fin)(?: de| du)?|mi|[IVX]+e|hier|demain|nuit d[eu]",
    ),
    closing: wordsAfter(
      "derni(?:er|ère)|prochaine?|suivante?|précédente?|là|plus (?:tard|tôt)|auparavant|et (?:demie?|quart)|(?:du |au )?(?:matin|soir)|(?:de l['’])?après-midi",
    ),
  },
  pastClause: firstVerb("avai(?:en)?t|(?:a|ont) (?!(?:été )?(?:prévu|fixé|programmé))\\p{Ll}+ée?s?"),
  rangeCut: /\s+(?:à|au|jusqu['’](?:à|au|en)|et|ou)\s+/,
  conjunction: /^(?:et|mais|quand|lorsque|lorsqu'|qui|que|qu'|dont)$/,
  operation: /^(?:chirurg|op[ée]r|interven|résec|transplant|greff)|(?:tomie|plastie)$/i,
  admission: /^(?:admi[st]|hospitalis)/i,
  // From Réunion eastwards.
  hemisphereAt: (offset) => (offset >= 240 ? "either" : "north"),
};

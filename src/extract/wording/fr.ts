import { holding, NONE, oneOf } from "../../text/one-of.js";
import { french } from "../lexicons/fr.js";
import { BREAK, beginning, COMPANY_SUFFIX, endingAfter, opening, PUNCTUATION, quantities } from "./continental.js";
import type { Wording } from "./wording.js";

const PREPOSITIONS = "de d' du en à aux? dans sur avec par pour contre entre vers sans sous chez comme";
const BE = "est sont étai(?:en)?t été être étant fut furent ser(?:a|ont|ai(?:en)?t) soi(?:en)?t sommes suis";
const HAVE = "a ont avai(?:en)?t avoir ayant aur(?:a|ont|ai(?:en)?t) ai(?:en)?t avons ai";
const NUMBERS = `
  deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize vingts? trente quarante cinquante
  soixante cents? mille`;
const MAGNITUDES = "millions? milliards? milliers? (?:cent|diz|douz|quinz|vingt|trent|quarant|cinquant)aines?";
const PLURAL = beginning(String.raw`(?:de_|d['’])?\p{L}+[sx] \d\d\S* [2-9]\S* ${NUMBERS} au_moins`);

function elided(word: string, next: string): string {
  return /^[aeiouéèêh]/.test(next) ? `${word.slice(0, -1)}'${next}` : `${word} ${next}`;
}

export const fr: Wording = {
  lexicon: french,
  order: "free",
  nouns: {
    determiner: opening("les? la l['’] une? des cet? cette ces son sa ses leurs? notre nos", "i"),
    definite: oneOf("les? la l' du aux? cet? cette ces son sa ses leurs?"),
    article: opening("Les? La L['’] Une? Des"),
    preposition: oneOf(`${PREPOSITIONS} des`),
    oblique: oneOf(`${PREPOSITIONS} après avant depuis pendant devant selon`),
    of: oneOf("de d' du des"),
    indefinite: oneOf("de d'"),
    between: /^entre$/,
    and: /^et$/,
    possessive: NONE,
    participle: NONE,
    headLast: false,
    looseEdge: /^(?:[^\p{L}\p{N}]+|[dl]'|des?|du|et)$/u,
    companySuffix: COMPANY_SUFFIX,
    isPlural: (phrase) => PLURAL.test(phrase.toLowerCase()),
  },
  verbs: {
    auxiliary: oneOf(`
      ${BE} ${HAVE} peu(?:ven)?t pu pouvai(?:en)?t pourr(?:a|ont|ai(?:en)?t) doi(?:ven)?t dû devai(?:en)?t
      devr(?:a|ont|ai(?:en)?t) va vont allai(?:en)?t`),
    clitic: oneOf("ne n' se s' me m' l' les? la lui leur y"),
    adverb: oneOf(String.raw`
      pas plus jamais rien déjà aussi encore toujours ensuite alors donc bien ainsi - t ils? elles? on \p{L}{3,}ment`),
    particle: /^(?:pas|jamais|rien|guère|plus(?! (?:de|d'|tard|tôt)$)) /,
    passive: oneOf(BE),
    gerund: /ant$/,
    participle: /(?:é|[^o]u|[^a]i)e?s?$/,
    to: oneOf("de d' à pour sans après"),
    coordinator: oneOf(", et mais ou puis ni en après sans"),
    linking: NONE,
    plural: /(?:[eo]nt|ons|sommes)$/,
    afterSubject: (group) => group.replace(/-(?:t-)?(?:ils?|elles?|on)(?!\p{L})/u, ""),
    finite({ present, group, unreal }) {
      const verb = /(?:^| )s[e'] /.test(group) ? elided("se", present) : present;
      return unreal === "negated" ? `${elided("ne", verb)} pas` : verb;
    },
  },
  pronouns: {
    any: oneOf("ils? elles? on nous vous je j' lui eux se s' l' les? la leur y qui que qu' dont ce c' cela ça"),
    relative: oneOf("qui lequel laquelle lesquel(?:le)?s"),
    personal: { il: "male", elle: "female" },
    impersonal: oneOf("ils elles"),
    noPerson:
      /^\S* \S* il (?:(?:ne|n') )?(?:y|fau\S+|fall\S+|s' agi\S+|pleu\S+|semble|reste|existe|manque|convient)(?: |$)/,
    self: oneOf("il elle"),
    opening: opening("Ils? Elles? On Nous Vous Je J['’] C['’] Cela Ça"),
  },
  quantities: quantities({
    numbers: NUMBERS,
    magnitudes: MAGNITUDES,
    one: "une?",
    bounds: "au_moins plus_de plus_d' moins_de près_de près_d' environ quelque jusqu'_à",
    hedges: "des plusieurs quelques presque",
    of: "de d'",
  }),
  reports: {
    withClause: oneOf("dire affirmer assurer croire estimer insister expliquer ajouter indiquer préciser souligner"),
    withObject: oneOf(`
      accuser admettre attribuer imputer reprocher conclure confirmer nier démentir rejeter soupçonner avertir prévenir
      reconnaître dénoncer déclarer annoncer rapporter`),
    that: /^qu[e']$/,
    relative: oneOf("qui que qu' dont"),
    aside: oneOf(`${BREAK} comme`),
    accordingTo: NONE,
    beforeSource: oneOf("selon d'_après aux_dires_d[eu']s? de_l'_avis"),
    office: holding(`
      ministre présidente? maire préf[eè]te? procureure? parole direct(?:eur|rice) secrétaire chef(?:fe)? responsable
      députée? sénat(?:eur|rice) avocate? commissaire`),
  },
  causes: {
    emptySignal: oneOf("qui que ce a ont pourrai(?:en)?t peu(?:ven)?t"),
    splitSignal: /^(?:attribu|imput|reproch|li(?:e|é|ent)$)/,
    clauseOpensAfter: oneOf(`${BREAK} et mais que qu' c' est`),
    aside: /, (?:qui|dont|lequel|laquelle) [^,]*$/,
    later: endingAfter("après depuis au_lendemain à_l'_issue"),
    condition: beginning(String.raw`
      si(?!_bien|_\S+_qu[e']) s'_ils? sauf_si à_moins_(?:qu|d)[e'] à_condition_(?:qu|d)[e'] en_cas_d[e'] au_cas_où pourvu_qu[e']`),
    invertedCondition: NONE,
    notBeforeCondition: oneOf(String.raw`
      demand\p{L}+ savoir sait ignor\p{L}+ déterminer vérifier précis\p{L}+ dire voir pas encore comme même`),
    only: oneOf("seulement uniquement"),
    joiner: oneOf(`${PUNCTUATION} et mais ou qui que qu' est sont était a ont ne n'`),
  },
  shownBy: {
    negated: holding("ne n['’] pas jamais aucune? rien ni"),
    planned: holding(String.raw`va vont sera \p{L}{3,}[ei]ra \p{L}{2,}[deir]ront prévue?s? prochaine?s? future?s?`),
    possible: holding(
      String.raw`peu(?:ven)?t (?:pour|dev|au|se)rai(?:en)?t doi(?:ven)?t possibles? éventuel\p{L}* présumée?s?`,
    ),
  },
};

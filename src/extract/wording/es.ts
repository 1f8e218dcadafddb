import { holding, NONE, oneOf } from "../../text/one-of.js";
import { spanish } from "../lexicons/es.js";
import { BREAK, beginning, COMPANY_SUFFIX, endingAfter, opening, PUNCTUATION, quantities } from "./continental.js";
import type { Wording } from "./wording.js";

const PREPOSITIONS = "del? en al? con por para contra sobre entre hacia desde hasta sin bajo como";
const BE = "es son eran? fue fueron ser sido siendo ser(?:á|ía)n? sean? fueran? (?:result|qued)(?:ó|aron|an?|ado)";
const HAVE = "han? he hemos había[ns]? habr(?:á|ía)n? hayan? hubieran? haber habiendo";
const NUMBERS = `
  dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieci\\p{L}+ veint[ei]\\p{L}*
  (?:trei|cuare|cincue|sese|sete|oche|nove)nta cien \\p{L}*cient[oa]s? quinient[oa]s mil`;
const MAGNITUDES =
  "millón millones billón billones miles millar(?:es)? cientos centenar(?:es)? [dv](?:ec|oc|eint)enas? treintena";
const PLURAL = beginning(
  String.raw`sus \p{Ll}+[aeo]s [LU]\p{Ll}*[ao]s \p{L}+es(?=_\p{Ll}) \d\d\S* [2-9]\S* ${NUMBERS} al_menos más_de`,
);

export const es: Wording = {
  lexicon: spanish,
  order: "free",
  nouns: {
    determiner: opening("el la l[oa]s una? un[oa]s est[aeo]s? es[aeo]s? sus? nuestr[oa]s?", "i"),
    definite: oneOf("el la l[oa]s del al est[aeo]s? es[aeo]s? sus?"),
    article: opening("El La L[oa]s Una? Un[oa]s"),
    preposition: oneOf(PREPOSITIONS),
    oblique: oneOf(`${PREPOSITIONS} tras durante ante según`),
    of: /^del?$/,
    between: /^entre$/,
    and: /^[ye]$/,
    in: "en",
    possessive: NONE,
    participle: NONE,
    headLast: false,
    looseEdge: /^(?:[^\p{L}\p{N}]+|del?|y)$/u,
    twoSurnames: true,
    companySuffix: COMPANY_SUFFIX,
    isPlural: (phrase) => PLURAL.test(phrase) || PLURAL.test(phrase.toLowerCase()),
  },
  verbs: {
    auxiliary: oneOf(`
      ${BE} ${HAVE} est(?:á|aba|ará|aría)n? estado estuv(?:o|ieron) pued[ea]n? pod(?:ía|rá|ría)n? podido pud(?:o|ieron)
      deb(?:e|ía|erá|ería)n? debió debieron van? vamos voy iban? tuv(?:o|ieron) tienen? tendr(?:á|ía)n?
      permanec(?:en?|erán?|ió|ieron)`),
    clitic: oneOf("no nunca tampoco jamás se me nos l[aeo]s?"),
    adverb: oneOf(String.raw`a que ya también aún todavía casi luego después solo \p{L}{3,}mente`),
    particle: NONE,
    passive: oneOf(BE),
    gerund: /ndo(?:se)?$/,
    otherInfinitive: /rse$/,
    dependent: /(?:a|[iyj]e)(?:ra|se)n?$/,
    participle: /(?:[aií]d|[eu][lrs]t|ch)[oa]s?$/,
    to: oneOf("a de para por en al sin tras"),
    coordinator: oneOf(", y e pero o ni aunque luego mientras cuando porque tras al sin"),
    linking: oneOf("sigu(?:en?|ió|ieron) continúan? continu(?:ó|aron) seguir(?:á|ía)n?"),
    plural: /(?:n|mos)$/,
    presentational: oneOf("morir fallecer resultar quedar haber producir registrar ocurrir surgir desaparecer herir"),
    finite: ({ present, group, unreal }) =>
      `${unreal === "negated" ? "no " : ""}${/(?:r|ndo)se$/.test(group) ? "se " : ""}${present}`,
  },
  pronouns: {
    any: oneOf(
      "él ella ell[oa]s ello yo nosotr[oa]s usted(?:es)? se me nos l[aeo]s? que quien(?:es)? cual(?:es)? es[toe]o? esta",
    ),
    relative: oneOf("que quien(?:es)? cual(?:es)?"),
    personal: { él: "male", ella: "female" },
    impersonal: NONE,
    self: oneOf("él ella"),
    opening: opening("Ell[oa]s? Yo Nosotr[oa]s Est?o"),
  },
  quantities: quantities({
    numbers: NUMBERS,
    magnitudes: MAGNITUDES,
    one: "una?",
    bounds: "al_menos más_de menos_de cerca_de alrededor_de casi hasta",
    hedges: "un[oa]s otr[oa]s vari[oa]s aproximadamente",
    of: "de",
  }),
  reports: {
    withClause: oneOf("decir afirmar asegurar sostener creer insistir argumentar explicar añadir agregar indicar"),
    withObject: oneOf(`
      acusar admitir alegar atribuir achacar culpar responsabilizar concluir confirmar negar desmentir descartar rechazar
      sospechar advertir alertar reconocer denunciar informar señalar declarar anunciar precisar`),
    that: /^que$/,
    relative: oneOf("que quien(?:es)?"),
    aside: oneOf(`${BREAK} según como`),
    accordingTo: NONE,
    beforeSource: oneOf("según de_acuerdo_(?:con|al?) a_juicio_del? en_opinión_del?"),
    office: holding(`
      ministr[oa] (?:vice)?president[ea] alcalde(?:sa)? consejer[oa] fiscal portavoz vocer[oa] directora? secretari[oa]
      jef[ea] responsable delegad[oa] gobernadora? abogad[oa] comisari[oa]`),
  },
  causes: {
    emptySignal: oneOf("que lo cual se han? podrían? pueden?"),
    splitSignal: /^(?:culp|atribu|acha[cq]|responsabiliz|vincul|relacion)/,
    clauseOpensAfter: oneOf(`${BREAK} [¿¡] y pero que`),
    aside: /, (?:que|quien|(?:el|la) cual) [^,]*$/,
    later: endingAfter("tras después desde luego_del? al_cabo_del?"),
    condition: beginning(`
      si(?!_bien) a_menos_que a_no_ser_que salvo_que siempre_que siempre_y_cuando en_(?:el_)?caso_de a_condición_de`),
    invertedCondition: NONE,
    notBeforeCondition: oneOf(String.raw`
      pregunt\p{L}+ sab\p{L}+ desconoc\p{L}+ investig\p{L}+ determinar aclar\p{L}+ precis\p{L}+ decid\p{L}+ ver claro
      como incluso aun sobre de`),
    only: /^s[oó]lo$/,
    joiner: oneOf(`${PUNCTUATION} y e pero o que quien es son fue fueron han? no`),
  },
  shownBy: {
    negated: holding("no nunca jamás tampoco ningún ningun[oa] nadie nada ni"),
    planned: holding(String.raw`\p{L}{2,}[aeidb]rán? van?_a previst[oa]s? próxim[oa]s? futur[oa]s?`),
    possible: holding(
      String.raw`pued[ea]n? podrían? deben? deberían? habrían? posibles? eventual(?:es)? (?:presun|supues)t\p{L}+`,
    ),
  },
};

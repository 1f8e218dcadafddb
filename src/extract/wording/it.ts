import { holding, NONE, oneOf } from "../../text/one-of.js";
import { italian } from "../lexicons/it.js";
import { BREAK, beginning, COMPANY_SUFFIX, endingAfter, opening, PUNCTUATION, quantities } from "./continental.js";
import type { Wording } from "./wording.js";

const FUSED = "(?:l|ll[aeo']|i|gli)";
const OF = `di d' de${FUSED}`;
const PREPOSITIONS = `${OF} ad? da in su (?:a|da|ne|su)${FUSED} con col per contro tra fra verso senza sotto presso come`;
const BE = `
  è sono era erano stat[aeio] essere? essersi essendo fu furono sar(?:à|anno|ebbe|ebbero) sia siano fosse(?:ro)? siamo
  viene vengono venne(?:ro)? veniva(?:no)? verr(?:à|anno) rimast[aeio] (?:rester|rimarr)(?:à|anno)`;
const HAVE = "ha hanno ho abbiamo aveva(?:no)? avr(?:à|anno|ebbe|ebbero) abbia(?:no)? avesse(?:ro)? avere? avendo";
const NUMBERS = String.raw`
  due tre quattro cinque sei sette otto nove dieci \p{L}{2,8}dici dici(?:assette|otto|annove) venti
  (?:ven|tren|quaran|cinquan|sessan|settan|ottan|novan)t(?:a|uno|otto|[ai](?:due|tré|quattro|cinque|sei|sette|nove))
  (?:due|tre|quattro|cinque|sei|sette|otto|nove)?cento mille \p{L}+mila`;
const MAGNITUDES = "milion[ei] miliard[oi] migliai[ao] centinai[ao] (?:dec|dozz|vent|trent|quarant|cinquant)in[ae]";
const PLURAL = beginning(
  String.raw`i gli le delle queste altre alcune molte \p{L}+i \d\d\S* [2-9]\S* ${NUMBERS} almeno oltre`,
);

export const it: Wording = {
  lexicon: italian,
  order: "free",
  nouns: {
    determiner: opening("il l[aeo'’] i gli un[ao'’]? quest[aeio'’]", "i"),
    definite: oneOf("il l[aeo'] i gli (?:de|da|a|ne|su)ll?[aeo']? quest[aeio']"),
    article: opening("Il L[aeo'’] I Gli Un[ao'’]?"),
    preposition: oneOf(PREPOSITIONS),
    oblique: oneOf(`${PREPOSITIONS} dopo durante secondo`),
    of: oneOf(OF),
    indefinite: oneOf("dei degli delle"),
    between: /^[tf]ra$/,
    and: /^ed?$/,
    possessive: NONE,
    participle: NONE,
    headLast: false,
    looseEdge: /^(?:[^\p{L}\p{N}]+|(?:l|(?:a|d[ae]|ne|su)ll)'|del(?:la)?|e)$/u,
    companySuffix: COMPANY_SUFFIX,
    isPlural: (phrase) => PLURAL.test(phrase.toLowerCase()),
  },
  verbs: {
    auxiliary: oneOf(`
      ${BE} ${HAVE} sta stanno stava(?:no)? può possono potuto poteva(?:no)? potr(?:à|anno|ebbe|ebbero) deve devono dovuto
      doveva(?:no)? dovr(?:à|anno|ebbe|ebbero)`),
    clitic: oneOf("non si s' ci c' mi ne l[aeio'] gli"),
    adverb: oneOf(String.raw`mai più già anche ancora poi sempre appena subito invece però inoltre \p{L}{3,}mente`),
    particle: /^(?:via|fuori|giù|indietro) (?!d)/,
    passive: oneOf(BE),
    gerund: /ndo(?:si)?$/,
    otherInfinitive: /[aei]rsi$|^(?:aver|esser)$/,
    participle: /[aiu]t[aeio]$/,
    to: oneOf("di ad? da per senza dopo"),
    coordinator: oneOf(", ed? ma o né poi mentre quando perché dopo senza"),
    linking: NONE,
    plural: /(?:no|ero|[aem]mo)$/,
    presentational: oneOf("morire rimanere restare arrivare verificare registrare scoppiare seguire crollare ferire"),
    finite: ({ present, group, unreal }) =>
      `${unreal === "negated" ? "non " : ""}${/(?:r|ndo)si$/.test(group) ? "si " : ""}${present}`,
  },
  pronouns: {
    any: oneOf("lui lei egli ella ess[aeio] loro io noi voi si ci ne l[aeio'] gli che cui qual[ei] ciò questo"),
    relative: oneOf("che qual[ei]"),
    personal: { lui: "male", egli: "male", lei: "female", ella: "female" },
    impersonal: NONE,
    self: oneOf("lui lei"),
    opening: opening("Ess[aeio] Loro Io Noi Voi Ciò"),
  },
  quantities: quantities({
    numbers: NUMBERS,
    magnitudes: MAGNITUDES,
    one: "un[ao']?",
    bounds: "almeno oltre circa quasi più_di meno_di fino_a",
    hedges: "altr[ei] alcun[ei] divers[ei] ben",
    of: "di d'",
  }),
  reports: {
    withClause: oneOf(
      "dire affermare assicurare sostenere credere ritenere spiegare aggiungere precisare sottolineare",
    ),
    withObject: oneOf(`
      accusare ammettere attribuire imputare incolpare concludere confermare negare smentire escludere sospettare avvertire
      riconoscere denunciare dichiarare annunciare riferire`),
    that: /^che$/,
    relative: oneOf("che cui"),
    aside: oneOf(`${BREAK} come quanto`),
    accordingTo: NONE,
    beforeSource: oneOf(`secondo stando_a${FUSED}? a_detta_(?:di|de${FUSED})`),
    office: holding(`
      ministr[oa] presidente sindac[oa] prefett[oa] questore procurat(?:ore|rice) portavoce dirett(?:ore|rice) segretari[oa]
      capo responsabile assessor[ea] governat(?:ore|rice) avvocat[oa] commissari[oa]`),
  },
  causes: {
    emptySignal: oneOf("che il ha hanno può potrebbe(?:ro)?"),
    splitSignal: /^(?:attribu|imput|incolp|addebit|colleg)/,
    clauseOpensAfter: oneOf(`${BREAK} ed? ma che`),
    aside: /, (?:che|(?:il|la) quale) [^,]*$/,
    later: endingAfter("dopo all'_indomani da_quando"),
    condition: beginning(
      "se(?!_ne|_stess[aeio]) qualora purché a_meno_che a_patto_(?:che|di) a_condizione_(?:che|di) (?:in|nel)_caso",
    ),
    invertedCondition: NONE,
    notBeforeCondition: oneOf(String.raw`
      chie\p{L}+ sa sapere capire verificare accertare stabilire valutare decidere vedere chiaro come anche`),
    only: oneOf("solo soltanto"),
    joiner: oneOf(`${PUNCTUATION} ed? ma o che è sono era ha hanno non`),
  },
  shownBy: {
    negated: holding("non mai nessun[ao'’]? niente nulla né"),
    planned: holding(String.raw`\p{L}{2,}r(?:à|anno) previst[aeio] prossim[aeio] futur[aeio]`),
    possible: holding(String.raw`può possono \p{L}+rebbe(?:ro)? deve devono possibil[ei] eventual[ei] presunt[aeio]`),
  },
};

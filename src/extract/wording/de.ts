import { holding, NONE, oneOf } from "../../text/one-of.js";
import { german } from "../lexicons/de.js";
import { BREAK, beginning, COMPANY_SUFFIX, opening, PUNCTUATION, quantities } from "./continental.js";
import type { Wording } from "./wording.js";

const PREPOSITIONS = "vo[mn] i[mn] ins a[mn] auf aus beim? mit für gegen über unter zwischen ohne um durch nahe";
const BECOME = "wird werden wurden? worden werde würden?";
const RELATIVE = "de[mnr] die das dessen deren denen welche[mnrs]?";
const NUMBERS = String.raw`
  zwei drei vier fünf sechs sieben acht neun zehn elf zwölf (?:drei|vier|fünf|sech|sieb|acht|neun)zehn
  (?:\p{L}+und)?(?:zwanz|dreiß|dreiss|vierz|fünfz|sechz|siebz|achtz|neunz)ig`;

/** What only a language with a verbal bracket has. */
export const BRACKET = {
  /** Ends a clause. */
  mark: /^[,;:.!?()–—]$/,
  /** Sends the finite verb to the end. */
  subordinator: oneOf(
    "dass weil da nachdem bevor ehe obwohl wenn falls ob damit sodass indem während als wie wo wobei was",
  ),
  /** A verb's prefix that a main clause puts at its end. */
  separable: oneOf(`
    ab an auf aus bei ein fest fort frei los mit nach statt teil um vor weg zu durch hin her zurück zusammen weiter nieder
    bereit bekannt dar entgegen fehl hoch lahm vorbei voran voraus heraus hervor hinzu herab unter über wieder`),
  /** These are as often inseparable. */
  doubtful: oneOf("durch um unter über wieder"),
  /** Opens a noun phrase that is no subject. */
  declined: oneOf("de[mns] (?:[ks]?ein|ihr|dies)e[mns] ih[mn] ihnen sich"),
  /** Opens a noun phrase that belongs to the one before. */
  genitive: oneOf("de[rs] (?:s?ein|ihr|dies)e[rs]"),
  negation: oneOf("nicht nie niemals nichts kaum kein(?:e[mnrs]?)? weder"),
  /** Says nothing that a label needs. */
  filler: oneOf(`
    auch zudem außerdem jedoch aber allerdings demnach dabei daraufhin danach dann anschließend bereits schon zunächst
    inzwischen mittlerweile daher deshalb dadurch damit nun zuvor später ebenfalls dort und`),
  /** What an infinitive of purpose stands with. */
  purpose: oneOf("um zu"),
  quote: /^["„“”»«]$/,
  participle: /(?:^|\p{L}{2})ge\p{L}{2,}(?:t|en)$|^(?:be|ent|er|ver|zer|über|unter)\p{L}+t$|iert$/u,
  /** "Anzukündigen". */
  infixed: /^\p{L}{2,}zu\p{L}{3,}n$/u,
} as const;

export const de: Wording = {
  lexicon: german,
  order: "bracket",
  nouns: {
    determiner: opening("de[mnrs] die das (?:s?ein|ihr|unser)(?:e[mnrs]?)? diese[mnrs]?", "i"),
    definite: oneOf("de[mnrs] die das beim vom zu[mr] diese[mnrs]?"),
    article: opening(
      "De[mnrs] Die Das Ein(?:e[mnrs]?)? Bei Beim I[mn] A[mn] Auf Aus Nach Vo[mnr] Für Mit Durch Wegen Gegen Zu[mr]?",
    ),
    // "Zu" mostly belongs to the verb, as in "führte der Wind zu Schäden".
    preposition: oneOf(`${PREPOSITIONS} de[rs] eine[rs]`),
    oblique: oneOf(
      `${PREPOSITIONS} zu[mr]? nach vor seit wegen während trotz laut infolge aufgrund bis ab hinter neben als`,
    ),
    of: oneOf("vo[mn] de[rs] eine[rs]"),
    between: /^zwischen$/,
    and: oneOf("und oder sowie"),
    in: "in",
    possessive: NONE,
    participle: /^\p{Ll}/u,
    headLast: false,
    looseEdge: /^(?:[^\p{L}\p{N}]+|'s|des|und)$/u,
    genitive: /s$/,
    companySuffix: COMPANY_SUFFIX,
    isPlural: () => false,
  },
  verbs: {
    auxiliary: oneOf(`
      ${BECOME} ist sind war(?:en)? sei(?:en)? wären? sein gewesen hat haben? hatten? hätten? kann könnten? können?
      konnten? muss müssen? m[uü]ssten? soll(?:t?en?)? will wollen? wollten? darf dürfen? d[uü]rften?`),
    clitic: oneOf("nicht nie zu"),
    adverb: NONE,
    particle: NONE,
    passive: oneOf(BECOME),
    gerund: NONE,
    to: /^zu$/,
    coordinator: oneOf(", und oder aber sondern"),
    linking: NONE,
    finite: ({ lemma }) => lemma,
  },
  pronouns: {
    any: oneOf(`er sie es ih[mnr] ihnen wir uns ich man sich dies ${RELATIVE}`),
    relative: oneOf(RELATIVE),
    personal: { er: "male", ihn: "male", ihm: "male", sie: "female" },
    impersonal: NONE,
    // With a plural verb, "sie" is "they".
    noPerson: /^\S* (?:\S+en|sind) sie |^\S* \S* sie (?:\S+en|sind) /,
    self: oneOf("er sie"),
    opening: opening("Er Sie Es Wir Ich Man Dies"),
  },
  quantities: quantities({
    numbers: NUMBERS,
    magnitudes: String.raw`\p{L}*(?:hundert|tausend)(?:en?)? dutzend(?:en?)? million(?:en)? milliarden?`,
    one: "ein(?:e[mnr]?)? alle",
    bounds: "mindestens höchstens mehr_als weniger_als bis_zu rund etwa knapp fast",
    hedges: "über gut circa ungefähr weitere mehrere insgesamt",
  }),
  reports: {
    withClause: oneOf("sagen erklären betonen glauben meinen versichern mitteilen hinzufügen ergänzen argumentieren"),
    withObject: oneOf(`
      vorwerfen beschuldigen einräumen zugeben behaupten bestätigen bestreiten dementieren zurückweisen vermuten warnen
      berichten melden ankündigen angeben bekanntgeben zurückführen ausschließen`),
    that: /^dass$/,
    relative: oneOf(RELATIVE),
    aside: oneOf(`${BREAK} wie`),
    accordingTo: NONE,
    beforeSource: oneOf("(?:nach|laut)_(?:angaben|ansicht|aussage|einschätzung|darstellung|worten)(?:_von)? laut"),
    afterSource: /^zufolge$/,
    office: holding(String.raw`\p{L}*(?:minister|präsident|sprecher|chef|meister|leiter|direktor|kanzler)(?:in)?`),
  },
  causes: {
    emptySignal: oneOf("wird werden würden? könnten? kann hat haben was der die das dass"),
    splitSignal: /^(?:mach(?:t|te|ten|en)|führ(?:t|te|ten|en)|gibt|gab)$/,
    clauseOpensAfter: oneOf(`${BREAK} und aber doch dass`),
    aside: /, (?:de[mnr]|die|das|welche[rs]?) [^,]*$/,
    later: /(?:^| )(?:nach(?! angaben)|nachdem|seit|seitdem)(?: [^,;]*)?$/,
    condition: beginning("wenn falls sofern solange vorausgesetzt es_sei_denn im_falle? für_den_fall"),
    invertedCondition: oneOf("sollten? würden? wären? hätten?"),
    notBeforeCondition: oneOf("auch selbst als wie"),
    only: /^nur$/,
    joiner: oneOf(`${PUNCTUATION} und aber oder dass`),
  },
  shownBy: {
    negated: holding("nicht nie niemals nichts niemand kein(?:e[mnrs]?)? weder"),
    planned: holding(String.raw`soll sollen will wollen geplante?[mnrs]? bevorstehende[mnrs]? künftig\p{L}*`),
    possible: holding(
      String.raw`kann können könnten? dürften? würden? soll(?:t?en?)? muss müssen (?:möglich|mutmaßlich|angeblich)\p{L}*`,
    ),
  },
};

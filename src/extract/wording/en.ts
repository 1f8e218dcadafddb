import { NONE, oneOf } from "../../text/one-of.js";
import { english, isPluralNoun } from "../lexicons/en.js";
import type { Wording } from "./wording.js";

export const en: Wording = {
  lexicon: english,
  order: "fixed",
  nouns: {
    determiner: /^(?:the|an?|this|that|these|those|its|his|her|their|our|any) (?=\S)/i,
    definite: oneOf("the this these that those his her its their 's"),
    article: /^(?:The|An?) /,
    preposition: oneOf(
      "of in on at to for from with by into onto over against across near about through between as under without",
    ),
    oblique: oneOf("of in on at for from with by near"),
    of: /^of$/,
    between: /^between$/,
    and: /^and$/,
    in: "in",
    possessive: /^['’]s?$/,
    participle: /ed$/i,
    headLast: true,
    looseEdge: /^(?:[^\p{L}\p{N}]+|'s)$/u,
    companySuffix: /,? (?:Inc|Corp|Co|Ltd|LLC|plc|PLC|AG|SA|Group)\.?$/,
    isPlural: (_, head) => isPluralNoun(head),
  },
  verbs: {
    auxiliary: oneOf(`
      am is are was were be been being 's 're 'm ha[sd] have having 've 'd do does did will 'll would shall should can
      cannot could may might must gets? got isn aren wasn weren hasn haven hadn don doesn didn won wouldn shouldn couldn
      mustn`),
    clitic: oneOf("not never 't"),
    adverb: oneOf(String.raw`not never no longer also still already now just yet since later then soon \p{L}{3,}ly`),
    particle: /^(?:up|down|out|off|away|back|ahead|aground|apart|aside) (?!of$)/,
    passive: oneOf("is are was were be been being"),
    gerund: /ing$/,
    to: /^to$/,
    coordinator: oneOf(", and but or then before after while by"),
    linking: oneOf("go goes went gone remain(?:s|ed)? keeps? kept"),
    afterSubject: (group, plural) => group.replace(/^being /i, plural ? "are " : "is "),
    finite({ lemma, present, plural, unreal }) {
      if (unreal === undefined) return present;
      return `${{ planned: "will", possible: "may", negated: plural ? "do not" : "does not" }[unreal]} ${lemma}`;
    },
  },
  pronouns: {
    any: oneOf("he him she her it they them we us i me you who which that this what"),
    relative: oneOf("that which who"),
    personal: { he: "male", him: "male", she: "female", her: "female" },
    impersonal: oneOf("it they them"),
    self: oneOf("it he she"),
    opening: /^(?:It|Itself|They|Them|We|I|You|This|That)\b/,
  },
  quantities: {
    number: oneOf(String.raw`
      [$£€¥] \d[\d.,]*(?:m|bn|k)? one two three four five six seven eight nine ten eleven twelve
      (?:thir|four|fif|six|seven|eigh|nine)teen (?:twen|thir|for|fif|six|seven|eigh|nine)ty
      (?:dozen|score|hundred|thousand|[mb]illion)s?`),
    hedge: oneOf(
      "at least most more fewer less than about around nearly almost over some up to roughly an estimated another",
    ),
    // The treebanks sometimes leave it outside.
    bound: /^at (?:least|most) \S+$/,
    partitive: NONE,
    year: /^(?:19|20)\d\d(?: |$)/,
  },
  reports: {
    withClause: oneOf("argue believe insist say state"),
    withObject: oneOf("accuse admit allege attribute blame claim conclude confirm deny dismiss reject suspect warn"),
    that: /^that$/,
    relative: oneOf("which who whom"),
    aside: oneOf(`[,"”'’] ''`),
    accordingTo: /^according$/,
  },
  causes: {
    emptySignal: oneOf("will would could may might have which that"),
    splitSignal: /^(?:blam|attribut|credit|link|trac)(?:e?[sd]?|ing)$/,
    clauseOpensAfter: oneOf(`[,;:"“—] and but that said says`),
    aside: /, (?:which|who) [^,]*$/,
    later: /\b(?:after|since|following|as)\b[^,;]*$/,
    condition: /^(?:if|unless|(?:provided|providing|assuming) that|(?:as|so) long as|on condition that)(?: |$)/,
    invertedCondition: oneOf("should were had"),
    notBeforeCondition: oneOf("ask(?:s|ed|ing)? wonder(?:s|ed|ing)? know see say unclear clear as even"),
    only: /^only$/,
    joiner: oneOf("[,;:.!?—–-] and but or which that who is are was were has have had did does do not will would"),
  },
  shownBy: {
    negated: /\b(?:not|no|never|none|nobody|nothing|neither|cannot)\b|n['’]t\b/i,
    planned: /\b(?:will|shall|planned|upcoming|scheduled)\b|['’]ll\b/,
    possible: /\b(?:may|might|could|would|should|can|must|possible|potential|alleged|suspected|proposed)\b/,
  },
};

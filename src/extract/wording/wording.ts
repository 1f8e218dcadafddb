import type { Unreal } from "../../core/label.js";
import type { Lexicon } from "../lexicons/lexicon.js";

// All that the rules of extraction know of a language. A pattern is matched against one word in lower case, as `wordAt`
// gives it, unless it says otherwise. Several words are set apart by single spaces, as `wordsIn` gives them.

export interface Wording {
  readonly lexicon: Lexicon;
  /**
   * `fixed`: the subject stands before its verb. `free`: it may also follow the verb, or be left out.
   * `bracket`: the finite verb and the rest of the verb group enclose the clause.
   */
  readonly order: "fixed" | "free" | "bracket";
  readonly nouns: NounWording;
  readonly verbs: VerbWording;
  readonly pronouns: PronounWording;
  readonly quantities: QuantityWording;
  readonly reports: ReportWording;
  readonly causes: CauseWording;
  /** Words by which a label already shows that its event is no fact. */
  readonly shownBy: Readonly<Record<Unreal, RegExp>>;
}

export interface NounWording {
  /** As written: the determiner that opens a phrase, with its space. */
  readonly determiner: RegExp;
  /** A determiner that speaks of something as already known. */
  readonly definite: RegExp;
  /** As written: an article that has its capital only from opening the sentence. */
  readonly article: RegExp;
  /** What brings in a phrase that a label may take along. */
  readonly preposition: RegExp;
  /** What brings in a phrase that is no subject. */
  readonly oblique: RegExp;
  readonly of: RegExp;
  /** A preposition that is also the plural of "a", as in "de fortes pluies". */
  readonly indefinite?: RegExp;
  readonly between: RegExp;
  readonly and: RegExp;
  /** What puts an event in a place, where one word suits every place. */
  readonly in?: string;
  readonly possessive: RegExp;
  /** As written: a word of a noun phrase that is a form of a verb. */
  readonly participle: RegExp;
  /** The head of a compound is its last word. */
  readonly headLast: boolean;
  /** No name begins or ends with it. */
  readonly looseEdge: RegExp;
  /** As written. */
  readonly companySuffix: RegExp;
  /** As written: the ending that a name takes in the genitive. */
  readonly genitive?: RegExp;
  /** People go by the first of two family names. */
  readonly twoSurnames?: boolean;
  /** @param phrase As written. @param head Its head word. */
  isPlural(phrase: string, head: string): boolean;
}

export interface VerbWording {
  readonly auxiliary: RegExp;
  /** Belongs to the verb that follows, as "not" and an unstressed pronoun do. */
  readonly clitic: RegExp;
  /** May stand inside a verb group, but does not begin one. */
  readonly adverb: RegExp;
  /** Two words, the first of which belongs to the verb before it. */
  readonly particle: RegExp;
  /** As written: an auxiliary of the passive. */
  readonly passive: RegExp;
  readonly gerund: RegExp;
  /** An infinitive that is not its own lemma, such as a reflexive one. */
  readonly otherInfinitive?: RegExp;
  /** A form that stands only in a subordinate clause. */
  readonly dependent?: RegExp;
  /** Where it shows in a verb's ending. */
  readonly participle?: RegExp;
  /** What brings in an infinitive. */
  readonly to: RegExp;
  /** After these, a verb has the subject of the one before. */
  readonly coordinator: RegExp;
  /** In "went missing" and "kept rising", the second verb means something else alone. */
  readonly linking: RegExp;
  /** A finite verb that agrees with a plural subject, where the subject may follow. */
  readonly plural?: RegExp;
  /** The lemmas of verbs whose subject often follows them. */
  readonly presentational?: RegExp;
  /** A verb group as written, changed if it would not read well straight after its subject. */
  afterSubject?(group: string, plural: boolean): string;
  /** The verb as a label states it, if the text has an infinitive or a gerund. */
  finite(verb: StatedVerb): string;
}

export interface StatedVerb {
  readonly lemma: string;
  /** Its present tense, agreeing with its subject. */
  readonly present: string;
  readonly plural: boolean;
  /** The words of its group. */
  readonly group: string;
  readonly unreal: Unreal | undefined;
}

export interface PronounWording {
  readonly any: RegExp;
  readonly relative: RegExp;
  readonly personal: Readonly<Record<string, "male" | "female">>;
  readonly impersonal: RegExp;
  /** Present where "he" and "she" also stand for things. Six words, the third of which is a pronoun that is no person. */
  readonly noPerson?: RegExp;
  /** What a speaker calls itself in reported speech. */
  readonly self: RegExp;
  /** As written: a label that opens with a pronoun. */
  readonly opening: RegExp;
}

export interface QuantityWording {
  readonly number: RegExp;
  readonly hedge: RegExp;
  /** One or two words that count with the phrase after them, and that phrase's first word. */
  readonly bound: RegExp;
  /** The last word of a number, and the word that ties it to what it counts, as in "millones de". */
  readonly partitive: RegExp;
  /** A phrase whose number is a year. */
  readonly year: RegExp;
}

export interface ReportWording {
  /** The lemmas of verbs that put words in someone's mouth, whatever their class, and always take a clause. */
  readonly withClause: RegExp;
  /** And of those that may take an object instead, as in "denied the theft". */
  readonly withObject: RegExp;
  readonly that: RegExp;
  /** Opens a clause that a comma closes. */
  readonly relative: RegExp;
  /** A report after this is an aside on what came before. */
  readonly aside: RegExp;
  /** An event that names its source two words on, as "according to" does. */
  readonly accordingTo: RegExp;
  /** Up to three words that name the phrase after them as the source of their sentence. */
  readonly beforeSource?: RegExp;
  readonly afterSource?: RegExp;
  /** A source that holds one of these words is a person, whose name may follow. */
  readonly office?: RegExp;
}

export interface CauseWording {
  /** As written. The model marks these in conditionals and relative clauses, but alone they signal nothing. */
  readonly emptySignal: RegExp;
  /** "Blamed the delays on" has one end inside it. */
  readonly splitSignal: RegExp;
  readonly clauseOpensAfter: RegExp;
  /** Words that end inside a relative clause. */
  readonly aside: RegExp;
  /** Words that end inside a phrase such as "after the vote". */
  readonly later: RegExp;
  /** Four words that open a condition. */
  readonly condition: RegExp;
  /** "Should the dam fail, …" */
  readonly invertedCondition: RegExp;
  /** "Asked if" and "even if" set no condition. */
  readonly notBeforeCondition: RegExp;
  readonly only: RegExp;
  /** Words that join a phrase to its neighbours, and are no part of it at either end. */
  readonly joiner: RegExp;
}

/** The words of one language that merging must know. A list is parted by spaces, and a word's forms by slashes. */
export interface Wording {
  readonly functionWords: string;
  /** From two to twenty, with a dash for one that takes several words. */
  readonly numbers: string;
  /** From "first" to "fifth", and then "final". */
  readonly ordinals: string;
  /** From the pattern for an ordinal, that for the end of the text before a trigger that it counts. */
  readonly counted: (ordinal: string) => string;
  /** Words that set a thing against one told before. */
  readonly another: string;
  readonly definiteArticles: string;
  /** The prepositions that single out an event, as in "the attack on the embassy". */
  readonly singling: string;
  /** Forms of "be" and "have", after which a trigger is a verb. */
  readonly auxiliaries: string;
  /** Words that fit the subject of almost any report. */
  readonly anyone: string;
  /** Patterns for what stands before a person's name, parted by commas. */
  readonly titles: string;
  /** Well-known places that the gazetteer misses under these names, each with its code or GeoNames id. All languages use English's. */
  readonly places: string;
  /** The keys of the countries' names that as often mean a town or region elsewhere. */
  readonly doubtfulCountries: readonly string[];
}

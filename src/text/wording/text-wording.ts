/** What cutting a text into words and sentences, and finding its furniture, need to know of its language. */
export interface TextWording {
  /** A word that keeps the apostrophe by which it leans on the next, as "l'" does. */
  readonly elision?: RegExp;
  /** No sentence ends at the full stop after these. */
  readonly abbreviation: RegExp;
  /** These often end a sentence too, so the next word decides. */
  readonly ambiguousAbbreviation: RegExp;
  /** A full stop that marks an ordinal, with the two words before it and the one after, set apart by spaces. */
  readonly ordinal?: RegExp;
  /** Words that are capitalised only at the start of a sentence. */
  readonly sentenceOpener: RegExp;
  /** How any sentence may begin. */
  readonly sentenceStart: RegExp;
  /** Quotation marks and brackets that may follow a sentence's last mark. */
  readonly closer: RegExp;

  readonly dateline: RegExp;
  readonly caption: RegExp;
  readonly boilerplate: RegExp;
  readonly byline: RegExp;
  /** A line that gives only the date of publication. */
  readonly dateLine: RegExp;
  /** The end of a line that ends a sentence or a clause. */
  readonly sentenceEnd: RegExp;
  /** The end of a line that was wrapped in mid-phrase. */
  readonly danglingEnd: RegExp;
}

import { alternatives, NONE, oneOf } from "../../text/one-of.js";
import type { QuantityWording } from "./wording.js";

// What Spanish, French, German and Italian build in the same way from their own words.

export const PUNCTUATION = "[,;:.!?¿¡—–-]";
/** What may stand just before a clause, or before the words that attribute a quotation. */
export const BREAK = `[,;:"“”„«»—–]`;
export const COMPANY_SUFFIX = /,? (?:Inc|Corp|Ltd|Group|AG|SE|GmbH|S\.?[AL]|SAS|S\.?p\.?A|S\.?r\.?l)\.?$/;

interface Numerals {
  /** From two up: "one" is also the article. */
  readonly numbers: string;
  /** Those that are nouns, such as "millions". */
  readonly magnitudes: string;
  readonly one: string;
  /** One or two words that make a number loose. */
  readonly bounds: string;
  /** Other words that may stand before a number. */
  readonly hedges: string;
  /** What ties a magnitude to the thing counted. */
  readonly of?: string;
}

export function quantities({ numbers, magnitudes, one, bounds, hedges, of }: Numerals): QuantityWording {
  const number = String.raw`[$£€¥] \d[\d.,]* ${numbers} ${magnitudes}`;
  return {
    number: oneOf(number),
    hedge: oneOf(`${bounds.replaceAll("_", " ")} ${hedges} ${one}`),
    bound: new RegExp(`^(?:${alternatives(bounds)}) (?:${alternatives(`${number} ${one}`)})$`, "u"),
    partitive: of ? new RegExp(`^(?:${alternatives(magnitudes)}) (?:${alternatives(of)})$`, "u") : NONE,
    // "2000 personas" is a count, as a year never stands before its noun.
    year: /^\d{4}$/,
  };
}

/** As written: one of these words at the start of a phrase, with the space or apostrophe that ends it. */
export function opening(list: string, flags = ""): RegExp {
  return new RegExp(String.raw`^(?:${alternatives(list)})(?: |(?<=['’]))(?=\S)`, `u${flags}`);
}

/** Words that end after one of these, with no comma since. */
export function endingAfter(list: string): RegExp {
  return new RegExp(`(?:^| )(?:${alternatives(list)})(?: [^,;]*)?$`, "u");
}

/** Words that begin with one of these. */
export function beginning(list: string): RegExp {
  return new RegExp(`^(?:${alternatives(list)})(?: |$)`, "u");
}

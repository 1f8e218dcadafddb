/** A language's number words, as patterns. */
export interface NumberWords {
  /** The pieces that numbers are made of, by value. They are added up, and hundreds and above multiply. */
  readonly pieces: Readonly<Record<number, string>>;
  /** What may stand between two pieces of one number. */
  readonly joint: string;
  /** The ordinals that are not a number with `ordinalEnding`, by value. */
  readonly ordinals: Readonly<Record<number, string>>;
  readonly ordinalEnding: string;
}

const LEAST_SCALE = 100;
const MOST_PIECES = 8;

/** Puts numbers in digits: "treinta y dos" is "32", and "dritten" is "3th". */
export function numberReader({ pieces, joint, ordinals, ordinalEnding }: NumberWords): (words: string) => string {
  const [cardinal, irregular] = [tableOf(pieces), tableOf(ordinals)];
  const piece = `(?:${cardinal.any})`;
  const more = `(?:(?:${joint})?${piece}){0,${MOST_PIECES}}`;
  const number = new RegExp(`(?<![^ ])(?:(${irregular.any})|(${piece}${more})(${ordinalEnding})?)(?![^ ])`, "g");
  return (words) =>
    words
      .replace(number, (_, ordinal?: string, run = "", ending?: string) =>
        ordinal ? `${irregular.valuesIn(ordinal)[0]}th` : `${total(cardinal.valuesIn(run))}${ending ? "th" : ""}`,
      )
      .replace(/\b(\d{1,3}) (1000+)\b/g, (_, count: string, scale: string) => `${Number(count) * Number(scale)}`);
}

function tableOf(patterns: Readonly<Record<number, string>>): { any: string; valuesIn: (run: string) => number[] } {
  // The longest first, so that "dreizehn" is not read as "drei".
  const entries = Object.entries(patterns)
    .flatMap(([value, spellings]) => spellings.split(", ").map((pattern) => ({ value: Number(value), pattern })))
    .sort((a, b) => b.pattern.length - a.pattern.length);
  const each = new RegExp(entries.map(({ pattern }) => `(${pattern})`).join("|"), "g");
  return {
    any: entries.map(({ pattern }) => pattern).join("|"),
    valuesIn: (run) => [...run.matchAll(each)].map((match) => entries[match.indexOf(match[0], 1) - 1]?.value ?? 0),
  };
}

function total(values: readonly number[]): number {
  let [closed, open] = [0, 0];
  for (const value of values) {
    if (value < LEAST_SCALE || !/^10+$/.test(`${value}`)) open += value;
    else if (value === LEAST_SCALE) open = (open || 1) * value;
    else [closed, open] = [closed + (open || 1) * value, 0];
  }
  return closed + open;
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
// "Second" is also a unit, so it stays a word unless it follows a ten.
const SMALL_ORDINALS =
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth";

const NUMBER_WORDS = new Map<string, string>([
  ...SMALL.split(" ").map((word, index) => [word, `${index}`] as const),
  ...SMALL_ORDINALS.split(" ").map((word, index) => [word, word === "second" ? word : `${index}th`] as const),
  ...TENS.split(" ").flatMap((word, index) => [
    [word, `${index + 2}0`] as const,
    [word.replace(/y$/, "ieth"), `${index + 2}0th`] as const,
    [word.replace(/y$/, "ies"), `${index + 2}0s`] as const,
  ]),
]);
const SCALES: Readonly<Record<string, number>> = { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };

const TEN_AND_DIGIT = new RegExp(
  `\\b(${TENS.replaceAll(" ", "|")}) (one|two|three|four|five|six|seven|eight|nine|first|third|fourth|fifth|sixth|seventh|eighth|ninth|second(?= of| century))\\b`,
  "g",
);

/** The plain form that rules are written for: "Twenty-first of Sept., 1999" is "21th of sept 1999". */
export function toPhrase(text: string): string {
  const words = text
    .replace(/(\d)½/g, "$1.5")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’`]/g, "'")
    .replace(
      /(-\d\d)t([\d:]+)(?=([+-])?)/g,
      (_, day: string, time: string, sign?: string) => `${day} ${time}${sign ? " utc" : ""}`,
    )
    .replace(/(?<![a-z])([ap])\. ?m\b\.?/g, "$1m")
    .replace(/(\d),(?=\d{3}\b)/g, "$1")
    .replace(/(\d0)'s\b/g, "$1s")
    .replace(/ ?'s\b|(?<=s)'(?!\w)|(?<=[a-z])\.(?=[a-z]\b)/g, "")
    .replace(/(?<=[a-z])(?<!utc|gmt)-|-(?=[a-z])|(?<!\d)\.|\.(?!\d)|[,;()[\]"“”!?]/g, " ")
    .replace(/(\d)(?:st|nd|rd)\b/g, "$1th")
    .replace(/\s+/g, " ")
    .trim();
  return toDigits(words);
}

function toDigits(words: string): string {
  const digits = (word: string): string => NUMBER_WORDS.get(word) ?? word;
  return words
    .replace(TEN_AND_DIGIT, (_, ten: string, digit: string) => digits(ten)[0] + digits(digit).replace("second", "2th"))
    .replace(/[a-z]+/g, digits)
    .replace(/\b(an?|\d+(?:\.\d+)?) (dozen|hundred|thousand|million|billion)\b(?: (?:and )?(\d{1,2})\b)?/g, scaled);
}

function scaled(_: string, count: string, scale: string, rest: string | undefined): string {
  return String(Math.round((Number(count) || 1) * (SCALES[scale] ?? 1)) + Number(rest ?? 0));
}

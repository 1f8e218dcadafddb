import type { Wording } from "../wording.js";

const COUNT =
  "(?:\\d+(?:[.,]\\d+)?|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-(?:one|two|three|four|five|six|seven|eight|nine))?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|several|(?:a )?few|many|recent|coming)";
const UNIT = "(?:(?:second|minute|hour|day|night|week|month|year|decade)s?|century|centuries)";
const PERIOD = "(?:week|weekend|month|year|morning|afternoon|evening|night|summer|autumn|winter)";
const MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)";
const STAY = "(?:post-?operative|hospital)";
const NOT_AN_AGE = "(?![ -]old| of age)";
const NOT_A_COUNT = "(?![ -](?!(?:election|game|attack|protest|primarie|championship|riot|war|talk)s)[a-z]+s\\b)";

export const EVIDENT: Wording["evident"] = (
  [
    ["DURATION", `${COUNT}[ -]${UNIT}\\b${NOT_AN_AGE}`, "i"],
    [
      "DURATION",
      "(?<=\\b(?:for|in|take|takes|took) )(?:hours|days|weeks|months|years|decades|centuries)\\b(?! of)",
      "",
    ],
    [
      "DATE",
      `(?:[Tt]his|(?<!\\b(?:[Tt]he|his|her|its|their) )(?:[Ll]ast|[Nn]ext)) ${PERIOD}\\b|[Tt]hat (?:day|${PERIOD})\\b`,
      "",
    ],
    ["DURATION", `(?:${STAY} day|(?<=\\b(?:on|by) )day) \\d+\\b|\\w+(?:st|nd|rd|th) ${STAY} day\\b`, "i"],
    [
      "DURATION",
      "(?:an? (?:hour|day|week|month|year)|(?:minute|hour|day|week|month|year)s)(?= (?:after|before|later|earlier)\\b)",
      "i",
    ],
    ["DATE", "(?:yesterday|today|tomorrow|tonight)\\b", ""],
    ["DATE", "(?<!\\b[A-Z][a-z]+ )(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\\b(?! [A-Z])", ""],
    ["DATE", `${MONTH} \\d\\d?\\b(?![.,:]\\d)|(?<=\\b(?:[Ii]n|[Ss]ince|until) )${MONTH}\\b(?! [A-Z])`, ""],
    [
      "DATE",
      `(?<=(?:\\b(?:[Tt]he|an?|[Ii]n|[Ss]ince|until|his|her|its|their)|['’]s) )(?:1[89]|20)\\d\\ds?\\b(?![.,]\\d|-)${NOT_A_COUNT}`,
      "",
    ],
  ] as const
).map(([type, pattern, flags]) => [type, new RegExp(`(?<![\\w.,/-])(?:${pattern})`, `g${flags}`)]);

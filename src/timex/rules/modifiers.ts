import { modified, type Reading, type Rule, rule } from "../rule.js";

/** Words that leave the value alone and set its `mod`: one for a date, and one for a length. */
function modifier(pattern: string, ofDate: string | undefined, ofLength = ofDate): Rule {
  return rule(pattern, (groups, context) => {
    const phrase = groups.find((group) => group !== undefined) ?? "";
    const reading = context.read(phrase, {
      before: "",
      ...(/^(?:START|MID|END)$/.test(ofDate ?? "") && { guess: "DATE" }),
    });
    return modified(reading, modFor(reading, phrase, ofDate, ofLength));
  });
}

function modFor(reading: Reading | undefined, phrase: string, ofDate?: string, ofLength?: string): string | undefined {
  if (reading?.type === "SET" || reading?.value.endsWith("_REF")) return undefined;
  if (reading?.type === "DURATION") return ofLength;
  if (!ofDate || !/BEFORE|AFTER/.test(ofDate)) return ofDate;
  // More than a year ago is before that date; more than a year later is after it.
  if (/ (?:ago|earlier|before)$/.test(phrase)) return ofDate;
  return / (?:later|now)$/.test(phrase)
    ? ofDate.replace(/BEFORE|AFTER/, (way) => (way === "AFTER" ? "BEFORE" : "AFTER"))
    : undefined;
}

export const start = modifier(
  "(?:very )?(?:early|(?:beginning|start|turn|outset|(?:early|1th) (?:part|half|days|weeks|months|years)) of)(?: on| in)? (.+)",
  "START",
);
export const middle = modifier("(?:mid(?!day|night) ?|middle of |midway through )(.+)", "MID");
export const end = modifier(
  "(?:very )?(?:late|end|(?:end|close|(?:latter|later|last|final) (?:part|half|days|weeks|months|years)|(?:second|2th) half) of)(?: on| in)? (.+)|(.+?) ?end",
  "END",
);
export const roughly = modifier(
  "(?:about|around|approximately|roughly|some|circa|nearly|almost|close to|an estimated|(?:just|shortly|soon|a little) (?:before|after|over|under)) (.+)|(.+) or so",
  "APPROX",
);
export const moreThan = modifier(
  "(?:more than|(?:well )?over|longer than|upwards of) (.+)|(.+) plus",
  "BEFORE",
  "MORE_THAN",
);
export const lessThan = modifier("(?:less than|fewer than|under) (.+)", "AFTER", "LESS_THAN");
export const atLeast = modifier(
  "(?:at least|no less than) (.+)|(.+) or (?:more|longer)",
  "ON_OR_BEFORE",
  "EQUAL_OR_MORE",
);
export const atMost = modifier(
  "(?:at most|no more than|up to|within|as (?:long|many|much) as) (.+)|(.+) or less",
  "ON_OR_AFTER",
  "EQUAL_OR_LESS",
);
export const filler = modifier(
  "(?:earlier|later|sometime|some time|just|only|exactly|barely|all|its|their|his|her|as (?:early|late|soon|recently) as|(?:rest|remainder|most|much|part) of|on|in|at|of|for|during) (.+)",
  undefined,
);

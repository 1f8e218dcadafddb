import { pad, SEASONS } from "../calendar.js";
import { type Reading, rule } from "../rule.js";
import { amountOf, spellDuration } from "./amounts.js";
import {
  anyOf,
  MONTH,
  monthNumber,
  ORDINAL,
  ordinalNumber,
  PART_OF_DAY,
  PARTS_OF_DAY,
  SEASON,
  seasonNumber,
  UNIT,
  WEEKDAY,
  weekdayNumber,
} from "./lexicon.js";

const set = (value: string): Reading => ({ type: "SET", value });

const FREQUENCIES: Readonly<Record<string, string>> = {
  hourly: "PT1H",
  daily: "P1D",
  everyday: "P1D",
  nightly: "XXXX-XX-XXTNI",
  weekly: "P1W",
  "bi ?weekly|fortnightly": "P2W",
  monthly: "P1M",
  "bi ?monthly": "P2M",
  quarterly: "P1Q",
  "(?:semi|bi) ?annual(?:ly)?|half yearly": "P6M",
  "yearly|annual(?:ly)?|per annum": "P1Y",
  "biennial(?:ly)?": "P2Y",
  "triennial(?:ly)?": "P3Y",
  "quadrennial(?:ly)?": "P4Y",
};
const FREQUENCY_PATTERNS = Object.entries(FREQUENCIES).map(
  ([words, value]) => [new RegExp(`^(?:${words})$`), value] as const,
);
const TIMES = "(?:once|twice|thrice|(?:\\d+|several|many|a few) times)";

/** "daily", "twice weekly" */
export const frequency = rule(`(?:${TIMES} |an? )?(${anyOf(FREQUENCIES)})(?: basis)?`, ([word = ""]) => {
  const value = FREQUENCY_PATTERNS.find(([pattern]) => pattern.test(word))?.[1];
  return value ? set(value) : undefined;
});

/** "every Friday", "Sunday nights", "each April", "weekends" */
export const namedSet = rule(
  `(every |each )?(?=\\w)(?:(${WEEKDAY})|(${MONTH})|(${SEASON})|(weekend)|(weekday))?(s)? ?(${PART_OF_DAY})?(s)?`,
  ([every, weekday, month, season, weekend, workday, plural, part, pluralPart], context) => {
    if (!every && !plural && !pluralPart && !/\b(?:every|each)$/.test(context.before)) return undefined;
    const time = part ? `T${PARTS_OF_DAY[part]}` : "";
    if (weekday) return set(`XXXX-WXX-${weekdayNumber(weekday)}${time}`);
    if (month) return set(`XXXX-${pad(monthNumber(month))}`);
    if (season) return set(`XXXX-${SEASONS[seasonNumber(season)]}`);
    if (weekend) return set("XXXX-WXX-WE");
    return part || workday ? set(`XXXX-XX-XX${time}`) : undefined;
  },
);

/** "every two weeks", "every other day", "twice a year", "every 4 July" */
export const every = rule(
  `(?:(?:${TIMES} )?(?:every|each|per)|(?:${TIMES}|\\d+ (?:hours|days|nights)) (?:an?|in an?))(?: single)? (?:(other|${ORDINAL}) )?(.+)`,
  ([step, rest = ""], context) => {
    const count = step === "other" ? 2 : ordinalNumber(step ?? "1");
    const amount = amountOf(rest) ?? amountOf(`${count} ${rest}`);
    if (amount) return set(spellDuration(amount));
    if (step && new RegExp(`^${WEEKDAY}$`).test(rest)) return set(step === "other" ? "P2W" : "P1M");
    const reading = context.read(rest, { publication: undefined, antecedents: [], before: "every", next: undefined });
    return reading && set(reading.value);
  },
);

/** "a year" in "$5 million a year" */
export const rate = rule(`(?:an? )?(${UNIT})`, ([word], context) => {
  const amount = amountOf(`1 ${word}`);
  const recurs = context.guess === "SET" || /\b(?:every|each|per|once|twice|times)$/.test(context.before);
  return amount && recurs ? set(spellDuration(amount)) : undefined;
});

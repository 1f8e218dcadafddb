import type { DateTime } from "luxon";
import { type CalendarUnit, DAY, dateOf, type Period, pad, periodAt, SEASONS } from "../calendar.js";
import { type Cycle, occurrenceOf, type Which } from "../occurrence.js";
import { type Context, dated, type Reading, rule } from "../rule.js";
import { HOLIDAYS } from "./holidays.js";
import {
  anyOf,
  DAY_NUMBER,
  MONTH,
  monthNumber,
  ORDINAL,
  ordinalNumber,
  RANGE_WORD,
  SEASON,
  seasonNumber,
  WHICH,
  WHICH_WORDS,
} from "./lexicon.js";

// Dates named by their place in a year. Which year is stated, or else has to be chosen.

const YEAR_PHRASE = `(?:\\d{4}|'\\d\\d|19 \\d\\d|(?:the )?(?:${WHICH} )?(?:fiscal |financial )?year(?: \\d{4}| ago| earlier)?|a year (?:ago|earlier)|(?:fiscal|fy) ?\\d{4})`;

/** The groups are: which, a year before, those of `name`, a year after. */
function inSomeYear(name: string): string {
  return `(?:(${WHICH}) |(${YEAR_PHRASE}) )?${name}(?: (?:of |in )?(${YEAR_PHRASE}))?`;
}

const WHICH_JUST_BEFORE = /\b(last|next)$/;

export function whichOf(word: string | undefined, context: Context): Which | undefined {
  const which = WHICH_WORDS[word ?? WHICH_JUST_BEFORE.exec(context.before)?.[1] ?? ""];
  return which === "next" && word === "next" && context.definite ? "following" : which;
}

const RANGE_WITH_YEAR = new RegExp(
  `^${RANGE_WORD}(?! ?\\d{4}) ?(?:the )?(?:${DAY_NUMBER} (?:of )?)?(?:(?:early|mid|late) )?(${MONTH})?(?: ?${DAY_NUMBER})? (?:of )?(\\d{4}|(?:last|this|next) year)\\b`,
);

interface Yearly {
  readonly unit: CalendarUnit;
  /** Its value after the year. */
  readonly suffix: string;
  readonly startIn: (year: number) => DateTime | undefined;
}

function readYearly(yearly: Yearly, groups: readonly (string | undefined)[], context: Context): Reading {
  const { unit, suffix, startIn } = yearly;
  const inYear = (year: number): Period | undefined => periodAt(unit, startIn(year));
  const [, endMonth, sharedYear] = (groups[0] ? undefined : RANGE_WITH_YEAR.exec(context.after)) ?? [];
  const stated = groups[1] ?? groups.at(-1);
  const yearPhrase = stated ?? sharedYear;
  if (yearPhrase === undefined || /^(?:the )?(?:fiscal )?year$/.test(yearPhrase)) {
    const cycle: Cycle = { days: 365, near: (day, turns) => inYear(day.year + turns) };
    const which = whichOf(groups[0], context);
    const period = (which ? undefined : inSameStory(cycle, context)) ?? occurrenceOf(cycle, which, context);
    return dated(unit, period, `XXXX-${suffix}`);
  }
  const year = context.read(yearPhrase, { before: "", after: "", guess: "DATE" })?.period?.start.year;
  const period = year === undefined ? undefined : inYear(year);
  // In "November to February 2021" the year is February's.
  const wraps = !stated && endMonth && period && period.start.month > monthNumber(endMonth);
  return dated(unit, wraps ? inYear(period.start.year - 1) : period, `XXXX-${suffix}`);
}

const SAME_STORY = { characters: 300, days: 100, yearsAway: 1.1 };

/** A story told of an earlier year goes on in that year: "On 27 February 2020 it sailed. On 3 March it sank." */
function inSameStory(cycle: Cycle, { antecedents, publication, direction }: Context): Period | undefined {
  const [last] = antecedents;
  const from = last?.period;
  if (from?.unit !== "day" || !last || last.distance > SAME_STORY.characters) return;
  const age = publication ? (+publication.day - +from.start) / (365 * DAY) : Number.POSITIVE_INFINITY;
  if (age < SAME_STORY.yearsAway || (publication && direction.past < 0.5)) return;
  return [0, 1]
    .map((turns) => cycle.near(from.start, turns))
    .find((period) => period && period.start >= from.start && +period.start - +from.start <= SAME_STORY.days * DAY);
}

function firstOf(month: number): Yearly["startIn"] {
  return (year) => dateOf({ year, month });
}

/** "November", "last May", "March of next year" */
export const month = rule(inSomeYear(`(?:month of )?(${MONTH})`), (groups, context) => {
  const number = monthNumber(groups[2]);
  return readYearly({ unit: "month", suffix: pad(number), startIn: firstOf(number) }, groups, context);
});

/** "Dec. 29", "the 3rd of June 2021" */
export const monthAndDay = rule(
  inSomeYear(`(?:(${MONTH}) (?:the )?(${DAY_NUMBER}|second)|(${DAY_NUMBER}|second) (?:day )?(?:of )?(${MONTH}))`),
  (groups, context) => {
    const month = monthNumber(groups[2] ?? groups[5]);
    const day = ordinalNumber(groups[3] ?? groups[4]);
    const startIn = (year: number): DateTime | undefined => dateOf({ year, month, day });
    const suffix = startIn(2000) ? `${pad(month)}-${pad(day)}` : `${pad(month)}-XX`;
    return readYearly({ unit: "day", suffix, startIn }, groups, context);
  },
);

/** "last summer", "the fall of 2016". A season belongs to the year in which it begins. */
export const season = rule(inSomeYear(`(${SEASON})(?: ?time| season| months)?`), (groups, context) => {
  const number = seasonNumber(groups[2]);
  const suffix = SEASONS[number] ?? "XX";
  const startIn = firstOf(3 * ((number + (context.southern ? 2 : 0)) % 4) + 3);
  const reading = readYearly({ unit: "season", suffix, startIn }, groups, context);
  return { ...reading, value: `${reading.value.slice(0, 4)}-${suffix}` };
});

/** "the fourth quarter", "Q2 2020", "the second half of 2025" */
export const quarterOrHalf = rule(
  inSomeYear(`(?:fiscal )?(?:(${ORDINAL}|last|final|latter) (?:fiscal )?(quarter|half)|([qh])([1-4]))`),
  (groups, context) => {
    const [, , ordinal, word, letter, digit] = groups;
    const [unit, code, count] =
      word === "half" || letter === "h" ? (["half", "H", 2] as const) : (["quarter", "Q", 4] as const);
    const number = ordinalNumber(digit ?? ordinal) || count;
    if (number > count || (ordinal === "last" && !groups.at(-1))) return undefined;
    const startIn = firstOf(((number - 1) * 12) / count + 1);
    return readYearly({ unit, suffix: `${code}${number}`, startIn }, groups, context);
  },
);

/** "Christmas Day", "last Thanksgiving", "Easter 1916" */
export const holiday = rule(inSomeYear(`(${anyOf(HOLIDAYS)})(?: holidays?)?`), (groups, context) => {
  const startIn = HOLIDAYS[groups[2] ?? ""];
  if (!startIn) return undefined;
  const [one, other] = [2001, 2002].map((year) => startIn(year)?.toISODate()?.slice(5));
  return readYearly({ unit: "day", suffix: one && one === other ? one : "XX-XX", startIn }, groups, context);
});

const NEAR_DAYS = 31;

/** "the 14th": of the month being told of, or else the nearest in the direction of the sentence */
export const dayOfMonth = rule(`(?:(${WHICH}) )?(\\d\\d?)th(?: of (.+))?`, ([word, digits, ofMonth], context) => {
  const day = Number(digits);
  const inMonthOf = ({ year, month }: DateTime): Period | undefined => periodAt("day", dateOf({ year, month, day }));
  const found = (period: Period | undefined): Reading => dated("day", period, `XXXX-XX-${pad(day)}`);
  if (day < 1 || day > 31) return undefined;
  if (ofMonth) {
    const named = context.read(ofMonth);
    return named?.unit === "month" ? found(named.period && inMonthOf(named.period.start)) : undefined;
  }
  if (!word && !context.definite) return undefined;
  const today = context.publication?.day;
  const told = word ? undefined : context.antecedents.find(({ distance }) => distance < SAME_STORY.characters);
  const start = told?.unit === "month" || told?.unit === "day" ? told.period?.start : undefined;
  const isAboutNow = told?.unit === "day" && start && today && Math.abs(+start - +today) < NEAR_DAYS * DAY;
  if (told && !isAboutNow) return found(start && inMonthOf(start));
  const cycle: Cycle = { days: 30, near: (from, turns) => inMonthOf(from.plus({ months: turns })) };
  return found(occurrenceOf(cycle, WHICH_WORDS[word ?? ""], context));
});

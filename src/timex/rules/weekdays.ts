import { addUnits, type CalendarUnit, endOf, isCoarser, pad, periodAt, periodFrom } from "../calendar.js";
import { type Cycle, occurrenceOf } from "../occurrence.js";
import { dated, type Reading, rule } from "../rule.js";
import { HOLIDAYS } from "./holidays.js";
import { anyOf, ORDINAL, ordinalNumber, WEEKDAY, WHICH, weekdayNumber } from "./lexicon.js";
import { whichOf } from "./named-dates.js";

function weekly(unit: CalendarUnit, weekday: number): Cycle {
  return { days: 7, near: (day, turns) => periodAt(unit, addUnits(day, weekday - day.weekday + 7 * turns, "day")) };
}

/** "Tuesday", "last Friday", "Monday of next week" */
export const weekday = rule(
  `(?:(${WHICH}) |(${WHICH} week) (?:on )?)?(${WEEKDAY})(?: (?:of )?((?:the )?${WHICH} week)| (last|next))?`,
  ([which, weekBefore, name, weekAfter, whichAfter], context) => {
    const cycle = weekly("day", weekdayNumber(name));
    const week = weekBefore ?? weekAfter;
    const monday = week ? context.read(week, { before: "" })?.period?.start : undefined;
    const period = week
      ? monday && cycle.near(monday, 0)
      : occurrenceOf(cycle, whichOf(which ?? whichAfter, context), context);
    return dated("day", period, `XXXX-WXX-${weekdayNumber(name)}`);
  },
);

/** "the weekend", "last weekend" */
export const weekend = rule(`(?:(${WHICH}) )?(?:long |holiday )?week ?end`, ([which], context) =>
  dated("weekend", occurrenceOf(weekly("weekend", 6), whichOf(which, context), context)),
);

/** "Wed., Sept. 13", "yesterday (Monday)". The weekday settles the year where the date leaves it open. */
export const weekdayAndDate = rule(
  `(?:${WHICH} )?(${WEEKDAY}) (.+)|(.+) (${WEEKDAY})`,
  ([name, rest, restBefore, nameAfter], context) => {
    const phrase = (rest ?? restBefore ?? "").replace(/^(?:the )?(\d\d?)(?:th)?$/, "the $1th");
    const date = context.read(phrase);
    if (date?.unit !== "day" || date.type !== "DATE") return undefined;
    const fits = (reading: Reading | undefined): boolean =>
      reading?.period?.start.weekday === weekdayNumber(name ?? nameAfter);
    if (fits(date)) return date;
    // "Friday the 13th" names no month.
    const near = date.period ? undefined : context.read(name ?? nameAfter ?? "");
    if (near?.period && date.value.endsWith(pad(near.period.start.day))) return near;
    const otherWay = [
      { past: 1, present: 0, future: 0 },
      { past: 0, present: 0, future: 1 },
    ].map((direction) => context.read(phrase, { direction, antecedents: [] }));
    // With no month named, a day of the month that falls on another weekday is not the one meant.
    return otherWay.find(fits) ?? (/^the \d+th$/.test(phrase) ? dated("day", undefined) : date);
  },
);

/** "the Friday before Christmas" */
export const weekdayBeside = rule(`(${WEEKDAY}) (?:(before)|after) (.+)`, ([name, back, words = ""], context) => {
  const day = context.read(words);
  if (day?.unit !== "day" || day.type !== "DATE") return undefined;
  const way = back ? -1 : 1;
  const start = day.period?.start;
  const apart = start && ((way * (weekdayNumber(name) - start.weekday) + 7) % 7 || 7);
  return dated("day", periodFrom(start, way * (apart ?? 0), "day"), `XXXX-WXX-${weekdayNumber(name)}`);
});

/** "the week of 3 June", "Easter weekend" */
export const weekOfDate = rule(
  `(week|weekend) (?:of|ending|ended|beginning|starting|commencing) (?:on )?(.+)|(${anyOf(HOLIDAYS)}) (week|weekend)((?: of)? \\d{4})?`,
  ([word, date, feast, wordAfter, year = ""], context) => {
    const day = context.read(date ?? `${feast}${year}`);
    const unit = (word ?? wordAfter) === "week" ? "week" : "weekend";
    // A Monday holiday belongs to the weekend before it.
    const start = unit === "weekend" ? day?.period?.start.minus({ days: 1 }) : day?.period?.start;
    return day?.unit === "day" ? dated(unit, periodAt(unit, start)) : undefined;
  },
);

/** A week belongs to the month of its Thursday, and a weekend to that of its Saturday. */
const DECIDING_WEEKDAY: Readonly<Record<string, number>> = { week: 4, weekend: 6 };

/** "the first week of October", "the last Sunday in March", "the final day of 2020" */
export const nthOfPeriod = rule(
  `(${ORDINAL}|last|final) (day|night|week|weekend|${WEEKDAY}) (?:of|in) (.+)`,
  ([ordinal, name = "", words = ""], context) => {
    const whole = context.read(words, { guess: "DATE" });
    if (whole?.type === "SET") return whole;
    const unit = name === "week" || name === "weekend" ? name : "day";
    if (!whole?.unit || !isCoarser(whole.unit, "week")) return undefined;
    if (!whole.period || whole.unit === "season") return dated(unit, undefined);
    const step = name === "day" || name === "night" ? 1 : 7;
    const count = ordinalNumber(ordinal);
    const end = endOf(whole.period);
    const from = count ? whole.period.start.plus({ days: (count - 1) * step }) : end.minus({ days: step });
    const wait = step === 1 ? 0 : ((DECIDING_WEEKDAY[name] ?? weekdayNumber(name)) - from.weekday + 7) % 7;
    const day = from < end ? from.plus({ days: wait }) : end;
    return dated(unit, day < end ? periodAt(unit, day) : undefined);
  },
);

import { type CalendarUnit, dateOf, pad, periodAt } from "../calendar.js";
import { type Context, dated, leansFuture, type Reading, rule } from "../rule.js";
import { parseStrictly } from "./chrono.js";
import { DAY_NUMBER, MONTH, ORDINAL, ordinalNumber, RANGE_WORD, UNITS } from "./lexicon.js";

function fromYear(unit: CalendarUnit, year: number | undefined): Reading {
  return dated(unit, year === undefined ? undefined : periodAt(unit, dateOf({ year })));
}

const MOST_YEARS_AHEAD = 10;

/** The year meant by its last two digits. */
function fullYear(digits: number, { publication }: Context, ahead = MOST_YEARS_AHEAD): number | undefined {
  const latest = publication && publication.day.year + ahead;
  return latest && latest - ((latest - digits) % 100);
}

/** "1987", "fiscal 2024", "'89", "nineteen ninety-six" */
export const year = rule(
  "(?:(?:fiscal|financial|calendar|fy|year(?: of)?|ad) ?)*(?:([12]\\d{3})|(1[6-9]|20) (\\d\\d)|(?:'|(?<=fy ?))(\\d\\d))(?: (?:fiscal |financial |calendar |school )?year| season)?",
  ([whole, hundreds, rest, short], context) =>
    fromYear("year", short ? fullYear(Number(short), context) : Number(whole ?? `${hundreds}${rest}`)),
);

/** "AD 79", "44 BC" */
export const yearOfEra = rule(
  "(?:year )?(?:ad (\\d{1,4})|(\\d{1,4}) ?(ad|ce|bce?))|year (\\d{3})",
  ([ad, digits, era, bare]) =>
    era?.startsWith("b")
      ? { type: "DATE", unit: "year", value: `BC${pad(Number(digits), 4)}` }
      : fromYear("year", Number(ad ?? digits ?? bare)),
);

/** "the 1970s", "the '80s", "the thirties of the last century". "The 1800s" is a century. */
export const decade = rule("(\\d\\d) ?(\\d0)s|'?(\\d0)s(?: of (.+))?", ([hundreds, tens, short, within], context) => {
  if (within) {
    const named = context.read(within, { before: "" });
    return named?.unit === "century"
      ? fromYear("decade", named.period && named.period.start.year + Number(short))
      : undefined;
  }
  // A decade that is told of as past is over.
  const ahead = leansFuture(context) ? undefined : context.direction.past > 0.5 ? -MOST_YEARS_AHEAD : 0;
  if (short) return fromYear("decade", fullYear(Number(short), context, ahead));
  return fromYear(tens === "00" && Number(hundreds) < 20 ? "century" : "decade", Number(`${hundreds}${tens}`));
});

/** "the 17th century" */
export const century = rule(
  `(${ORDINAL}) (century|centuries|millennium)(?: ad| ce)?( bce?)?`,
  ([ordinal, word, bc]) => {
    if (bc) return { type: "DATE", value: "PAST_REF" };
    const number = ordinalNumber(ordinal) - 1;
    return word === "millennium" ? fromYear("millennium", number * 1000) : fromYear("century", number * 100);
  },
);

/** The UTC offsets, in minutes, of the publishers who write the month first. */
const MONTH_FIRST = { from: -600, to: -240 };

/** "25/07/2023", "2023-07-25". Where day and month could be swapped, the publisher's offset decides, or nothing does. */
export const numericDate = rule(
  "((\\d{1,4})([/.-])\\d\\d?\\3(\\d{1,4}))",
  ([text = "", first = "", mark, last = ""], context) => {
    const parts = parseStrictly(text);
    if (!parts?.isCertain("year")) return undefined;
    const [month, day] = [parts.get("month") ?? 0, parts.get("day") ?? 0];
    const year = first.length < 4 && last.length === 2 ? fullYear(Number(last), context) : (parts.get("year") ?? 0);
    if (year === undefined) return dated("day", undefined);
    const offset = context.publication?.offset ?? 0;
    const settled = first.length === 4 || day > 12 || day === month;
    const monthFirst = mark !== "." && offset >= MONTH_FIRST.from && offset <= MONTH_FIRST.to;
    if (!settled && mark !== "." && offset === 0)
      return dated("day", undefined, `${fromYear("year", year).value}-XX-XX`);
    const date = settled || monthFirst ? { year, month, day } : { year, month: day, day: month };
    return dated("day", periodAt("day", dateOf(date)));
  },
);

/** "2023-07", "07/2023" */
export const numericMonth = rule("(\\d{4})-(0\\d|1[0-2])|(\\d\\d?)/(\\d{4})", ([year, month, monthFirst, yearLast]) => {
  // "2008-09" is two years.
  if (Number(month) === (Number(year) + 1) % 100) return undefined;
  const start = dateOf({ year: Number(year ?? yearLast), month: Number(month ?? monthFirst) });
  return start && dated("month", periodAt("month", start));
});

const SHARED_TAIL = new RegExp(
  `^(?:${RANGE_WORD} ?(?:the )?)?(?:${DAY_NUMBER} ${RANGE_WORD} )?(?:last |next )?(?:${DAY_NUMBER}( (?:of )?${MONTH}\\b(?: \\d{4})?)|\\d+(?:[:.]\\d\\d)?( ?[ap]m\\b| ${UNITS}(?: ago)?)|\\d+th( centur(?:y|ies)))`,
);
const FULL_CLOCK_AHEAD = new RegExp(`^(?:${RANGE_WORD}|at) ?\\d\\d?:\\d\\d`);

/** "3" in "from 3 to 7 June", "9" in "9 to 11 a.m.": it shares the words that follow the other number. */
export const rangeOpening = rule("(\\d{1,3}(?:th)?)", ([number], context) => {
  const tail = SHARED_TAIL.exec(context.after)?.slice(1).join("");
  if (tail ? tail === " hours" && context.guess === "TIME" : FULL_CLOCK_AHEAD.test(context.after))
    return context.read(`${number}:00`, { after: "" });
  const reading = tail ? context.read(`${number}${tail}`, { after: "" }) : undefined;
  const end = reading?.type === "DATE" ? context.next?.()?.period : undefined;
  if (end?.unit !== "day" || !reading?.value.includes(`-${pad(end.start.month)}-`)) return reading;
  // "From 28 to 3 June" begins in May.
  const day = ordinalNumber(number);
  const { year, month } = day > end.start.day ? end.start.minus({ months: 1 }) : end.start;
  return dated("day", periodAt("day", dateOf({ year, month, day })));
});

/** "7" in "June 3-7", "20" in "2019-20" */
export const rangeClosing = rule("(\\d\\d?)(?:th)?(?: \\d{4})?", ([digits], context) => {
  const [last] = context.antecedents;
  const from = context.rangeStart ?? (last && last.distance <= " and ".length ? last : undefined);
  const number = Number(digits);
  if (!from?.period || from.type !== "DATE") return undefined;
  const { unit, start } = from.period;
  if (unit === "year") return fromYear("year", start.year + ((number - (start.year % 100) + 100) % 100));
  const { year, month } = number > start.day ? start : start.plus({ months: 1 });
  return unit === "day" ? dated("day", periodAt("day", dateOf({ year, month, day: number }))) : undefined;
});

import { UNIT, UNITS, type Unit, unitOf } from "./lexicon.js";

/** A length of time. `count` is NaN for "several". */
export interface Amount {
  readonly count: number;
  readonly unit: Unit;
  readonly approximate?: boolean;
}

const NUMBER = "\\d+(?:\\.\\d+)?";
const VAGUE =
  "(?:a )?(?:few|several|many|some|numerous|multiple|countless|number of|handful of|matter of|(?:tens|dozens|hundreds|thousands|millions|billions) of)";
const FILLER =
  "(?:(?:more|further|full|whole|entire|long|short|straight|consecutive|successive|additional|extra|other|trading|business|working|calendar|fiscal|financial) )*";
const UNIT_WORD = `(${UNITS}|${UNIT})`;

type Count = (groups: readonly (string | undefined)[]) => number;
/** Each way to count a unit: its pattern, its count, and whether that is approximate. The unit is the last group. */
const COUNTS: readonly (readonly [RegExp, Count, boolean?])[] = (
  [
    [`(${NUMBER}) ?${FILLER}${UNIT_WORD}`, ([count]) => Number(count)],
    [`(?:an?|another|a single) ${FILLER}(${UNIT})`, () => 1],
    [`(\\d+) (?:and (?:a )?half|1/2) ${UNIT_WORD}`, ([count]) => Number(count) + 0.5],
    [`(an?|\\d+) ${UNIT_WORD} and a half`, ([count]) => (Number(count) || 1) + 0.5],
    [`(?:an? )?half (?:of )?(?:an? )?(${UNIT})`, () => 0.5],
    [`(?:(a|1|3) )?quarters? (?:of )?(?:an? )?(hour|century)`, ([count]) => (Number(count) || 1) / 4],
    [`(?:a )?(?:couple|pair) (?:of )?${FILLER}(${UNITS})`, () => 2, true],
    [`(?:between )?\\d+ ?(?:to|or|and|-) ?\\d+ ${FILLER}${UNIT_WORD}`, () => Number.NaN],
    [`\\d+ \\d+ (${UNITS})`, () => Number.NaN],
    [`an? (${UNIT}) or (?:2|3)`, () => Number.NaN],
    [`(?:${VAGUE} )?${FILLER}(${UNITS})(?: (?:and|or|if not) (?:even )?${UNITS})?`, () => Number.NaN],
    [`(?:several|multi) ?(${UNIT})`, () => Number.NaN],
  ] satisfies [string, Count, boolean?][]
).map(([pattern, count, approximate]) => [new RegExp(`^${pattern}$`), count, approximate]);

export function amountOf(phrase = ""): Amount | undefined {
  for (const [pattern, count, approximate] of COUNTS) {
    const groups = pattern.exec(phrase)?.slice(1);
    if (!groups) continue;
    const [unit, size] = unitOf(groups.at(-1));
    return { count: count(groups) * size, unit, approximate };
  }
  return undefined;
}

const CODES: Readonly<Record<Unit, string>> = {
  second: "S",
  minute: "M",
  hour: "H",
  day: "D",
  weekend: "WE",
  week: "W",
  month: "M",
  quarter: "Q",
  year: "Y",
  decade: "Y",
  century: "C",
  millennium: "L",
};
const YEARS_IN: Partial<Record<Unit, number>> = { decade: 10, century: 100, millennium: 1000 };
/** What a fraction of a unit is written in. */
const SUBUNITS: Partial<Record<Unit, readonly [Unit, number]>> = {
  minute: ["second", 60],
  hour: ["minute", 60],
  day: ["hour", 24],
  week: ["day", 7],
  month: ["day", 30],
  year: ["month", 12],
};

/** Counted decades and centuries in years, as TempEval-3 has them. */
export function inYears(amount: Amount): Amount {
  const years = YEARS_IN[amount.unit];
  return years && !Number.isNaN(amount.count) ? { ...amount, count: amount.count * years, unit: "year" } : amount;
}

/** The TIMEX3 duration of amounts in falling units. */
export function spellDuration(...amounts: readonly Amount[]): string {
  const parts = amounts.map(inYears).flatMap(withoutFraction);
  const spell = (clock: boolean): string =>
    parts
      .filter(({ unit }) => ["hour", "minute", "second"].includes(unit) === clock)
      .map(({ count, unit }) => `${count < Number.MAX_SAFE_INTEGER ? count : "X"}${CODES[unit]}`)
      .join("");
  return `P${spell(false)}${spell(true) && "T"}${spell(true)}`;
}

function withoutFraction({ count, unit }: Amount): Amount[] {
  if (unit === "weekend") return [{ count: count === 1 ? 2 : Number.NaN, unit: count === 1 ? "day" : "week" }];
  const sub = SUBUNITS[unit];
  if (!sub || !(count % 1 > 0)) return [{ count, unit }];
  // Weeks do not combine with other units.
  const whole = unit === "week" ? 0 : Math.floor(count);
  const rest = { count: Math.round((count - whole) * sub[1]), unit: sub[0] };
  return whole > 0 ? [{ count: whole, unit }, rest] : [rest];
}

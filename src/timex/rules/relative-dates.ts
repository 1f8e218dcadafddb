import type { DateTime } from "luxon";
import { addUnits, type CalendarUnit, isCoarser, type Period, periodAt, periodFrom } from "../calendar.js";
import { antecedentOf } from "../occurrence.js";
import { type Context, dated, leansFuture, modified, type Reading, rule } from "../rule.js";
import { type Amount, amountOf, inYears } from "./amounts.js";
import { anyOf, isClockUnit, UNIT, unitOf, WHICH, WHICH_WORDS } from "./lexicon.js";

const reference = (value: string): Reading => ({ type: "DATE", value });

export const present = rule(
  "(?:right |just |for )?now|nowadays|current(?:ly)?|present(?:ly| day| time)?|at present|these days|(?:this|current) (?:\\w+ )?(?:time|moment|point|stage)|moment|time being|already|yet|so far|to date|modern (?:day|times)",
  () => reference("PRESENT_REF"),
);

export const past = rule(
  "(?:more |most |very )?recent(?:ly| past| times)?|lately|(?:distant )?past|previously|formerly|once|earlier|before|(?:back )?then|(?:that |same )?time|(?:those|old) days|(?:not )?(?:so )?(?:long|a long time|some time|a while|moments) (?:ago|back)|past years|years past",
  () => reference("PAST_REF"),
);

export const future = rule(
  "(?:near |foreseeable |distant |immediate )?future(?: \\w+s)?|soon|shortly|later|eventually|some ?day|(?:a )?later (?:date|time|stage)|(?:near|short|medium|long|longer) (?:term|run)|as soon as possible",
  () => reference("FUTURE_REF"),
);

/** "will one day be" */
export const oneDay = rule("1 day", (_, { before }) =>
  /\b(?:will|would|could|may|might)$/.test(before) ? reference("FUTURE_REF") : undefined,
);

const DAYS_FROM_TODAY: Readonly<Record<string, number>> = {
  "day before yesterday": -2,
  yesterday: -1,
  today: 0,
  tomorrow: 1,
  "day after tomorrow": 2,
};

export const namedDay = rule(`(${anyOf(DAYS_FROM_TODAY)})`, ([word = ""], { publication }) =>
  dated("day", periodFrom(publication?.day, DAYS_FROM_TODAY[word] ?? 0, "day")),
);

const STEPS = { last: -1, past: -1, this: 0, next: 1, preceding: -1, that: 0, following: 1 } as const;

/** "last week", "the following year", "that day", "the month", "the week after next" */
export const steppedUnit = rule(
  `(?:(${WHICH}|latest|most recent|new|full) )?(?:(?:fiscal|financial|calendar|academic|school|tax) )?(${UNIT})( before last| after next)?`,
  ([word, name, twice], context) => {
    const [unit, size] = unitOf(name);
    if (isClockUnit(unit) || size !== 1 || name === "night") return undefined;
    const today = context.publication?.day;
    if (twice) return dated(unit, periodFrom(today, twice.endsWith("last") ? -2 : 2, unit));
    if (word === "new") return dated(unit, periodFrom(today, unit === "year" && (today?.month ?? 0) > 6 ? 1 : 0, unit));
    if (word === "latest" || word === "most recent")
      return dated(unit, unit === "quarter" ? quarterInHand(context) : periodFrom(today, -1, unit));
    const which = WHICH_WORDS[word ?? /\b(last|next|this|that)$/.exec(context.before)?.[1] ?? ""];
    // "The last day" is the last of something else.
    if (which === "last" && unit === "day") return dated(unit, undefined);
    // "The day after the vote" counts from an event, and not from any date in hand.
    if (!which && /^(?:after|before|following) \w/.test(context.after))
      return context.definite ? dated(unit, undefined) : context.read(`1 ${name}`, { after: "" });
    if (!which) return dated(unit, unitInHand(unit, context));
    const told = word === "next" && context.definite && (unit === "day" || !leansFuture(context));
    if (!told && (which === "last" || which === "past" || which === "this" || which === "next"))
      return dated(unit, periodFrom(today, STEPS[which], unit));
    const from = antecedentOf(unit, context, which === "preceding")?.start;
    // Figures are set against "the previous year" with no date in sight.
    const compared = which === "preceding" && unit !== "day";
    return { ...dated(unit, periodFrom(from ?? (compared ? today : undefined), STEPS[which], unit)), aside: compared };
  },
);

/** "this semester" */
export const steppedHalf = rule("(last|this|current|next) (?:semester|half year)", ([word = ""], { publication }) =>
  dated("half", periodFrom(publication?.day, STEPS[WHICH_WORDS[word] ?? "this"], "half")),
);

const NEARBY_CHARACTERS = 300;

/** "The day" is the one being told of, and "the year" mostly the current one. */
function unitInHand(unit: CalendarUnit, context: Context): Period | undefined {
  if (unit === "quarter") return quarterInHand(context);
  const [last] = context.antecedents;
  const told = last?.unit === unit && !last.aside && last.distance < NEARBY_CHARACTERS && unit !== "year";
  return told && !leansFuture(context) ? last.period : periodAt(unit, context.publication?.day);
}

function quarterNamed({ antecedents }: Context): Period | undefined {
  return antecedents.find(({ unit, aside }) => unit === "quarter" && !aside)?.period;
}

/** The quarter that a report of results is about: the one it named, or else the last one complete. */
function quarterInHand(context: Context): Period | undefined {
  const { direction, publication } = context;
  return quarterNamed(context) ?? periodFrom(publication?.day, direction.past >= 0.5 ? -1 : 0, "quarter");
}

const SAME = "(?:(?:same|comparable|corresponding|like|equivalent) )";
const YEAR_BACK = "(?:a |1 )?year (?:ago|earlier|before)|(?:the )?(?:last|previous|prior) year";

/** "a year earlier", "the year-ago quarter", "the same period last year", "the latest period" */
export const comparedPeriod = rule(
  `${SAME}?(?:(${YEAR_BACK}|\\d{4}) |latest )?(period|quarter|month|week|time)(?: (?:of |in )?(${YEAR_BACK}|\\d{4}))?|this (time) (last year)|(?:a )?year (?:ago|earlier)`,
  ([yearBefore, name, yearAfter, thisTime, lastYear], context) => {
    const stated = yearBefore ?? yearAfter ?? lastYear;
    if (name && !stated) return name === "period" ? dated("quarter", quarterNamed(context)) : undefined;
    const told = context.antecedents.find(
      ({ unit, aside }) => !aside && (name === "month" || name === "week" ? unit === name : unit === "quarter"),
    );
    const base = name === "quarter" ? quarterInHand(context) : thisTime ? undefined : told?.period;
    if (!base) return stated ? asAside(context.read(stated, { before: "" })) : undefined;
    const start = Number(stated) ? base.start.set({ year: Number(stated) }) : addUnits(base.start, -1, "year");
    return asAside(dated(base.unit, periodAt(base.unit, start)));
  },
);

function asAside(reading: Reading | undefined): Reading | undefined {
  return reading && { ...reading, aside: true };
}

/** The date that lies `amount` from a day, no finer than the amount's own unit unless `unit` says so. */
function displaced(from: DateTime | undefined, amount: Amount, sign: number, unit?: CalendarUnit): Reading | undefined {
  if (Number.isNaN(amount.count)) return undefined;
  if (isClockUnit(amount.unit)) {
    const moment = amount.count < 1e6 ? from?.plus({ [amount.unit]: sign * amount.count }) : undefined;
    return dated("day", periodAt("day", moment?.startOf("day")));
  }
  const years = inYears(amount);
  const [count, step] = years.unit === "year" ? [years.count, "year" as const] : [amount.count, amount.unit];
  const rough = amount.approximate || count % 1 !== 0 || (!unit && step === "year" && count % 10 === 0);
  const grain = unit ?? (step === "year" && count % 100 === 0 ? "decade" : step);
  const period = count < 1e6 ? periodAt(grain, from && addUnits(from, sign * count, step).startOf("day")) : undefined;
  return from && !period ? undefined : modified(dated(grain, period), rough ? "APPROX" : undefined);
}

/** "three days ago", "two years from now" */
export const fromNow = rule(
  "(?:in )?(.+?)(?: or so)? (ago|back|from now|from today|hence)",
  ([words, way], context) => {
    const amount = amountOf(words) ?? amountOf(`1 ${words}`);
    const sign = way === "ago" || way === "back" ? -1 : 1;
    if (!amount) return undefined;
    const { day, moment } = context.publication ?? {};
    const from = isClockUnit(amount.unit) ? (moment ?? day?.set({ hour: 12 })) : day;
    return displaced(from, amount, sign) ?? reference(sign < 0 ? "PAST_REF" : "FUTURE_REF");
  },
);

/** "Dos días después de la votación" counts from the vote, and not from any date in hand. */
const COUNTS_FROM_EVENT = /^of\b/;

/** "two days later", "the day before", "a month earlier" */
export const fromThen = rule(
  "(.+?) (?:(earlier|before|previously|prior|beforehand)|later|after|afterwards?|on)(?: that)?",
  ([words, back], context) => {
    const amount = amountOf(words) ?? amountOf(`1 ${words}`);
    if (!amount) return undefined;
    // Only the length is known of "hours later" and "weeks earlier".
    const isLength = isClockUnit(amount.unit) || Number.isNaN(amount.count) || COUNTS_FROM_EVENT.test(context.after);
    if (isLength) return context.read(words ?? "", { guess: "DURATION", after: "" });
    const unit = isCoarser(amount.unit, "year") ? "year" : amount.unit;
    const compared = back !== undefined && amount.count === 1 && unit !== "day";
    const from =
      antecedentOf(unit, context, back !== undefined)?.start ?? (compared ? context.publication?.day : undefined);
    const reading = displaced(from, amount, back ? -1 : 1) ?? dated(unit, undefined);
    return { ...reading, aside: compared };
  },
);

/** "two days before Christmas", "a week from Friday", "a year ago today" */
export const fromDate = rule("(.+?) (?:(before|ago)|after|from) (.+)", ([words, back, other = ""], context) => {
  const amount = amountOf(words) ?? amountOf(`1 ${words}`);
  const base = amount && !isClockUnit(amount.unit) ? context.read(other) : undefined;
  if (!amount || isClockUnit(amount.unit) || !base?.unit) return undefined;
  const exact = base.unit === "day" && (/^(?:day|week)$/.test(amount.unit) || other === "today");
  if (isCoarser(base.unit, amount.unit)) return dated(amount.unit, undefined);
  return displaced(base.period?.start, amount, back ? -1 : 1, exact ? "day" : undefined);
});

/** A length that the words around it make a date: "three days" before "ago", or "two weeks" after "in" */
export const lengthAsDate = rule("(.+?)( time)?", ([words, time], context) => {
  const ahead =
    /\bin$/.test(context.before) && (time !== undefined || (context.guess === "DATE" && leansFuture(context)));
  const adverb = ahead
    ? "from now"
    : /^(?:ago|later|earlier|from now)\b(?! (?:than|this|that|in|on|of|today)\b)/.exec(context.after)?.[0];
  return adverb && amountOf(words) ? context.read(`${words} ${adverb}`, { before: "", after: "" }) : undefined;
});

import { FixedOffsetZone } from "luxon";
import { pad, periodFrom } from "../calendar.js";
import { type Context, dated, leansFuture, modified, type Reading, rule } from "../rule.js";
import { parseStrictly } from "./chrono.js";
import { PART_OF_DAY, PARTS_OF_DAY, WHICH } from "./lexicon.js";

function at(day: Reading | undefined, time: string): Reading | undefined {
  if (day?.unit !== "day") return undefined;
  const date = day.value.replace(/T.*/, "").replace(/^XXXX-W.*/, "XXXX-XX-XX");
  return { type: "TIME", unit: "day", period: day.period, value: `${date}T${time}` };
}

const NEARBY_CHARACTERS = { sentence: 120, story: 1500 };
/** A day on the other side of the publication date is passed over when the direction is this sure. */
const SURE = 0.8;

/** The day of a time that names none: the nearest that the text gives, or else the day of publication. */
function dayInHand(context: Context, daysFromPublication = 0): Reading {
  const today = context.publication?.day;
  const isOtherWay = (day: Reading): boolean => {
    const ahead = Number(day.period?.start) - Number(today);
    return (ahead > 0 && context.direction.past >= SURE) || (ahead < 0 && context.direction.future >= SURE);
  };
  const last = context.antecedents.find((day) => day.unit === "day" && !day.aside && !isOtherWay(day));
  if (last && last.distance <= NEARBY_CHARACTERS.sentence) return last;
  const next = context.next?.();
  if (next?.unit === "day") return next;
  if (last && last.distance <= NEARBY_CHARACTERS.story) return last;
  return dated("day", periodFrom(today, daysFromPublication, "day"));
}

const EVENING_HOUR = 18;
const PHASE = "(?:(early|mid|late) (?:in the )?)?";
const PHASES: Readonly<Record<string, string>> = { early: "START", mid: "MID", late: "END" };

/** "last night", "this morning", "the next morning", "overnight" */
export const relativePartOfDay = rule(
  `(?:(${WHICH}) )?(${PART_OF_DAY})(?: hours)?( before)?`,
  ([which, part = "", before], context) => {
    const today = context.publication?.day;
    const code = PARTS_OF_DAY[part] ?? "XX";
    if (which === "last") return at(dated("day", periodFrom(today, -1, "day")), code);
    if (which || before) return at(context.read(before ? "previous day" : `${which} day`, { definite: true }), code);
    if (part === "overnight") return at(dated("day", periodFrom(today, leansFuture(context) ? 0 : -1, "day")), code);
    const day = dayInHand(context);
    // The night of the day of publication is still to come, until its evening.
    const isAhead =
      code === "NI" &&
      Number(day.period?.start) === Number(today) &&
      (context.publication?.moment?.hour ?? 0) < EVENING_HOUR;
    return at(isAhead && context.direction.past > 0.5 ? dated("day", periodFrom(today, -1, "day")) : day, code);
  },
);

export const tonight = rule("tonight", (_, context) => context.read("this night"));

/** "Thursday afternoon", "the night of 3 June", "the early hours of Sunday" */
export const partOfNamedDay = rule(
  `(.+?) (?:in the |at )?${PHASE}(${PART_OF_DAY})|(${PART_OF_DAY})(?: hours)? (?:of |on )?(.+)`,
  ([day, phase, part, partFirst, dayLast], context) => {
    const reading = at(context.read(day ?? dayLast ?? ""), PARTS_OF_DAY[part ?? partFirst ?? ""] ?? "XX");
    return modified(reading, PHASES[phase ?? ""]);
  },
);

/** "the night before Tuesday" */
export const nightBefore = rule("night before (.+)", ([words = ""], context) => {
  const day = context.read(words);
  return day?.unit === "day" && day.type === "DATE"
    ? at(dated("day", periodFrom(day.period?.start, -1, "day")), "NI")
    : undefined;
});

/** "14h", "2h30": a time of day or a length, which only the words before it and the model can tell apart */
export const clockOrLength = rule("(\\d\\d?)h(\\d\\d)?", ([hours, minutes], context) => {
  const isClock = /\b(?:at|to|around|until|from)$/.test(context.before);
  const isLength = /\b(?:for|in|during|within|after)$/.test(context.before) || (!isClock && context.guess !== "TIME");
  if (!isLength && Number(hours) <= 24) return context.read(`${hours}:${minutes ?? "00"}`);
  return context.read(`${hours} hours${minutes ? ` ${Number(minutes)} minutes` : ""}`);
});

const NAMED_ZONES: Readonly<Record<string, string>> = {
  eastern: "et",
  central: "ct",
  mountain: "mt",
  pacific: "pt",
  "greenwich mean": "gmt",
};
/** Abbreviations that several zones share. The publisher's own is meant, if it is one of them. */
const SHARED_ZONES: Readonly<Record<string, readonly number[]>> = {
  cst: [480],
  ist: [60, 120],
  bst: [360],
  pst: [480],
  ast: [180],
};

const ZONE = `(?:utc|gmt) ?[+-]\\d\\d?(?::?\\d\\d)?|utc|gmt|(?!sat\\b|oct\\b|sept\\b|at\\b|last\\b|next\\b|past\\b|that\\b)[a-z]{1,3}t|msk|z|(?:${Object.keys(NAMED_ZONES).join("|")})(?: (?:standard|daylight))?(?: time)?|local(?: time)?|[a-z]+(?: [a-z]+)? time`;
const CLOCK =
  "(?:12 )?(?:noon|midday|midnight)|(?:half|(?:a )?quarter|\\d\\d?(?: minutes)?) past \\d\\d?(?: ?[ap]m)?|\\d\\d?(?:[:. ]\\d\\d(?::\\d\\d)?)? ?[ap]m|\\d\\d?[:.h]\\d\\d(?::\\d\\d)?(?: hours| hrs)?|\\d\\d? o'clock|\\d{4}(?= ?(?:gmt|utc|z|hours|hrs|local|[a-z]{1,2}[sd]t)\\b)(?: hours| hrs)?|\\d\\d?(?= (?:in the|at|this|last) (?:morning|afternoon|evening|night)| tonight)";

/** "4:35 p.m. on Sunday", "Tuesday at 14:00 GMT", "noon", "nine in the evening" */
export const clockTime = rule(
  `(?:(.+?) (?:at |around |about )*)??(${CLOCK})(?: ?(${ZONE}))?(?: (?:${CLOCK}) ?(?:${ZONE}))?(?: (?:on |in |at )?(.+))?`,
  ([dayBefore, clock = "", zone, dayAfter], context) => {
    // Words on both sides are a day and a part of it: "Monday at 3 in the afternoon".
    if (dayBefore && dayAfter && !PARTS_OF_DAY[dayAfter.replace(/^the /, "")]) return undefined;
    const words =
      dayBefore && dayAfter ? `${dayBefore} in ${dayAfter}`.replace(/ in (?!the )/, " ") : (dayBefore ?? dayAfter);
    // A midnight that has passed ended the day before.
    const day = words
      ? context.read(words)
      : dayInHand(context, clock.endsWith("midnight") && !leansFuture(context) ? -1 : 0);
    const time = timeOf(clock, /T([A-Z]{2})$/.exec(words ? (day?.value ?? "") : "")?.[1]);
    if (!day || !time) return undefined;
    const stated = zone ?? ZONE_AHEAD.exec(context.after)?.[0];
    const shift = words ? Number(day.value.endsWith("TNI") && time < "06") : daysFromLastClock(time, stated, context);
    const date = shift === 0 ? day : dated("day", periodFrom(day.period?.start, shift, "day"));
    return at(date, time + zoneSuffix(stated, date, context));
  },
);
const ZONE_AHEAD = /^(?:utc|gmt|[ecmp][sd]?t|bst|ces?t)\b/;

/** Midnight lies between "11 pm" and "2 am" in one sentence, and between "6 a.m." and its "(2100 GMT)". */
function daysFromLastClock(time: string, zone: string | undefined, { antecedents: [last] }: Context): number {
  if (!last || last.distance > NEARBY_CHARACTERS.sentence) return 0;
  const hours = Number.parseInt(time, 10) - Number(/T(\d\d)/.exec(last.value)?.[1]);
  return hours < -12 ? 1 : zone && hours > 12 ? -1 : 0;
}

function timeOf(clock: string, partOfDay: string | undefined): string | undefined {
  if (/noon|midday/.test(clock)) return "12:00";
  if (clock.endsWith("midnight")) return "24:00";
  const plain = clock
    .replace(/^(?:a )?(\w+)(?: minutes)? past (\d+)/, (_, minutes: string, hour: string) => {
      return `${hour}:${pad(minutes === "half" ? 30 : minutes === "quarter" ? 15 : Number(minutes))}`;
    })
    .replace(/^(\d\d?)[. h]?(\d\d)\b(?: hours| hrs)?/, "$1:$2")
    .replace(/^(\d\d?)(?: o'clock)?$/, "$1:00");
  const parts = parseStrictly(`at ${plain}`);
  if (!parts?.isCertain("hour")) return undefined;
  const stated = parts.get("hour") ?? 0;
  const full = plain.endsWith("m") ? stated : onFullClock(stated, partOfDay);
  const hour = parts.get("minute") ? full % 24 : full;
  const seconds = /:.*:/.test(plain) ? `:${pad(parts.get("second") ?? 0)}` : "";
  return `${pad(hour)}:${pad(parts.get("minute") ?? 0)}${seconds}`;
}

/** The hours that are after noon in each part of a day. */
const AFTER_NOON: Readonly<Record<string, readonly [number, number]>> = {
  MI: [1, 4],
  AF: [1, 11],
  EV: [1, 12],
  NI: [6, 12],
};

function onFullClock(hour: number, partOfDay = ""): number {
  const [first, last] = AFTER_NOON[partOfDay] ?? [1, 0];
  return hour >= first && hour <= last ? hour + 12 : hour;
}

/** A value states its zone only where that is not the publisher's. */
function zoneSuffix(zone: string | undefined, day: Reading, { publication }: Context): string {
  if (zone === undefined) return "";
  const own = publication?.offset ?? 0;
  const name = Object.entries(NAMED_ZONES).find(([words]) => zone.startsWith(words))?.[1] ?? zone.replace(/^z$/, "utc");
  if (SHARED_ZONES[name]?.includes(own) || / time$|^local/.test(name)) return "";
  // The date tells chrono whether "ET" is on summer time.
  const date = day.period?.start.toISODate() ?? "2001-01-01";
  const parts = parseStrictly(`${date} 12:00 ${name.toUpperCase().replace(" ", "")}`, day.period?.start.toJSDate());
  const offset = parts?.isCertain("timezoneOffset") ? parts.get("timezoneOffset") : null;
  if (offset === null || (publication?.moment && offset === own)) return "";
  return offset === 0 ? "Z" : FixedOffsetZone.instance(offset).formatOffset(0, "short");
}

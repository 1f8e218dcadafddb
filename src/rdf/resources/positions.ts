import { DateTime, FixedOffsetZone } from "luxon";
import { isoText, type Properties, typed } from "../terms.js";

const MINUTE = 60_000;
const WIDEST_OFFSET_MINUTES = 14 * 60;

/** By how many of its year, month and day a value gives. */
const PRECISIONS = [
  { length: { years: 1 }, predicate: "time:inXSDgYear", datatype: "xsd:gYear" },
  { length: { months: 1 }, predicate: "time:inXSDgYearMonth", datatype: "xsd:gYearMonth" },
  { length: { days: 1 }, predicate: "time:inXSDDate", datatype: "xsd:date" },
] as const;

/**
 * OWL-Time's position for an instant that lies from `earliest` to just before `latest`, and no finer than that: a time
 * stamp if it is known to the minute, or else the day, month or year of the TIMEX3 `value`, if that holds the whole range.
 */
export function positionOf(earliest: Date | null, latest: Date | null, value: string | null): Properties {
  if (earliest === null || latest === null) return {};
  const [from, to] = [earliest.getTime(), latest.getTime()];
  if (to - from <= MINUTE) return { "time:inXSDDateTimeStamp": typed(isoText(earliest), "xsd:dateTimeStamp") };

  const [period = ""] = /^\d{4}(?:-\d\d){0,2}/.exec(value ?? "") ?? [];
  const precision = period && PRECISIONS[period.split("-").length - 1];
  if (!precision) return {};
  const start = DateTime.fromISO(period, { zone: "utc" });
  // The period holds the range in each zone from `west` to `east`: in just one, the publisher's, if the range fills it.
  const west = Math.ceil((start.toMillis() - from) / MINUTE);
  const east = Math.floor((start.plus(precision.length).toMillis() - to) / MINUTE);
  const offset = Math.max(west, Math.min(0, east));
  if (!(west <= east && Math.abs(offset) <= WIDEST_OFFSET_MINUTES)) return {};
  const zone = offset === 0 ? "Z" : FixedOffsetZone.instance(offset).formatOffset(0, "short");
  return { [precision.predicate]: typed(period + zone, precision.datatype) };
}

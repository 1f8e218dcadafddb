import { DateTime, FixedOffsetZone } from "luxon";
import type { EventRecord } from "../read/records.js";
import { isoText, type Properties, typed } from "../terms.js";

const MINUTE = 60_000;
/** XML Schema allows no zone beyond this. */
const WIDEST_OFFSET_MINUTES = 14 * 60;

/** By how many of its year, month and day a value gives. */
const PRECISIONS = [
  { length: { years: 1 }, predicate: "time:inXSDgYear", datatype: "xsd:gYear" },
  { length: { months: 1 }, predicate: "time:inXSDgYearMonth", datatype: "xsd:gYearMonth" },
  { length: { days: 1 }, predicate: "time:inXSDDate", datatype: "xsd:date" },
] as const;

/**
 * OWL-Time's position for an instant that lies from `earliest` to just before `latest`, and no finer than that: a time
 * stamp if it is known to the minute, or else the day, month or year that the text names, if that holds the whole range.
 */
export function positionOf(
  earliest: Date | null,
  latest: Date | null,
  { timeValue, utcOffset }: Pick<EventRecord, "timeValue" | "utcOffset">,
): Properties {
  if (earliest === null || latest === null) return {};
  const [from, to] = [earliest.getTime(), latest.getTime()];
  if (to - from <= MINUTE) return { "time:inXSDDateTimeStamp": typed(isoText(earliest), "xsd:dateTimeStamp") };

  const [period = ""] = /^\d{4}(?:-\d\d){0,2}/.exec(timeValue ?? "") ?? [];
  const precision = period && PRECISIONS[period.split("-").length - 1];
  if (!precision || Math.abs(utcOffset) > WIDEST_OFFSET_MINUTES) return {};
  const start = DateTime.fromISO(period, { zone: FixedOffsetZone.instance(utcOffset) });
  if (!(start.toMillis() <= from && to <= start.plus(precision.length).toMillis())) return {};
  const zone = utcOffset === 0 ? "Z" : start.toFormat("ZZ");
  return { [precision.predicate]: typed(period + zone, precision.datatype) };
}

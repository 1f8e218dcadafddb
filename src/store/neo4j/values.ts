import {
  DateTime,
  int,
  isDate,
  isDateTime,
  isDuration,
  isLocalDateTime,
  isLocalTime,
  isNode,
  isPath,
  isRelationship,
  isTime,
  type Record as Neo4jRecord,
} from "neo4j-driver";
import type { Row } from "../store.js";

const DAY_SECONDS = 86_400;

/** The driver would send every number as a float, which `LIMIT` refuses, and a `Date` as an empty map. */
export function toNeo4j(value: unknown): unknown {
  if (typeof value === "number") return Number.isSafeInteger(value) ? int(value) : value;
  if (typeof value !== "object" || value === null) return value ?? null;
  if (value instanceof Date) return utcDateTime(value);
  return Array.isArray(value) ? value.map(toNeo4j) : mapValues(value, toNeo4j);
}

function utcDateTime(date: Date): DateTime<number> {
  const day = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()] as const;
  const time = [
    date.getUTCHours(),
    date.getUTCMinutes(),
    date.getUTCSeconds(),
    date.getUTCMilliseconds() * 1e6,
  ] as const;
  return new DateTime(...day, ...time, 0);
}

export function plainRow(record: Neo4jRecord): Row {
  return mapValues(record.toObject(), plain);
}

function plain(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(plain);
  if (isNode(value) || isRelationship(value)) return plain(value.properties);
  if (isPath(value)) {
    const { start, segments } = value;
    return plain({
      nodes: [start, ...segments.map(({ end }) => end)],
      edges: segments.map((step) => step.relationship),
    });
  }
  if (isDateTime(value) || isLocalDateTime(value) || isDate(value))
    return toDate(value as unknown as Partial<DateTime<number>>);
  if (isDuration(value)) {
    // Milliseconds, with a month as 30 days, as the embedded store gives them.
    const seconds = (Number(value.months) * 30 + Number(value.days)) * DAY_SECONDS + Number(value.seconds);
    return seconds * 1000 + Number(value.nanoseconds) / 1e6;
  }
  return isTime(value) || isLocalTime(value) ? value.toString() : mapValues(value, plain);
}

/** The driver's own conversion reads a value with no zone in the machine's zone. */
function toDate(value: Partial<DateTime<number>>): Date {
  const { year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0, nanosecond = 0 } = value;
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  date.setUTCHours(hour, minute, second - (value.timeZoneOffsetSeconds ?? 0), nanosecond / 1e6);
  return date;
}

function mapValues(object: object, convert: (value: unknown) => unknown): Row {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));
}

const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** Reads an ISO date or time, in UTC unless it has an offset. A bare date is the given edge of its day. */
export function instantOf(text: string, edge: "start" | "end"): Date | undefined {
  const [, day, time = edge === "start" ? "00:00" : "23:59:59.999", offset = "Z"] = INSTANT.exec(text) ?? [];
  const instant = new Date(`${day}T${time}${offset}`);
  // `Date` would take 30 February for a day in March.
  const exists = day !== undefined && !Number.isNaN(instant.getTime()) && new Date(day).toISOString().startsWith(day);
  return exists ? instant : undefined;
}

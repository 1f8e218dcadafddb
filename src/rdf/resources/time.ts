import type { NamedNode } from "n3";
import { isActual } from "../../core/vocabulary.js";
import type { Iris } from "../iris.js";
import type { EventRecord, LinkRecord } from "../read/records.js";
import type { Name, Resource } from "../terms.js";
import { xsdDuration } from "./durations.js";
import { plainTriples } from "./links.js";
import { positionOf } from "./positions.js";

const BETWEEN_INTERVALS: Partial<Record<LinkRecord["relation"], Name>> = {
  before: "time:intervalBefore",
  meets: "time:intervalMeets",
  overlaps: "time:intervalOverlaps",
  starts: "time:intervalStarts",
  finishes: "time:intervalFinishes",
  includes: "time:intervalContains",
  simultaneous: "time:intervalEquals",
};

/** Where only the starts are known, it is the instants that are related. */
const BETWEEN_STARTS: Partial<Record<LinkRecord["relation"], Name>> = {
  starts_before: "time:before",
  starts_with: "el:sameInstantAs",
};

export function timePart(iris: Iris, event: string, part: "time" | "start" | "end"): NamedNode {
  return iris.of("event", `${event}-${part}`);
}

/** The event's interval, then its instants. An event that has not begun has no instants, and no interval unless dated. */
export function timeResources(event: EventRecord, iris: Iris): Resource[] {
  const { id, earliestStart, latestStart, earliestEnd, latestEnd, links } = event;
  const bounds = {
    "el:earliestStart": earliestStart,
    "el:latestStart": latestStart,
    "el:earliestEnd": earliestEnd,
    "el:latestEnd": latestEnd,
  };
  const iri = timePart(iris, id, "time");
  const types = ["time:ProperInterval"] as const;
  if (!isActual(event.factuality))
    return Object.values(bounds).some(Boolean) ? [{ iri, types, properties: bounds }] : [];

  const start: Resource = {
    iri: timePart(iris, id, "start"),
    types: ["time:Instant"],
    properties: {
      ...positionOf(earliestStart, latestStart, event),
      ...plainTriples(
        links,
        ({ relation }) => BETWEEN_STARTS[relation],
        (other) => timePart(iris, other, "start"),
      ),
    },
  };
  const isOver = event.factuality === "happened";
  const end: Resource | undefined =
    isOver && latestEnd !== null
      ? {
          iri: timePart(iris, id, "end"),
          types: ["time:Instant"],
          properties: positionOf(earliestEnd, latestEnd, event),
        }
      : undefined;
  // What has gone on for three days may go on for longer, and "an hour every day" measures only one occasion.
  const isMeasured = event.durationStated && event.durationModifier === null && isOver && event.recurrence === null;
  const properties = {
    "time:hasBeginning": start.iri,
    "time:hasEnd": end?.iri,
    "time:hasXSDDuration": isMeasured ? xsdDuration(event.durationValue) : null,
    ...bounds,
    ...plainTriples(
      links,
      ({ relation }) => BETWEEN_INTERVALS[relation],
      (other) => timePart(iris, other, "time"),
    ),
  };
  return [{ iri, types, properties }, start, ...(end ? [end] : [])];
}

import type { ArticleSpec, EventSpec } from "../../support/analyses.js";

/** A report of an earthquake in its own words, so that it is nobody's copy. */
export function quake(id: string, event: EventSpec = {}, article: Partial<ArticleSpec> = {}): ArticleSpec {
  const { place = "Osaka" } = event;
  return {
    id,
    text: `The ${id} desk says an earthquake shook ${place} that ${id} day.`,
    entities: { [place]: "place" },
    triggers: { earthquake: { type: "Disaster.Earthquake", place, on: "2024-03-04", ...event } },
    ...article,
  };
}

const KINDS = {
  earthquake: "Disaster.Earthquake",
  fire: "Disaster.Fire",
  blackout: "Accident.Outage",
  protest: "Conflict.Demonstrate",
} as const;

/** A report of some events in Osaka, each undated unless it says otherwise. */
export function osaka(
  id: string,
  events: Partial<Record<keyof typeof KINDS, EventSpec>>,
  links: string[] = [],
  article: Partial<ArticleSpec> = {},
): ArticleSpec {
  const names = Object.keys(events) as (keyof typeof KINDS)[];
  return {
    id,
    text: names.map((name) => `The ${name} in Osaka made ${id} news.`).join(" "),
    entities: { Osaka: "place" },
    triggers: Object.fromEntries(names.map((name) => [name, { type: KINDS[name], place: "Osaka", ...events[name] }])),
    links,
    ...article,
  };
}

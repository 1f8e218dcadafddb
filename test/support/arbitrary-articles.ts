import fc from "fast-check";
import { TEMPORAL_RELATIONS } from "../../src/core/relations.js";
import type { ArticleSpec, EventSpec } from "./analyses.js";

// So few words, names and days that random articles merge, copy and contradict each other all the time.
const TRIGGERS = ["quake", "fire", "outage", "strike"];
const ENTITIES = {
  Osaka: "place",
  Japan: "place",
  Norvik: "organization",
  "Ada Okafor": "person",
  Okafor: "person",
  HWU: "organization",
  "Harbour Workers Union": "organization",
} as const;
const NAMES = Object.keys(ENTITIES) as (keyof typeof ENTITIES)[];

export const articleIds: fc.Arbitrary<string> = fc.constantFrom(..."abcdefg");

const maybe = <T>(...values: T[]) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });

const event: fc.Arbitrary<EventSpec> = fc.record({
  type: fc.constant("Disaster.Other"),
  on: maybe("2024-03-03", "2024-03-04", "2024-03-04"),
  place: fc.constantFrom("Osaka", "Osaka", "Japan", undefined),
  agent: maybe("Norvik", "Okafor"),
  factuality: fc.constantFrom("happened", "happened", "happened", "ongoing", "planned", "negated", "generic"),
  with: fc.record({ salience: fc.constantFrom(0.9, 0.9, 0.7, 0.1) }),
});

const link = fc.tuple(
  fc.shuffledSubarray(TRIGGERS, { minLength: 2, maxLength: 2 }),
  fc.constantFrom(...TEMPORAL_RELATIONS, "before", "before", "starts_before", "causes", "prevents"),
  fc.constantFrom("0.6", "0.9", "0.9 denied", "0.8 hedged"),
);

export const articleSpecs: fc.Arbitrary<ArticleSpec> = fc
  .record({
    id: articleIds,
    published: fc.constantFrom("2024-03-04T20:00:00-05:00", "2024-03-05", "2024-03-06T08:00:00Z", undefined),
    names: fc.subarray(NAMES, { minLength: 3 }),
    events: fc.array(event, { minLength: TRIGGERS.length, maxLength: TRIGGERS.length }),
    used: fc.subarray(TRIGGERS, { minLength: 2 }),
    links: fc.array(link, { maxLength: 5 }),
    isWire: fc.boolean(),
    language: fc.constantFrom("en", "en", "en", "es"),
  })
  .map(({ id, published, names, events, used, links, isWire, language }) => ({
    id,
    language,
    published,
    text: [...TRIGGERS, ...NAMES].map((word) => `${word} ${isWire ? "wire" : id} news.`).join(" "),
    entities: Object.fromEntries(names.map((name) => [name, ENTITIES[name]])),
    triggers: Object.fromEntries(used.map((trigger, index) => [trigger, events[index] ?? {}])),
    links: links
      .filter(([ends]) => ends.every((end) => used.includes(end)))
      .map(([[from, to], relation, rest]) => `${from} ${relation} ${to} ${rest}`),
  }));

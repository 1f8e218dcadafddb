import { z } from "zod";
import { CAUSAL_RELATIONS, STANCES } from "../../core/relations.js";
import { DURATION_UNITS, ENTITY_TYPES, FACTUALITIES } from "../../core/vocabulary.js";

export const text = z.string();
export const maybeText = text.nullable();
export const number = z.number();
export const count = z.int();
export const flag = z.boolean();
export const more = flag.describe("The limit cut the answer short.");

export function list<T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> {
  return z.array(item).readonly();
}

const time = z.iso.datetime({ offset: true }).nullable();
export const span = { start: count, end: count };
export const ends = { from: text, to: text };
export const bounds = { earliestStart: time, latestStart: time, earliestEnd: time, latestEnd: time };
export const factuality = z.enum(FACTUALITIES);
export const entityType = z.enum(ENTITY_TYPES);
export const durationUnit = z.enum(DURATION_UNITS);
export const causalRelation = z.enum(CAUSAL_RELATIONS);
export const stance = z.enum(STANCES);

export const article = z
  .object({
    id: text,
    language: text,
    title: maybeText,
    source: maybeText,
    url: maybeText,
    published: maybeText,
    reprintOf: maybeText,
  })
  .meta({ id: "Article" });

export const citation = z.object({ article, quote: text, speaker: maybeText });

export const report = citation
  .extend({
    ...span,
    mention: text,
    text,
    factuality,
    timeText: maybeText,
    timeRejected: maybeText,
    quantities: list(text),
  })
  .meta({ id: "Report", description: "One article's words for an event. `start` and `end` index the article's text." });

const when = z
  .object({
    ...bounds,
    kind: z.enum(["within", "by", "from", "undated"]),
    text,
    until: maybeText,
    words: maybeText,
    disputed: flag,
    utcOffset: count,
  })
  .meta({ id: "When", description: "An earliest bound is inclusive, a latest one exclusive; null is unbounded." });

export const event = z
  .object({
    id: text,
    label: text,
    type: maybeText,
    factuality,
    language: text.describe("That of its label."),
    wasPlanned: flag,
    salience: number,
    confidence: number,
    sources: count.describe("Independent sources: reprints count once."),
    story: maybeText,
    when,
    duration: z.object({ unit: durationUnit, stated: flag, value: maybeText, likely: list(durationUnit) }),
    recurrence: maybeText,
    report,
  })
  .meta({ id: "Event" });

export const eventsById = z.record(text, event).describe("Every event that the answer names, by id.");

export const entity = z
  .object({
    id: text,
    name: text,
    type: entityType,
    aliases: list(text),
    articles: count,
    region: maybeText,
    country: maybeText,
    latitude: number.nullable(),
    longitude: number.nullable(),
    link: maybeText,
  })
  .meta({ id: "Entity" });

export const story = z
  .object({
    id: text,
    label: text,
    language: text,
    articles: count,
    sources: count,
    firstReported: maybeText,
    lastReported: maybeText,
  })
  .meta({ id: "Story" });

const claim = citation.extend({ stance, signal: maybeText, condition: maybeText }).meta({ id: "Claim" });
const support = z.object({ confidence: number, sources: count, claims: list(claim) });
const step = support.extend({ ...ends, relation: causalRelation, hedged: flag }).meta({ id: "Step" });

export const chain = z
  .object({ ...ends, relation: causalRelation, inferred: flag, hedged: flag, confidence: number, steps: list(step) })
  .meta({ id: "Chain" });

export const conflict = z
  .object({
    ...ends,
    kind: z.enum(["disputed", "defeated", "denied"]),
    relation: causalRelation,
    unmerged: flag.describe("Its sides speak of events that look alike and that the graph has not merged."),
    asserted: z.union([step, z.null()]),
    chains: list(chain),
    denied: support,
  })
  .meta({ id: "Conflict" });

export const link = support
  .extend({
    ...ends,
    relation: text,
    status: z.enum(["asserted", "hedged", "disputed", "denied", "rejected"]),
    reason: maybeText,
  })
  .meta({ id: "Link" });

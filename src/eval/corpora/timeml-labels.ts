import { DateTime } from "luxon";
import type { Span } from "../../core/article.js";
import type { PairLabel, WordLabel } from "../../core/heads.js";
import type { EventClass, TimeDirection, TimeType } from "../../core/vocabulary.js";
import type { AnnotatedDocument, CorpusReader, LabelledPair, LabelledWord, OneOf } from "./annotated.js";
import { closePairs, inTextOrder } from "./pairs.js";
import { readSilverTimeml, type TempevalDocument } from "./tempeval.js";
import { tlinkLabels } from "./tempeval-links.js";
import { AS_PLACING, eventLinks } from "./timeml-relations.js";

type IntervalLabel = PairLabel<"interval">;

export const AS_INTERVAL: Readonly<Record<string, IntervalLabel>> = {
  ...AS_PLACING,
  SIMULTANEOUS: "simultaneous",
  VAGUE: "vague",
};

const AS_ANCHOR: Readonly<Record<string, PairLabel<"anchor">>> = {
  ...AS_PLACING,
  SIMULTANEOUS: "within",
  IDENTITY: "within",
  DURING: "within",
  BEGINS: "within",
  ENDS: "within",
  BEGUN_BY: "begins",
  ENDED_BY: "ends",
};

const AS_START: Readonly<Record<string, PairLabel<"start">>> = {
  before: "before",
  includes: "before",
  after: "after",
  within: "after",
};

/** The order of starts that follows from relations between intervals. */
export function startsOf(pairs: readonly LabelledPair<PairLabel<"interval">>[]): LabelledPair<PairLabel<"start">>[] {
  return pairs.flatMap(({ from, to, label }) => {
    const start = AS_START[String(label)];
    return start ? [{ from, to, label: start }] : [];
  });
}

export function asPublication(relation: string): WordLabel<"publication"> {
  const label = AS_INTERVAL[relation] ?? "vague";
  return label === "simultaneous" ? "within" : label;
}

/** The events, times and TLINKs of a TimeML document. */
export function mentionLabels(document: TempevalDocument): AnnotatedDocument {
  const { id, split, text, published, events, times } = document;
  const { tlink, publicationLink } = tlinkLabels(document);
  return {
    id,
    split,
    text,
    published,
    words: {
      trigger: events.map(({ start, end }) => ({ start, end, label: "event" })),
      class: events.map(({ start, end, attributes }) => ({ start, end, label: attributes.class as EventClass })),
      eventive: events.map(({ start, end }) => ({ start, end, label: ["event", "none"] })),
      direction: directionLabels(document),
      publicationLink,
    },
    pairs: { tlink },
    otherWords: { trigger: "none", eventive: ["none", "event"] },
    spans: { time: times.map(({ start, end, attributes }) => ({ start, end, label: attributes.type as TimeType })) },
  };
}

export const readSilver: CorpusReader = (corpora) => readSilverTimeml(corpora).map(mentionLabels);

export function directionLabels({ times, published }: TempevalDocument): LabelledWord<TimeDirection>[] {
  return times.flatMap(({ start, end, attributes }) => {
    const label = directionOf(attributes.value ?? "", published);
    return label ? [{ start, end, label }] : [];
  });
}

/** Compares a value with the publication date spelt the same way. */
function directionOf(value: string, published: string): TimeDirection | undefined {
  const [date] = /^\d{4}(?:-\d\d(?:-\d\d)?|-W\d\d|-Q\d)?/.exec(value) ?? [];
  if (!date) return undefined;
  const format = date.includes("W") ? "kkkk-'W'WW" : date.includes("Q") ? "yyyy-'Q'q" : "yyyy-MM-dd";
  const now = DateTime.fromISO(published).toFormat(format).slice(0, date.length);
  if (date !== now) return date < now ? "past" : "future";
  // A season or a weekend may lie anywhere in its year or week.
  return value === date || value[date.length] === "T" ? "present" : undefined;
}

/** All that a document annotated by people says: its events, times and links. */
export function timemlLabels(document: TempevalDocument): AnnotatedDocument {
  const [mentions, { publication, interval, anchor, sameEvent }] = [mentionLabels(document), linkLabels(document)];
  return {
    ...mentions,
    words: { ...mentions.words, publication },
    pairs: {
      ...mentions.pairs,
      start: startsOf(interval),
      // Sparse links are the evident ones, but dense annotation calls many of their like vague.
      interval: interval.map((pair) => ({ ...pair, label: [pair.label, "vague" as const].flat() })),
      anchor,
      sameEvent,
    },
  };
}

interface LinkLabels {
  readonly publication: LabelledWord<WordLabel<"publication">>[];
  readonly anchor: LabelledPair<PairLabel<"anchor">>[];
  readonly sameEvent: LabelledPair<PairLabel<"sameEvent">>[];
  readonly interval: LabelledPair<IntervalLabel>[];
}

/** What a document's own TLINKs say. They are sparse, but a time is nearly always linked to the event that it dates. */
function linkLabels(document: TempevalDocument): LinkLabels {
  const labels: LinkLabels = { publication: [], anchor: [], sameEvent: [], interval: [] };
  for (const { event: from, other: otherId, relation } of eventLinks(document)) {
    const to = document.spans.get(otherId);
    if (otherId === document.creationTime?.tid && relation in AS_INTERVAL) {
      labels.publication.push({ ...from, label: asPublication(relation) });
    }
    if (!to) continue;
    if (otherId.startsWith("t")) labels.anchor.push({ from, to, label: AS_ANCHOR[relation] ?? "within" });
    else if (relation === "IDENTITY") labels.sameEvent.push(inTextOrder({ from, to, label: "same" }));
    else if (relation in AS_INTERVAL)
      labels.interval.push(inTextOrder({ from, to, label: AS_INTERVAL[relation] ?? "vague" }));
  }
  const unlinked = <L>(
    froms: readonly Span[],
    tos: readonly Span[],
    apart: number,
    label: OneOf<L>,
  ): LabelledPair<L>[] => closePairs(document.text, froms, tos, apart).map((pair) => ({ ...pair, label }));
  // A listed pair comes later and so replaces its default.
  labels.anchor.unshift(...unlinked<PairLabel<"anchor">>(document.events, document.times, 0, "none"));
  if (labels.sameEvent.length > 0) {
    const inChain = new Set(labels.sameEvent.flatMap(({ from, to }) => [from.start, to.start]));
    const pairs = unlinked<"different">(document.events, document.events, 2, "different");
    labels.sameEvent.unshift(
      ...pairs.filter(({ from, to }) => from.start < to.start && !(inChain.has(from.start) && inChain.has(to.start))),
    );
  }
  return labels;
}

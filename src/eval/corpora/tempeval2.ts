import type { PairLabel, WordLabel } from "../../core/heads.js";
import type { Attributes, TimemlSpan } from "../../core/timeml-document.js";
import { EVENT_CLASSES, type Factuality, TIME_TYPES } from "../../core/vocabulary.js";
import type { AnnotatedDocument, CorpusReader, LabelledPair, LabelledWord, OneOf } from "./annotated.js";
import { closePairs, inTextOrder } from "./pairs.js";
import type { TempevalDocument } from "./tempeval.js";
import { readTempeval2Timeml, type Tempeval2Language } from "./tempeval2-files.js";
import { directionLabels, startsOf } from "./timeml-labels.js";
import { eventLinks } from "./timeml-relations.js";

// TempEval-2's relations are coarser than the heads' labels, so most stand for several.

type Placing = "before" | "after" | "includes" | "within";

const AS_PLACINGS: Readonly<Record<string, readonly Placing[]>> = {
  before: ["before"],
  after: ["after"],
  overlap: ["includes", "within"],
  "before-or-overlap": ["before", "includes", "within"],
  "overlap-or-after": ["after", "includes", "within"],
};

const AS_ANCHORS: Readonly<Record<string, readonly PairLabel<"anchor">[]>> = {
  before: ["before", "ends"],
  after: ["after", "begins"],
  overlap: ["within", "includes"],
  "before-or-overlap": ["ends", "before", "within", "includes"],
  "overlap-or-after": ["begins", "after", "within", "includes"],
  started_by: ["begins"],
  ended_by: ["ends"],
};

export function readTempeval2(language: Tempeval2Language): CorpusReader {
  return (corpora) => readTempeval2Timeml(corpora, language).map((document) => tempeval2Labels(document, language));
}

function tempeval2Labels(document: TempevalDocument, language: Tempeval2Language): AnnotatedDocument {
  const { id, split, text, published, events, times } = document;
  const { publication, anchor, tlink, interval } = linkLabels(document);
  return {
    id,
    split,
    text,
    ...(published && { published }),
    words: {
      trigger: labelled(events, () => "event"),
      class: labelled(events, (attributes) => EVENT_CLASSES.find((name) => name === attributes.class)),
      factuality: labelled(events, (attributes) => factualityOf(attributes, language)),
      direction: published ? directionLabels(document) : [],
      publication,
      publicationLink: publication,
    },
    otherWords: { trigger: "none" },
    spans: {
      time: times.map(({ start, end, attributes }) => ({
        start,
        end,
        label: TIME_TYPES.find((type) => type === attributes.type) ?? "DATE",
      })),
    },
    pairs: {
      anchor,
      tlink,
      start: startsOf(interval),
      // Sparse links are the evident ones, but dense annotation calls many of their like vague.
      interval: interval.map((pair) => ({ ...pair, label: [pair.label, "vague" as const].flat() })),
    },
  };
}

function labelled<const L>(
  tags: readonly TimemlSpan[],
  labelOf: (attributes: Attributes) => OneOf<L> | undefined,
): LabelledWord<L>[] {
  return tags.flatMap(({ start, end, attributes }) => {
    const label = labelOf(attributes);
    return label === undefined ? [] : [{ start, end, label }];
  });
}

/** Only a finite verb's form says anything: "said" happened, but "to say" and "says" may be anything. */
function factualityOf(attributes: Attributes, language: Tempeval2Language): OneOf<Factuality> | undefined {
  const { polarity, tense = "NONE", aspect, mood, modality = "" } = attributes;
  if (tense === "NONE" || mood === "SUBJUNCTIVE" || !["", "NONE"].includes(modality)) return undefined;
  const isPast = tense === "PAST" || tense === "IMPERFECT" || (tense === "PRESENT" && aspect === "PERFECTIVE");
  if (polarity === "NEG") return isPast && mood !== "CONDITIONAL" ? "negated" : ["negated", "possible", "generic"];
  if (mood === "CONDITIONAL") return ["possible", "planned"];
  if (tense === "FUTURE") return ["planned", "possible"];
  // The French files mark no mood, and so do not tell "a tué" from "aurait tué".
  if (isPast) return language === "fr" ? ["happened", "ongoing", "possible"] : ["happened", "ongoing"];
  return undefined;
}

interface LinkLabels {
  readonly publication: (LabelledWord<WordLabel<"publication">> & { readonly label: readonly Placing[] })[];
  readonly anchor: LabelledPair<PairLabel<"anchor">>[];
  readonly tlink: LabelledPair<PairLabel<"tlink">>[];
  readonly interval: LabelledPair<PairLabel<"interval">>[];
}

function linkLabels(document: TempevalDocument): LinkLabels {
  const labels: LinkLabels = { publication: [], anchor: [], tlink: [], interval: [] };
  for (const { event: from, other, relation } of eventLinks(document)) {
    const [to, placings, anchors] = [document.spans.get(other), AS_PLACINGS[relation], AS_ANCHORS[relation]];
    if (other === document.creationTime?.tid) {
      if (placings) labels.publication.push({ ...from, label: placings });
    } else if (to && other.startsWith("t")) {
      labels.anchor.push({ from, to, label: anchors ?? ["none", "within", "includes"] });
      if (relation === "overlap") labels.tlink.push({ from, to, label: ["within", "includes", "simultaneous"] });
    } else if (to && (relation === "before" || relation === "after")) {
      const pair = inTextOrder({ from, to, label: relation });
      labels.interval.push(pair);
      labels.tlink.push({ ...pair, label: [pair.label, "none" as const].flat() });
    } else if (to && relation === "overlap") {
      labels.interval.push({ ...inTextOrder({ from, to, label: "" }), label: ["simultaneous", "includes", "within"] });
    }
  }
  // A time is linked to the events that govern it. Of a time without a link, nothing is known.
  const linked = [...new Set(labels.anchor.map(({ to }) => to))];
  const others = closePairs(document.text, document.events, linked, 0);
  // A listed pair comes later and so replaces its default.
  labels.anchor.unshift(...others.map((pair) => ({ ...pair, label: "none" as const })));
  return labels;
}

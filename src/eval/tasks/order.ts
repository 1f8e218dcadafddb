import type { Analysis } from "../../core/analysis.js";
import type { PairLabel } from "../../core/heads.js";
import { type AllenRelation, Timeline, toMsBounds } from "../../temporal/index.js";
import type { LabelledPair } from "../corpora/annotated.js";
import { readTimebankTimeml, type TempevalDocument } from "../corpora/tempeval.js";
import { densePairs, discoursePairs, type Layer, matresPairs } from "../corpora/timebank-order.js";
import { percent, Tally } from "../score.js";
import { eventId, inSplit, type Task, type TaskContext } from "../task.js";
import { platinumDocuments } from "./platinum.js";

// Order is read from the analysis after reasoning, given the gold events. What it leaves open is vague.

type Reader = (analysis: Analysis) => (first: string, second: string) => string;

const AS_INTERVAL: Partial<Record<AllenRelation, PairLabel<"interval">>> = {
  before: "before",
  meets: "before",
  after: "after",
  met_by: "after",
  includes: "includes",
  during: "within",
  simultaneous: "simultaneous",
};

const startOrder: Reader = ({ order = [], temporal }) => {
  const before = new Set(order.map((pair) => pair.join()));
  const equal = temporal.filter(({ relation }) => relation === "starts_with" || relation === "simultaneous");
  return (first, second) => {
    if (before.has(`${first},${second}`)) return "before";
    if (before.has(`${second},${first}`)) return "after";
    return equal.some(({ from, to }) => from === first && to === second) ? "equal" : "vague";
  };
};

const intervalOrder: Reader = ({ events, temporal }) => {
  const timeline = new Timeline();
  for (const { id, time } of events) timeline.addInterval(id, toMsBounds(time));
  for (const link of temporal) if (timeline.has(link.from) && timeline.has(link.to)) timeline.propose(link);
  return (first, second) => {
    const [label, ...others] = new Set(timeline.relation(first, second).map((relation) => AS_INTERVAL[relation]));
    return label && others.length === 0 ? label : "vague";
  };
};

function orderTask(
  documents: (context: TaskContext) => TempevalDocument[],
  layer: (corpora: string) => Layer<LabelledPair<string>>,
  reader: Reader,
): Task {
  return async (context) => {
    const pairsOf = layer(context.corpora);
    const tally = new Tally();
    let [right, all] = [0, 0];
    for (const document of documents(context)) {
      const pairs = pairsOf(document);
      if (pairs.length === 0) continue;
      const relationOf = reader(await context.analyze(document, document.events));
      for (const { from, to, label } of pairs) {
        const found = relationOf(eventId(from), eventId(to));
        tally.addLabel(found === "vague" ? undefined : found, label === "vague" ? undefined : label);
        right += Number(found === label);
        all++;
      }
    }
    return { ...tally.figures("order"), "accuracy with vague as a class": percent(right, all) };
  };
}

const heldOutTimebank = (context: TaskContext): TempevalDocument[] =>
  inSplit(readTimebankTimeml(context.corpora), context);

export const matres: Task = orderTask(platinumDocuments, matresPairs, startOrder);
export const timebankDense: Task = orderTask(heldOutTimebank, densePairs, intervalOrder);
export const tddiscourse: Task = orderTask(heldOutTimebank, discoursePairs, intervalOrder);

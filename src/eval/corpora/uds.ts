import { join } from "node:path";
import { parse } from "csv-parse/sync";
import type { PairLabel } from "../../core/heads.js";
import { DURATION_UNITS, type DurationUnit, type Factuality } from "../../core/vocabulary.js";
import type { LabelledPair, LabelledWord, OneOf } from "./annotated.js";
import { spanOf, type Tree, type TreeWord } from "./conllu.js";
import { textAt } from "./corpus-files.js";
import { childrenOf } from "./tree-heads.js";

type Row = Readonly<Record<string, string>>;

/** Of a slider's 100 steps. */
const CLEAR_START_GAP = 10;
/** Confidence runs from 0 to 4. */
const CONFIDENT = 3;

/** The crowd's judgements, by the name of the sentence ("en-ud-dev.conllu 780") of the row's first predicate. */
export interface Judgements {
  readonly time: ReadonlyMap<string, readonly Row[]>;
  readonly happened: ReadonlyMap<string, readonly Row[]>;
}

function grouped<K, V>(entries: readonly (readonly [K, V])[]): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const [key, value] of entries) groups.set(key, [...(groups.get(key) ?? []), value]);
  return groups;
}

function readRows(path: string, key: string): Map<string, Row[]> {
  const rows = parse<Row>(textAt(path), { columns: true, delimiter: "\t", quote: false });
  return grouped(rows.map((row) => [row[key] ?? "", row]));
}

export function readJudgements(corpora: string): Judgements {
  return {
    time: readRows(join(corpora, "uds-time/UDS_T_v1.0/time_eng_ud_v1.2_2015_10_30.tsv"), "Sentence1.ID"),
    happened: readRows(join(corpora, "uds-it-happened/it-happened_eng_ud1.2_07092017.tsv"), "Sentence.ID"),
  };
}

function clearOrder(rows: readonly Row[]): "before" | "after" | undefined {
  const gaps = rows.map((row) => Number(row["Pred2.Beg"]) - Number(row["Pred1.Beg"]));
  if (rows.every((row) => Number(row["Relation.Confidence"]) < CONFIDENT)) return undefined;
  if (gaps.every((gap) => gap >= CLEAR_START_GAP)) return "before";
  return gaps.every((gap) => gap <= -CLEAR_START_GAP) ? "after" : undefined;
}

/** The durations and clearly ordered starts in one document, whose trees are given by sentence name. */
export function timeLabels(
  trees: ReadonlyMap<string, Tree>,
  { time }: Judgements,
): { duration: LabelledWord<DurationUnit>[]; start: LabelledPair<PairLabel<"start">>[] } {
  const rows = [...trees.keys()].flatMap((name) => time.get(name) ?? []);
  const wordOf = (row: Row, side: 1 | 2): TreeWord | undefined => {
    const word = trees.get(row[`Sentence${side}.ID`] ?? "")?.[Number(row[`Pred${side}.Token`])];
    // The judgements count into an older release, in which a few sentences were tokenised otherwise.
    return word?.lemma === row[`Pred${side}.Lemma`] ? word : undefined;
  };
  const votes = rows.flatMap((row) =>
    ([1, 2] as const).flatMap((side) => {
      const word = wordOf(row, side);
      const unit = DURATION_UNITS[Number(row[`Pred${side}.Duration`])];
      return word && unit ? [[word, unit] as const] : [];
    }),
  );
  const pairs = grouped(rows.map((row) => [`${row["Event1.ID"]} ${row["Event2.ID"]}`, row]));
  return {
    duration: [...grouped(votes)].map(([word, units]) => ({ ...spanOf(word), label: [...new Set(units)] })),
    start: [...pairs.values()].flatMap((pair) => {
      const [from, to] = ([1, 2] as const).map((side) => pair[0] && wordOf(pair[0], side));
      const label = clearOrder(pair);
      return from && to && label && from.start < to.start ? [{ from: spanOf(from), to: spanOf(to), label }] : [];
    }),
  };
}

function factualityOf(tree: Tree, word: TreeWord, happened: boolean): OneOf<Factuality> | undefined {
  const children = childrenOf(tree, word);
  const has = (relation: string, lemma: RegExp): boolean =>
    children.some((child) => child.relation === relation && lemma.test(child.lemma));
  const isNegated = children.some((child) => child.relation === "neg");
  // Annotators who say that a negated event happened mean that its negation holds.
  if (happened) return isNegated ? undefined : ["happened", "ongoing", "generic"];
  if (has("mark", /^(?:if|unless|whether)$/) || has("aux", /^(?:may|might)$/)) {
    return isNegated ? ["possible", "negated"] : "possible";
  }
  if (isNegated) return "negated";
  return has("aux", /^(?:will|shall)$/) ? "planned" : ["possible", "planned", "negated", "generic"];
}

/** The factuality of the predicates on which the annotators agree with confidence. */
export function factualityLabels(trees: ReadonlyMap<string, Tree>, judgements: Judgements): LabelledWord<Factuality>[] {
  return [...trees].flatMap(([name, tree]) => {
    const kept = (judgements.happened.get(name) ?? []).filter((row) => row.Keep === "True");
    return [...grouped(kept.map((row) => [Number(row["Pred.Token"]) - 1, row]))].flatMap(([index, rows]) => {
      const word = tree[index];
      const answer = rows[0]?.Happened;
      const confidence = rows.reduce((sum, row) => sum + Number(row.Confidence), 0) / rows.length;
      const isAgreed = rows.every((row) => row.Happened === answer && row["Pred.Lemma"] === word?.lemma);
      const label = word && isAgreed && confidence >= CONFIDENT && factualityOf(tree, word, answer === "true");
      return word && label ? [{ ...spanOf(word), label }] : [];
    });
  });
}

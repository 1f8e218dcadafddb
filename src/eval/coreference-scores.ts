import { munkres } from "munkres";
import { groupBy } from "../core/group-by.js";
import { tally } from "../graph/collections.js";
import { type Figures, percent } from "./score.js";

/** One mention's cluster on each side; `undefined` where that side does not have the mention. */
export type Assignment = readonly [wanted: string | undefined, predicted: string | undefined];

interface Overlap {
  readonly clusters: readonly [wanted: string, predicted: string];
  readonly shared: number;
}

/** MUC, B-cubed, entity-based CEAF, their mean (the CoNLL score) and pairwise figures, with singletons counted. */
export function scoreCoreference(mentions: readonly Assignment[]): Figures {
  const sizes = [sizesOf(mentions, 0), sizesOf(mentions, 1)] as const;
  const overlaps = [...groupBy(mentions, (pair) => JSON.stringify(pair)).values()].flatMap((same): Overlap[] => {
    const [[wanted, predicted]] = same;
    return wanted === undefined || predicted === undefined
      ? []
      : [{ clusters: [wanted, predicted], shared: same.length }];
  });
  const sizeOf = ({ clusters }: Overlap, side: 0 | 1): number => sizes[side].get(clusters[side]) ?? 0;
  const share = (right: number, side: 0 | 1, worth: (size: number) => number): number =>
    right / (sum([...sizes[side].values()], worth) || 1);
  const f1 = (measure: (side: 0 | 1) => number): number =>
    (2 * measure(0) * measure(1)) / (measure(0) + measure(1) || 1);

  const links = (size: number): number => size - 1;
  const pairs = (size: number): number => (size * (size - 1)) / 2;
  const aligned = bestAlignment(overlaps, (each) => (2 * each.shared) / (sizeOf(each, 0) + sizeOf(each, 1)));
  const rightLinks = sum(overlaps, ({ shared }) => links(shared));
  const rightPairs = sum(overlaps, ({ shared }) => pairs(shared));
  const purity = (side: 0 | 1): number => sum(overlaps, (each) => each.shared ** 2 / sizeOf(each, side));
  const muc = f1((side) => share(rightLinks, side, links));
  const bCubed = f1((side) => share(purity(side), side, (size) => size));
  const ceaf = f1((side) => share(aligned, side, () => 1));
  return {
    "MUC F1": percent(muc, 1),
    "B-cubed F1": percent(bCubed, 1),
    "CEAF-e F1": percent(ceaf, 1),
    "CoNLL F1": percent(muc + bCubed + ceaf, 3),
    "pairwise precision": percent(share(rightPairs, 1, pairs), 1),
    "pairwise recall": percent(share(rightPairs, 0, pairs), 1),
  };
}

function sizesOf(mentions: readonly Assignment[], side: 0 | 1): Map<string, number> {
  return new Map(
    tally(mentions.flatMap(({ [side]: cluster }) => (cluster === undefined ? [] : [[cluster, 1] as const]))),
  );
}

/** The highest total similarity of a one-to-one pairing of the clusters. */
function bestAlignment(overlaps: readonly Overlap[], similarity: (overlap: Overlap) => number): number {
  const indexOn = (side: 0 | 1): Map<string, number> =>
    new Map([...new Set(overlaps.map(({ clusters }) => clusters[side]))].map((cluster, index) => [cluster, index]));
  const [rows, columns] = [indexOn(0), indexOn(1)];
  const costs = Array.from(rows, () => new Float64Array(columns.size));
  for (const each of overlaps)
    costs[rows.get(each.clusters[0]) ?? 0]?.set([-similarity(each)], columns.get(each.clusters[1]));
  return -sum(munkres(costs), ([row, column]) => costs[row]?.[column] ?? 0);
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

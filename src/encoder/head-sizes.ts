import { PAIR_HEADS, SPAN_HEADS, WORD_HEADS } from "../core/heads.js";
import { tagCount } from "../core/span-tags.js";

/** Each head's number of outputs, in the order in which they lie in a row of probabilities. */
export type HeadSizes = Readonly<Record<string, number>>;

export const WORD_HEAD_SIZES: HeadSizes = Object.fromEntries([
  ...Object.entries(WORD_HEADS).map(([head, labels]) => [head, labels.length]),
  ...Object.entries(SPAN_HEADS).map(([head, types]) => [head, tagCount(types.length)]),
]);

export const PAIR_HEAD_SIZES: HeadSizes = Object.fromEntries(
  Object.entries(PAIR_HEADS).map(([head, labels]) => [head, labels.length]),
);

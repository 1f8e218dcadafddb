import { readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "../core/errors.js";
import { PACKAGE_ROOT } from "../core/package-root.js";
import { type HeadSizes, PAIR_HEAD_SIZES, WORD_HEAD_SIZES } from "./head-sizes.js";

export const SHIPPED_MODELS: string = join(PACKAGE_ROOT, "models");
/** The English one. */
export const SHIPPED_MODEL: string = join(SHIPPED_MODELS, "en");

/** A model folder's `model.json`. */
export interface ModelCard {
  readonly id: string;
  /** The codes of the languages that it reads. In the file they are `language`: one code, or a list. */
  readonly languages: readonly string[];
  /** The pretrained model that it was tuned from. */
  readonly base: string;
  readonly wordHeads: HeadSizes;
  readonly pairHeads: HeadSizes;
}

export function readModelCard(directory: string): ModelCard {
  let card: Omit<ModelCard, "languages"> & { readonly language?: unknown };
  try {
    card = JSON.parse(readFileSync(join(directory, "model.json"), "utf8"));
  } catch (error) {
    throw new UsageError(`${directory} is not a model folder: ${messageOf(error)}`, { cause: error });
  }
  if (JSON.stringify([card.wordHeads, card.pairHeads]) !== JSON.stringify([WORD_HEAD_SIZES, PAIR_HEAD_SIZES])) {
    throw new UsageError(`${directory} holds a model with other heads than this release reads; train it again.`);
  }
  const languages = [card.language].flat();
  if (languages.length === 0 || !languages.every(isCode)) {
    throw new UsageError(`The "language" in ${directory}'s model.json must be a code such as "en", or a list of them.`);
  }
  return { ...card, languages };
}

function isCode(language: unknown): language is string {
  return typeof language === "string" && /^[a-z]{2,3}$/.test(language);
}

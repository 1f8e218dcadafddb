import type { Analysis } from "../core/analysis.js";
import type { Span } from "../core/article.js";
import type { Model } from "../encoder/model.js";
import type { AnalyzeOptions } from "../extract/analyze.js";
import type { Split } from "./corpora/annotated.js";
import type { Figures } from "./score.js";

export interface TaskContext {
  readonly corpora: string;
  readonly split: Exclude<Split, "train">;
  /** The model that reads a language, by default English. The multilingual one tries a language that none claims. */
  modelFor(language?: string): Promise<Model>;
  /** The shipped pipeline, with that model. Given events are named by `eventId`. */
  analyze(
    document: { id: string; text: string; published?: string; language?: string },
    events?: readonly Span[],
    options?: AnalyzeOptions,
  ): Promise<Analysis>;
}

export type Task = (context: TaskContext) => Promise<Figures>;

export function eventId({ start }: Span): string {
  return `e${start}`;
}

export function inSplit<D extends { readonly split: Split }>(documents: readonly D[], { split }: TaskContext): D[] {
  return documents.filter((document) => document.split === split);
}

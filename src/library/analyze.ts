import type { InputError } from "../core/errors.js";
import type { ReadOptions } from "../feeds/index.js";
import { analyseAll } from "../pipeline/analyse.js";
import { type AnalyserOptions, AnalyserPool } from "../pipeline/analysers/pool.js";
import type { AnalysedArticle } from "../pipeline/graph/index.js";
import { readInputs, type Sources } from "../pipeline/sources.js";

export interface AnalyzeOptions extends ReadOptions {
  /** Adds `order` to each analysis. */
  readonly allPairs?: boolean;
}

/** Analyses articles with no store. Each input gives its analysis or its failure, in order. */
export async function* analyze(
  sources: Sources,
  options: AnalyzeOptions & AnalyserOptions = {},
): AsyncGenerator<AnalysedArticle | InputError> {
  const pool = new AnalyserPool(options);
  pool.warm();
  try {
    yield* analyseAll(readInputs(sources, options), pool, options.allPairs);
  } finally {
    await pool.close();
  }
}

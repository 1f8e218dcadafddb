import type { Article } from "../core/article.js";
import { Models } from "../encoder/routing.js";
import type { AnalyserOptions } from "./analysers/pool.js";
import type { GraphWriter, StoredArticle } from "./graph/index.js";
import { analyseAndWrite, type Pipeline } from "./ingest.js";
import { type IngestReport, type ReportOptions, Tally } from "./report.js";

export interface ReanalyzeOptions extends ReportOptions {
  /** Also the articles that their language's present model has analysed already. */
  readonly all?: boolean;
}

export type Selection = ReanalyzeOptions & Pick<AnalyserOptions, "model">;

/**
 * The stored articles to analyse again, a page at a time; the rest are counted. Each must go back under its old
 * `learned`, so that an edit or a removal made in the meantime stands.
 */
export async function* outdatedArticles(
  graph: GraphWriter,
  { all, model }: Selection,
  tally: Tally,
): AsyncGenerator<StoredArticle[]> {
  const current = new Models(model).ids();
  for await (const page of graph.storedArticles()) {
    // Where no model reads the language, a new analysis would be empty, and would wipe out one by a user's own model.
    const outdated = page.filter(
      ({ article: { language }, analysis }) =>
        current.has(language) && (all || analysis.model !== current.get(language)),
    );
    for (let left = page.length - outdated.length; left > 0; left--) tally.count({ status: "unchanged" });
    if (outdated.length > 0) yield outdated;
  }
}

/** Analyses the stored articles again, from their stored text. */
export async function reanalyze(pipeline: Pipeline, options: Selection): Promise<IngestReport> {
  const tally = new Tally(options);
  const learned = new WeakMap<Article, Date>();

  async function* articles(): AsyncGenerator<Article> {
    for await (const page of outdatedArticles(pipeline.graph, options, tally)) {
      for (const stored of page) {
        learned.set(stored.article, stored.learned);
        yield stored.article;
      }
    }
  }

  for await (const outcomes of analyseAndWrite(articles(), pipeline, false, learned)) {
    for (const outcome of outcomes) tally.count(outcome);
  }
  return tally.report;
}

import type { Article } from "../core/article.js";
import { modelId } from "../encoder/model.js";
import { analyseAndWrite, type Pipeline } from "./ingest.js";
import { type IngestReport, type ReportOptions, Tally } from "./report.js";

export interface ReanalyzeOptions extends ReportOptions {
  /** Also the articles that the present model has analysed already. */
  readonly all?: boolean;
}

/** Analyses the stored articles again, from their stored text. */
export async function reanalyze(
  pipeline: Pipeline,
  modelFolder: string | undefined,
  options: ReanalyzeOptions,
): Promise<IngestReport> {
  const current = modelId(modelFolder);
  const tally = new Tally(options);
  // Each goes back under its old date, so that an edit made in the meantime is not overwritten.
  const learned = new WeakMap<Article, Date>();

  async function* outdated(): AsyncGenerator<Article> {
    for await (const page of pipeline.graph.storedArticles()) {
      for (const { article, analysis, learned: date } of page) {
        learned.set(article, date);
        if (options.all || analysis.model !== current) yield article;
        else tally.count({ status: "unchanged" });
      }
    }
  }

  for await (const outcomes of analyseAndWrite(outdated(), pipeline, false, learned)) {
    for (const outcome of outcomes) tally.count(outcome);
  }
  return tally.report;
}

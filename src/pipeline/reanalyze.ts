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
  const current = await modelId(modelFolder);
  const tally = new Tally(options);

  async function* outdated(): AsyncGenerator<Article> {
    for await (const page of pipeline.graph.storedArticles()) {
      for (const { article, analysis } of page) {
        if (options.all || analysis.model !== current) yield article;
        else tally.count({ status: "unchanged" });
      }
    }
  }

  for await (const outcomes of analyseAndWrite(outdated(), pipeline, false)) {
    for (const outcome of outcomes) tally.count(outcome);
  }
  return tally.report;
}

import type { Analysis, EventMention } from "../core/analysis.js";
import { type ArticleRecord, type ArticleVersion, decodeVersion, versionId } from "../graph/versions.js";
import { nodesById } from "../pipeline/graph/tables.js";
import type { Store } from "../store/store.js";
import type { Report } from "./types.js";

/** The current analysis of each article, which holds its text and more detail than the graph does. */
export async function analysesOf(store: Store, articles: readonly string[]): Promise<Map<string, Analysis>> {
  const records = await nodesById<ArticleRecord>(store, "ArticleRecord", articles, ["versions"]);
  const current = [...records.values()].map(({ id, versions }) => versionId(id, versions));
  const versions = await nodesById<ArticleVersion>(store, "ArticleVersion", current);
  return new Map([...versions.values()].map((version) => [version.article, decodeVersion(version).analysis]));
}

/** Each report with its event as the analysis has it. */
export async function asAnalysed(
  store: Store,
  reports: readonly Report[],
): Promise<{ report: Report; found: EventMention }[]> {
  const analyses = await analysesOf(
    store,
    reports.map(({ article }) => article.id),
  );
  return reports.flatMap((report) => {
    const found = analyses
      .get(report.article.id)
      ?.events.find(({ start, end }) => start === report.start && end === report.end);
    return found ? [{ report, found }] : [];
  });
}

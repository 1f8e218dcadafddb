import type { IngestReport, ReportOptions } from "../pipeline/report.js";
import { fail, plural, warn } from "./output.js";
import { articleProgress } from "./progress.js";

/** Shows progress, and each failure as it happens. */
export function reporting(verb: string): ReportOptions {
  const progress = articleProgress(verb);
  return {
    onError: fail,
    onProgress: ({ added, changed, unchanged, failed, removed }) =>
      progress(added + changed + unchanged + failed + removed),
  };
}

export function warnOfLanguages(unsupported: IngestReport["unsupported"]): void {
  for (const [language, count] of Object.entries(unsupported)) {
    warn(`no model reads the language "${language}": ${plural(count, "article")} kept without events.`);
  }
}

export function summaryOf({ added, changed, unchanged, failed, removed, queued }: IngestReport): string {
  const counts = [`${added} added`, `${changed} changed`, `${unchanged} unchanged`, `${failed} failed`];
  if (removed > 0) counts.push(`${removed} left out as removed`);
  if (queued > 0) counts.unshift(`${queued} queued`);
  return counts.join(", ");
}

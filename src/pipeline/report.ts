import type { InputError } from "../core/errors.js";
import type { ArticleStatus } from "./graph/index.js";

/** What became of an article that did not fail. */
export interface Outcome {
  readonly status: ArticleStatus | "queued";
  /** Its language, if it was stored without an analysis because no model reads that. */
  readonly unsupported?: string;
}

export interface IngestReport {
  added: number;
  changed: number;
  unchanged: number;
  failed: number;
  /** Left out because they were removed from the graph. */
  removed: number;
  /** Handed to the workers, and not yet heard of. */
  queued: number;
  /** Of those added or changed, how many in each language that no model reads. They are stored, with no events. */
  readonly unsupported: Record<string, number>;
  /** The first thousand failures. */
  readonly errors: InputError[];
}

export interface ReportOptions {
  /** Called with the counts so far, each time that they change. */
  readonly onProgress?: (report: Readonly<IngestReport>) => void;
  readonly onError?: (error: InputError) => void;
}

const ERRORS_KEPT = 1000;

/** Counts outcomes into a report, and tells the caller as it goes. */
export class Tally {
  readonly report: IngestReport = {
    added: 0,
    changed: 0,
    unchanged: 0,
    failed: 0,
    removed: 0,
    queued: 0,
    unsupported: {},
    errors: [],
  };

  constructor(private readonly options: ReportOptions) {}

  count(outcome: Outcome | InputError): void {
    const { report } = this;
    if (outcome instanceof Error) {
      if (report.failed++ < ERRORS_KEPT) report.errors.push(outcome);
      this.options.onError?.(outcome);
    } else {
      report[outcome.status]++;
      const language = outcome.unsupported;
      if (language !== undefined) report.unsupported[language] = (report.unsupported[language] ?? 0) + 1;
    }
    this.options.onProgress?.(report);
  }

  /** Counts the end of an article that was counted as queued. */
  countQueued(outcome: Outcome | InputError): void {
    this.report.queued--;
    this.count(outcome);
  }
}

import type { InputError } from "../core/errors.js";
import type { ReadOptions } from "../feeds/index.js";
import { analyseAll } from "../pipeline/analyse.js";
import { type AnalyserOptions, AnalyserPool } from "../pipeline/analysers/pool.js";
import { FeedRegistry } from "../pipeline/feed-registry.js";
import {
  type AnalysedArticle,
  type CheckReport,
  GraphWriter,
  graphAsOf,
  type Progress,
  type RebuildReport,
  type Removal,
} from "../pipeline/graph/index.js";
import { ingest, type Pipeline } from "../pipeline/ingest.js";
import type { ReanalyzeOptions } from "../pipeline/reanalyze.js";
import type { IngestReport, ReportOptions } from "../pipeline/report.js";
import { readInputs, type Sources } from "../pipeline/sources.js";
import type { WatchOptions } from "../pipeline/watch.js";
import { openStore, type StoreOptions } from "../store/index.js";
import type { Parameters, QueryLimits, QueryResult, Store } from "../store/store.js";
import type { AnalyzeOptions } from "./analyze.js";
import { DEFAULT_DB } from "./defaults.js";

export interface OpenOptions extends AnalyserOptions, StoreOptions {
  /** A folder for the embedded store, or a `neo4j://` or `bolt://` URL. By default, `./eventloom-data`. */
  readonly db?: string;
}

export type IngestOptions = ReadOptions & ReportOptions;

/** A knowledge graph, and the analysers that feed it. */
export class Eventloom implements Pipeline {
  /** The graph's writer, which also takes corrections: `merge`, `split`, `reject` and `undo`. */
  readonly graph: GraphWriter;
  readonly feeds: FeedRegistry;
  readonly pool: AnalyserPool;

  private constructor(
    readonly store: Store,
    private readonly options: OpenOptions,
  ) {
    this.graph = new GraphWriter(store);
    this.feeds = new FeedRegistry(store);
    this.pool = new AnalyserPool(options);
  }

  static async open(options: OpenOptions = {}): Promise<Eventloom> {
    const { db = DEFAULT_DB } = options;
    return new Eventloom(await openStore(db, options), { ...options, db });
  }

  /** Puts articles into the graph. A bad input is counted in the report, and the rest go on. */
  ingest(sources: Sources, options: IngestOptions = {}): Promise<IngestReport> {
    return ingest(readInputs(sources, this.outsideStore(options)), this, { ...options, explicit: true });
  }

  /** Polls the registered feeds, each when it is due, until `signal` aborts. */
  async watch(options: WatchOptions): Promise<void> {
    const { watchFeeds } = await import("../pipeline/watch.js");
    return watchFeeds(this.feeds, this, options);
  }

  /** Analyses without storing. Each input gives its analysis or its failure, in order. */
  analyze(sources: Sources, options: AnalyzeOptions = {}): AsyncIterable<AnalysedArticle | InputError> {
    return analyseAll(readInputs(sources, this.outsideStore(options)), this.pool, options.allPairs);
  }

  /** Runs read-only Cypher. */
  query(cypher: string, parameters?: Parameters, limits?: QueryLimits): Promise<QueryResult> {
    return this.store.query(cypher, parameters, limits);
  }

  /** Takes articles, by id or URL, out of the graph, with everything that rested on them alone. */
  remove(articles: string | readonly string[]): Promise<Removal> {
    return this.graph.remove([articles].flat());
  }

  /** Derives the whole graph again from the stored analyses. */
  rebuild(onProgress?: Progress): Promise<RebuildReport> {
    return this.graph.rebuild(onProgress);
  }

  /** Analyses again the articles that another model analysed. */
  async reanalyze(options: ReanalyzeOptions = {}): Promise<IngestReport> {
    const { reanalyze } = await import("../pipeline/reanalyze.js");
    return reanalyze(this, this.options.model, options);
  }

  /** Checks the graph's invariants, and that it equals a rebuild. Changes nothing. */
  check(onProgress?: Progress): Promise<CheckReport> {
    return this.graph.check(onProgress);
  }

  /** A temporary graph of what had been published by then. Closing it deletes it. */
  async asOf(date: Date): Promise<Eventloom> {
    return new Eventloom(await graphAsOf(this.store, date), this.options);
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.close(), this.store.close()]);
  }

  /** A folder that is read may hold the store itself. */
  private outsideStore(options: ReadOptions): ReadOptions {
    return { ...options, ignore: [this.options.db ?? DEFAULT_DB, ...(options.ignore ?? [])] };
  }
}

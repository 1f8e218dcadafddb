import type { Analysis } from "../../core/analysis.js";
import type { Article } from "../../core/article.js";
import type { Store } from "../../store/store.js";

export type ArticleStatus = "added" | "changed" | "unchanged" | "removed";
export interface AnalysedArticle {
  readonly article: Article;
  readonly analysis: Analysis;
}
export interface PutOptions {
  readonly explicit: boolean;
}
export interface StoredArticle extends AnalysedArticle {
  readonly learned: Date;
}
export interface Removal {
  readonly removed: string[];
  readonly unknown: string[];
}
export interface CheckReport {
  readonly articles: number;
  readonly problemCount: number;
  readonly problems: string[];
}
export interface CorrectionRecord {
  readonly id: string;
  readonly kind: string;
  readonly made: Date;
}
export type Progress = (articles: number) => void;
export interface ResolvedId {
  readonly label: string;
  readonly id: string;
}
export interface EventChange {
  readonly change: "added" | "corrected" | "withdrawn" | "reported";
  readonly event: string;
  readonly label: string;
  readonly article: string;
  readonly quote: string;
  readonly date: Date;
  readonly detail?: string;
}
export interface GraphChanges {
  readonly events: EventChange[];
  readonly removedArticles: { id: string; removed: Date }[];
}

export declare class GraphWriter {
  constructor(store: Store);
  classify(articles: readonly Article[], options: PutOptions): Promise<ArticleStatus[]>;
  put(items: readonly AnalysedArticle[], options: PutOptions): Promise<ArticleStatus[]>;
  remove(idsOrUrls: readonly string[]): Promise<Removal>;
  rebuild(onProgress?: Progress): Promise<{ articles: number; repaired: number }>;
  check(onProgress?: Progress): Promise<CheckReport>;
  storedArticles(): AsyncGenerator<StoredArticle[]>;
  merge(ids: readonly string[]): Promise<CorrectionRecord>;
  split(id: string, parts: readonly string[]): Promise<CorrectionRecord>;
  reject(target: { event: string } | { from: string; relation: string; to: string }): Promise<CorrectionRecord>;
  undo(correctionId: string): Promise<void>;
  corrections(): Promise<CorrectionRecord[]>;
}
export declare function copyGraph(from: Store, to: Store, onProgress?: Progress): Promise<{ articles: number }>;
export declare function resolveId(store: Store, id: string): Promise<ResolvedId | undefined>;
export declare function graphAsOf(store: Store, date: Date): Promise<Store>;
export declare function changesSince(store: Store, date: Date, by?: "learned" | "published"): Promise<GraphChanges>;

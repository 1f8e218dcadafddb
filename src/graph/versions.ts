import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Analysis } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import { idOf } from "../core/article-id.js";
import { EventloomError, messageOf } from "../core/errors.js";
import { type AnalysedArticle, parseDate } from "./reading.js";

/** `removed`: it has a tombstone, and stays out. */
export type ArticleStatus = "added" | "changed" | "unchanged" | "removed";

/** An `ArticleRecord` node. */
export type ArticleRecord = {
  readonly id: string;
  readonly url: string | null;
  readonly versions: number;
  readonly digest: string | null;
  readonly updated: Date | null;
  readonly partial: boolean;
  readonly learned: Date | null;
  readonly seen: Date | null;
  readonly removed: Date | null;
};

/** An `ArticleVersion` node. */
export type ArticleVersion = {
  readonly id: string;
  readonly article: string;
  readonly learned: Date;
  readonly model: string | null;
  readonly metadata: string;
  readonly text: string;
  readonly encoding: string;
  readonly analysis: string;
};

const ENCODING = "json+deflate+base64";

export function versionId(article: string, number: number): string {
  return `${number}:${article}`;
}

export function versionIds({ id, versions }: ArticleRecord): string[] {
  return Array.from({ length: versions }, (_, index) => versionId(id, index + 1));
}

/** Leaves out `updated`, which some feeds move on every poll. */
export function digestOf({ text, url, source, title, published, language, partial, events }: Article): string {
  const given = events?.map(({ id, start, end }) => [id, start, end]);
  return idOf(text, JSON.stringify([url, source, title, published, language, partial ?? false, given]));
}

/** What storing `article` would do. `learned` is when it was fetched, if that was before now. */
export function statusOf(
  article: Article,
  record: ArticleRecord | undefined,
  explicit: boolean,
  learned?: Date,
): ArticleStatus {
  if (!record) return "added";
  if (record.removed) return explicit && !(learned && learned < record.removed) ? "added" : "removed";
  if (digestOf(article) === record.digest) return "unchanged";
  if (record.partial !== (article.partial ?? false)) return record.partial ? "changed" : "unchanged";
  const updated = parseDate(article.updated ?? article.published)?.toMillis();
  const newer = record.updated && updated !== undefined ? updated - record.updated.getTime() : 0;
  if (newer !== 0) return newer > 0 ? "changed" : "unchanged";
  // With a date of its own, an update outranks a version that has none.
  if (!record.updated && article.updated !== undefined) return "changed";
  return learned && record.seen && learned < record.seen ? "unchanged" : "changed";
}

export function encodeVersion({ article, analysis }: AnalysedArticle, number: number, learned: Date): ArticleVersion {
  const { text, ...metadata } = article;
  return {
    id: versionId(article.id, number),
    article: article.id,
    learned,
    model: analysis.model,
    metadata: JSON.stringify(metadata),
    text,
    encoding: ENCODING,
    analysis: deflateRawSync(analysisJson(analysis), { level: 3 }).toString("base64"),
  };
}

export function decodeVersion({ id, metadata, text, encoding, analysis }: ArticleVersion): AnalysedArticle {
  try {
    if (encoding !== ENCODING) throw new Error(`its encoding is "${encoding}"`);
    return {
      article: { ...JSON.parse(metadata), text },
      analysis: { ...JSON.parse(inflateRawSync(Buffer.from(analysis, "base64")).toString()), text },
    };
  } catch (cause) {
    throw new EventloomError(`The stored article version "${id}" cannot be read: ${messageOf(cause)}.`, { cause });
  }
}

export function isSameAnalysis(a: Analysis, b: Analysis): boolean {
  return analysisJson(a) === analysisJson(b);
}

/** When the public could first read this version. An edit with no date of its own counts from when it was learned. */
export function publicDate({
  id,
  article,
  metadata,
  learned,
}: Pick<ArticleVersion, "id" | "article" | "learned" | "metadata">): Date {
  const { updated, published } = JSON.parse(metadata) as Partial<Article>;
  return parseDate(updated ?? (id === versionId(article, 1) ? published : undefined))?.toJSDate() ?? learned;
}

function analysisJson({ text: _text, order: _order, ...stored }: Analysis): string {
  return JSON.stringify(stored);
}

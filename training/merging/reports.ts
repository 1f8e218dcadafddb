import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Span } from "../../src/core/article.js";
import type { Model } from "../../src/encoder/model.js";
import { eventId } from "../../src/eval/task.js";
import { analyze } from "../../src/extract/analyze.js";
import { distinctBy } from "../../src/graph/collections.js";
import { Rulings } from "../../src/graph/corrections.js";
import { Inbox } from "../../src/graph/engine/inbox.js";
import { Bodies } from "../../src/graph/engine/outboxes.js";
import { proposalsOf } from "../../src/graph/merging/blocks.js";
import type { Profile } from "../../src/graph/merging/profile.js";
import { type AnalysedArticle, read } from "../../src/graph/reading.js";
import { viewOf } from "../../src/graph/view.js";

export interface LabelledText {
  readonly id: string;
  readonly text: string;
  /** A topic holds one story, or several that resemble each other. */
  readonly topic: string;
  readonly story: string;
  readonly events: readonly (Span & { readonly cluster: string })[];
}

export interface LabelledArticle extends AnalysedArticle {
  readonly topic: string;
  readonly story: string;
  /** The event of each mention, by the mention's id in the analysis. */
  readonly eventOf: ReadonlyMap<string, string>;
}

export interface LabelledReport {
  /** Absent if it is never merged. */
  readonly profile: Profile | undefined;
  readonly id: string;
  readonly story: string;
  /** The event of each of its mentions. */
  readonly events: readonly (string | undefined)[];
}

/** Analyses texts with their events given, once for each name and model. */
export async function analyseLabelled(
  name: string,
  texts: readonly LabelledText[],
  model: Model,
): Promise<LabelledArticle[]> {
  const cache = `training/work/${name}-${model.id}.json`;
  const stored: AnalysedArticle[] = existsSync(cache) ? JSON.parse(readFileSync(cache, "utf8")) : [];
  const known = new Map(stored.map(({ analysis }) => [`${analysis.id} ${analysis.text}`, analysis]));
  const articles: LabelledArticle[] = [];
  for (const { id, text, topic, story, events } of texts) {
    const given = distinctBy(events, eventId);
    const spans = given.map(({ start, end }) => ({ id: eventId({ start, end }), start, end }));
    const article = { id, text, language: "en", events: spans };
    const analysis = known.get(`${id} ${text}`) ?? (await analyze(article, model));
    articles.push({
      article,
      analysis,
      topic,
      story,
      eventOf: new Map(given.map((each) => [eventId(each), each.cluster])),
    });
  }
  mkdirSync("training/work", { recursive: true });
  writeFileSync(cache, JSON.stringify(articles.map(({ article, analysis }) => ({ article, analysis }))));
  return articles;
}

export function reportsOf(labelled: LabelledArticle): LabelledReport[] {
  const noMail = new Inbox(new Map(), new Map(), new Bodies(async () => new Map()));
  const view = viewOf(read(labelled, new Rulings([])), noMail);
  const profiles = new Map(proposalsOf(view).map(({ profile }) => [profile.report, profile]));
  return view.reports.map(({ id, mentions }) => ({
    id,
    profile: profiles.get(id),
    story: labelled.story,
    events: mentions.map(({ event }) => labelled.eventOf.get(event.id)),
  }));
}

/** Each two of the items, once. */
export function pairsAmong<T>(items: readonly T[]): (readonly [T, T])[] {
  return items.flatMap((b, at) => items.slice(0, at).map((a) => [a, b] as const));
}

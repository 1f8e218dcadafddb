import { DateTime } from "luxon";
import type { Analysis, EventMention } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import { groupBy } from "../core/group-by.js";
import { type Pin, pinKey, type Rulings } from "./corrections.js";
import { contentId } from "./ids.js";
import { withNoteworthyLinks } from "./noteworthy.js";

export interface AnalysedArticle {
  readonly article: Article;
  readonly analysis: Analysis;
}

export interface Mention {
  readonly id: string;
  readonly event: EventMention;
  readonly pins: readonly Pin[];
}

/** One article's mentions of one event. It has the id and the order of the first. */
export interface Report {
  readonly id: string;
  readonly order: string;
  readonly mentions: readonly [Mention, ...Mention[]];
}

/** An analysed article, with the graph's ids for its mentions and the corrections applied. */
export interface Reading extends AnalysedArticle {
  readonly rulings: Rulings;
  readonly published: number | null;
  readonly utcOffset: number | null;
  readonly order: string;
  readonly reports: readonly Report[];
  /** By the id in the analysis. */
  readonly mentions: ReadonlyMap<string, Mention & { readonly report: Report }>;
}

/** Reads an article's date in its own UTC offset, or in UTC where it has none. */
export function parseDate(date: string | undefined): DateTime<true> | undefined {
  const parsed = date === undefined ? undefined : DateTime.fromISO(date, { zone: "utc", setZone: true });
  return parsed?.isValid ? parsed : undefined;
}

export function read({ article, analysis }: AnalysedArticle, rulings: Rulings): Reading {
  const published = parseDate(article.published);
  const order = `${published?.toUTC().toISO() ?? "undated"} ${article.id}`;
  const reports = groupMentions(analysis, identifyMentions(article, analysis, rulings)).map((mentions) => ({
    id: mentions[0].id,
    order: `${order} ${String(mentions[0].event.start).padStart(8, "0")} ${mentions[0].id}`,
    mentions,
  }));
  return {
    article,
    analysis: withNoteworthyLinks(analysis, article),
    rulings,
    published: published?.toMillis() ?? null,
    utcOffset: published?.offset ?? null,
    order,
    reports,
    mentions: new Map(
      reports.flatMap((report) => report.mentions.map((mention) => [mention.event.id, { ...mention, report }])),
    ),
  };
}

/** The id of the article that has this order. */
export function articleAt(order: string): string {
  return order.slice(order.indexOf(" ") + 1);
}

/** The order of the article that holds the report with this order. */
export function articleOrderOf(reportOrder: string): string {
  return reportOrder.replace(/ \d+ \w+$/, "");
}

/** Names each mention as the nth use of its first word, which neither a new model nor an edit elsewhere changes. */
function identifyMentions(article: Article, analysis: Analysis, rulings: Rulings): Mention[] {
  const words = analysis.text.matchAll(/[\p{L}\p{N}]+/gu);
  const uses = new Map<string, number>();
  const ids = new Set<string>();
  let word = { end: 0, name: "" };
  return analysis.events
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((event) => {
      while (word.end <= event.start) {
        const match = words.next().value;
        if (!match) break;
        uses.set(match[0], (uses.get(match[0]) ?? 0) + 1);
        word = { end: match.index + match[0].length, name: `${match[0]} ${uses.get(match[0])}` };
      }
      const plain = contentId("Mention", article.id, word.name);
      const id = ids.has(plain) ? contentId("Mention", article.id, word.name, event.id) : plain;
      ids.add(id);
      return { id, event, pins: rulings.pinsOf(id) };
    })
    .filter(({ pins }) => !pins.some((pin) => pin.kind === "reject-event"));
}

function groupMentions(analysis: Analysis, mentions: readonly Mention[]): [Mention, ...Mention[]][] {
  const chains = new Map<string, string>();
  for (const { id, sameAs } of analysis.events)
    chains.set(id, sameAs === undefined ? id : (chains.get(sameAs) ?? sameAs));
  const splitsOf = ({ pins }: Mention): string[] => pins.filter((pin) => pin.kind === "split-event").map(pinKey);
  return [...groupBy(mentions, (mention) => `${chains.get(mention.event.id)} ${splitsOf(mention)}`).values()];
}

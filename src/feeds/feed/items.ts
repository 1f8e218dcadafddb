import { DomUtils } from "htmlparser2";
import { canonicalUrl, idOfUrl } from "../../core/article-id.js";
import type { InputError } from "../../core/errors.js";
import type { Origin } from "../document.js";
import { articleText, blocksOf, gist } from "../html/blocks.js";
import { CUT_SHORT } from "../html/boilerplate.js";
import { isHomePage } from "../html/metadata.js";
import { oneLine, parseHtml } from "../html/tree.js";
import { attempt } from "../reading.js";
import { type Entry, type Feed, parseEntries } from "./parse.js";

/** A feed's item, with clean text and a canonical link. */
export interface Item extends Pick<Entry, "guid" | "published" | "updated" | "language" | "source" | "title"> {
  readonly where: string;
  readonly url: string | undefined;
  /** Whether its link is the site's or the feed's home page, and so says nothing about the item. */
  readonly linksHome: boolean;
  readonly text: string;
  readonly isSummary: boolean;
}

export interface FeedItems {
  readonly title: string | undefined;
  readonly items: readonly (Item | InputError)[];
}

/** A description this long is the article itself. */
const LONGEST_SUMMARY = 1500;

/** Feeds often put HTML where they promise plain text, and the reverse, so the text itself decides. */
function asHtml(value: string): string {
  const hasTags = /<\/[a-z][\w:]*>|<(?:br|p|hr|img|div)\b[^<>]*>/i.test(value);
  return hasTags ? value : value.replaceAll("<", "&lt;").replace(/\n\s*\n|(?<=[.!?"”])[ \t\r]*\n/g, "<p>");
}

function plainLine(value: string | undefined, where: string): string | undefined {
  return oneLine(DomUtils.textContent(parseHtml(asHtml(value ?? ""), where).children)).slice(0, 1000) || undefined;
}

function proseOf(
  value: string | undefined,
  title: string | undefined,
  where: string,
): { text: string; isCut: boolean } {
  const root = parseHtml(asHtml(value ?? ""), where);
  const isCut = CUT_SHORT.test(DomUtils.textContent(root.children).trimEnd().slice(-60));
  const text = articleText(blocksOf(root), title);
  const ending = text.slice(-60);
  return {
    text: text.slice(0, -60) + ending.replace(/ (?:Continue reading|Read [Mm]ore)\W{0,5}$/, ""),
    isCut: isCut || CUT_SHORT.test(ending),
  };
}

function toItem(entry: Entry, feed: Feed, base: string | undefined, where: string): Item {
  const title = plainLine(entry.title, where);
  const content = proseOf(entry.content, title, where);
  const summary = proseOf(entry.summary, title, where);
  // Some feeds repeat their summary as their content.
  const hasContent = content.text !== "" && !gist(summary.text).includes(gist(content.text));
  const { text, isCut } = hasContent ? content : summary;
  const url = entry.link && canonicalUrl(entry.link, canonicalUrl(entry.base ?? "", base) ?? base);
  return {
    guid: entry.guid,
    published: entry.published,
    updated: entry.updated,
    where,
    url,
    linksHome: url !== undefined && (isHomePage(url) || idOfUrl(url) === idOfUrl(feed.home ?? "")),
    title,
    source: plainLine(entry.source ?? feed.title, where),
    language: entry.language ?? feed.language,
    text: text || (title ?? ""),
    isSummary: isCut || (!hasContent && text.length < LONGEST_SUMMARY),
  };
}

export function itemsOf(text: string, origin: Origin): FeedItems {
  const feed = parseEntries(text, origin.where);
  const location = canonicalUrl(origin.url ?? "") ?? canonicalUrl(feed.home ?? "");
  const base = canonicalUrl(feed.base ?? "", location) ?? location;
  const items = feed.entries.map((entry, index) => {
    const where = `${origin.where}, item ${index + 1}`;
    return attempt(where, () => toItem(entry, feed, base, where));
  });
  return { title: plainLine(feed.title, origin.where), items };
}

import {
  type AnyFeed,
  type AtomFeed,
  type JsonFeed,
  MalformedError,
  ParseError,
  parseFeed,
  type RssFeed,
} from "feedsmith";
import { InputError, messageOf } from "../../core/errors.js";

/** An item of any kind of feed, as its publisher wrote it. Its texts may be HTML. */
export interface Entry {
  readonly guid: string | undefined;
  readonly link: string | undefined;
  /** What a relative link is resolved against. */
  readonly base?: string;
  readonly title: string | undefined;
  readonly content: string | undefined;
  readonly summary: string | undefined;
  readonly published: readonly (string | undefined)[];
  readonly updated: string | undefined;
  readonly language: string | undefined;
  /** The outlet, where the feed gathers several. */
  readonly source?: string;
}

export interface Feed {
  readonly title: string | undefined;
  /** The page that the feed is about. */
  readonly home: string | undefined;
  readonly base?: string;
  readonly language: string | undefined;
  readonly entries: readonly Entry[];
}

function pageLink(links: readonly AtomFeed.Link<string>[] | undefined): string | undefined {
  const pages = links?.filter(({ rel }) => rel === undefined || rel === "alternate") ?? [];
  return (pages.find(({ type }) => type?.includes("html")) ?? pages[0])?.href;
}

function fromRss(item: RssFeed.Item<string>): Entry {
  const permalink = item.guid?.isPermaLink !== false && /^https?:/.test(item.guid?.value ?? "");
  return {
    guid: item.guid?.value,
    link:
      item.feedburner?.origLink ??
      item.link ??
      pageLink(item.atom?.links) ??
      (permalink ? item.guid?.value : undefined),
    base: item.xml?.base,
    title: item.title ?? item.dc?.titles?.[0],
    content: item.content?.encoded,
    summary: item.description ?? item.dc?.descriptions?.[0] ?? item.itunes?.summary,
    published: [item.pubDate, item.dc?.dates?.[0], item.atom?.published],
    updated: item.atom?.updated,
    language: item.dc?.languages?.[0] ?? item.xml?.lang,
    source: item.source?.title,
  };
}

function fromAtom(entry: AtomFeed.Entry<string>): Entry {
  const isText = /^(?:text|x?html)|xhtml/.test(entry.content?.type ?? "text");
  return {
    guid: entry.id,
    link: entry.feedburner?.origLink ?? pageLink(entry.links),
    base: entry.xml?.base,
    title: entry.title?.value,
    content: isText ? entry.content?.value : undefined,
    summary: entry.summary?.value ?? entry.media?.groups?.[0]?.description?.value,
    published: [entry.published, entry.dc?.dates?.[0]],
    updated: entry.updated,
    language: entry.xml?.lang,
    source: entry.source?.title?.value,
  };
}

function fromJson(item: JsonFeed.Item<string>): Entry {
  return {
    guid: item.id,
    link: item.url,
    title: item.title,
    content: item.content_html ?? item.content_text,
    summary: item.summary,
    published: [item.date_published],
    updated: item.date_modified,
    language: item.language,
  };
}

function unified({ format, feed }: AnyFeed): Feed {
  if (format === "json") {
    return {
      title: feed.title,
      home: feed.home_page_url,
      language: feed.language,
      entries: (feed.items ?? []).map(fromJson),
    };
  }
  const shared = { base: feed.xml?.base, language: feed.xml?.lang ?? feed.dc?.languages?.[0] };
  if (format === "atom") {
    return {
      ...shared,
      title: feed.title?.value,
      home: pageLink(feed.links),
      entries: (feed.entries ?? []).map(fromAtom),
    };
  }
  const language = (format === "rss" ? feed.language : undefined) ?? shared.language;
  return { ...shared, language, title: feed.title, home: feed.link, entries: (feed.items ?? []).map(fromRss) };
}

function reasonFor(error: unknown, text: string): string {
  if (error instanceof MalformedError) {
    return `the feed is malformed or cut short (${messageOf(error.cause ?? error)
      .replace(/\p{Cc}+/gu, " ")
      .slice(0, 200)}).`;
  }
  if (error instanceof ParseError) return "the feed has no title and no items.";
  if (/<(?:!doctype html|html|body|form)[\s>]/i.test(text))
    return "not a feed but a web page, such as a sign-in or error page.";
  return "not a feed: it is neither RSS, Atom nor JSON Feed.";
}

/** Reads RSS, Atom or JSON Feed. */
export function parseEntries(text: string, where: string): Feed {
  try {
    return unified(parseFeed(text));
  } catch (error) {
    throw new InputError(where, reasonFor(error, text), { cause: error });
  }
}

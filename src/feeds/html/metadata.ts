import { DomUtils } from "htmlparser2";
import { canonicalUrl } from "../../core/article-id.js";
import { type HtmlElement, type HtmlRoot, oneLine } from "./tree.js";

export interface PageMetadata {
  readonly url: string | undefined;
  readonly title: string | undefined;
  readonly source: string | undefined;
  readonly language: string | undefined;
  /** As written, the most trustworthy first. */
  readonly published: readonly string[];
  readonly updated: readonly string[];
  readonly hasPasswordField: boolean;
}

const PUBLISHED =
  "article:published_time article:published datepublished og:published_time published_at parsely-pub-date article:publicationdate pubdate publishdate publish-date publish_date dc.date.issued dcterms.issued dcterms.created dc.date sailthru.date citation_publication_date date".split(
    " ",
  );
const UPDATED = "article:modified_time article:modified datemodified og:updated_time dcterms.modified".split(" ");

type LinkedData = Readonly<Record<string, unknown>>;

function isRecord(value: unknown): value is LinkedData {
  return typeof value === "object" && value !== null;
}

function stringOf(value: unknown): string | undefined {
  return typeof value === "string" ? oneLine(value) || undefined : undefined;
}

function linkedDataIn(script: HtmlElement): LinkedData[] {
  try {
    const top = [JSON.parse(DomUtils.textContent(script).replace(/\p{Cc}/gu, " "))].flat().filter(isRecord);
    return [...top, ...top.flatMap((node) => node["@graph"] ?? node.mainEntity).filter(isRecord)];
  } catch {
    // Broken JSON-LD is common, and the meta tags usually say the same.
    return [];
  }
}

/** The first value of each meta tag and microdata property. Later ones belong to teasers for other articles. */
function namedValues(elements: readonly HtmlElement[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const { name: tag, attribs } of elements) {
    const value = stringOf(attribs.content ?? attribs.datetime);
    if (value === undefined) continue;
    const names = `${attribs.itemprop ?? ""} ${tag === "meta" ? `${attribs.property ?? ""} ${attribs.name ?? ""}` : ""}`;
    for (const name of names.toLowerCase().split(/\s+/)) if (!values.has(name)) values.set(name, value);
  }
  return values;
}

function siteOf(url: string): string {
  return new URL(url).hostname.replace(/^(?:www|m|mobile|amp)\./, "");
}

/** A fetched page may not claim another site's address, and no article's address is a home page. */
function addressOf(claims: readonly (string | undefined)[], fetchedFrom: string | undefined): string | undefined {
  const own = canonicalUrl(fetchedFrom ?? "");
  const believable = claims
    .flatMap((claim) => (claim ? (canonicalUrl(claim, own) ?? []) : []))
    .find((claim) => !isHomePage(claim) && (own === undefined || siteOf(claim) === siteOf(own)));
  return believable ?? own;
}

export function isHomePage(url: string): boolean {
  return url === `${new URL(url).origin}/`;
}

function isOutsideArticle(element: HtmlElement): boolean {
  const { parent } = element;
  if (/^(?:aside|nav|footer)$/.test(element.name)) return true;
  return parent !== null && DomUtils.isTag(parent) && isOutsideArticle(parent);
}

/** `<time>` also marks today's date in a masthead and the dates of teasers, so only the article's own counts. */
function timeInArticle(elements: readonly HtmlElement[]): string | undefined {
  const scope = elements.find(({ name }) => name === "article") ?? elements.find(({ name }) => name === "main");
  const candidates = scope
    ? DomUtils.findAll(() => true, scope.children)
    : elements.slice(elements.findIndex(({ name }) => name === "h1") + 1);
  const time = candidates.find((element) => element.name === "time" && !isOutsideArticle(element));
  return time && stringOf(time.attribs.datetime ?? DomUtils.textContent(time));
}

/** The headline without the site's name, which `<title>` adds after a bar or a dash. */
function headlineOf(titles: readonly (string | undefined)[], h1: string | undefined): string | undefined {
  const title = titles.find((candidate) => candidate !== undefined);
  if (title === undefined || (h1 !== undefined && h1.length > title.length / 3 && title.includes(h1))) return h1;
  return title.replace(/ \| [^|]+$/, "").slice(0, 1000);
}

export function metadataOf(root: HtmlRoot, fetchedFrom: string | undefined): PageMetadata {
  const elements = DomUtils.findAll(() => true, root.children);
  const first = (tag: string): HtmlElement | undefined => elements.find(({ name }) => name === tag);
  const textOf = (tag: string): string | undefined => stringOf(DomUtils.textContent(first(tag) ?? []));
  const values = namedValues(elements);
  const nodes = elements.filter(({ attribs }) => attribs.type === "application/ld+json").flatMap(linkedDataIn);
  const data =
    nodes.find((node) => /Article|Posting|Report/.test(String(node["@type"]))) ??
    nodes.find((node) => /WebPage/.test(String(node["@type"]))) ??
    {};
  const canonical = elements.find(({ name, attribs }) => name === "link" && attribs.rel?.toLowerCase() === "canonical");
  const url = addressOf([canonical?.attribs.href, values.get("og:url")], fetchedFrom);
  const dates = (linked: unknown, names: readonly string[]): string[] => {
    const all = [stringOf(linked), ...names.map((name) => values.get(name))].filter((date) => date !== undefined);
    // A date that has the publisher's offset says which day it was there.
    const hasOffset = (date: string): number => Number(/:\d\d(?:\.\d+)? ?[+-](?!00:?00)\d\d:?\d\d$/.test(date));
    return all.sort((a, b) => hasOffset(b) - hasOffset(a));
  };
  const dateInUrl = /\/((?:19|20)\d\d[/-](?:\d\d|[a-z]{3})[/-]\d\d)\//.exec(url ?? "")?.[1];
  const siteName = values.get("og:site_name") ?? stringOf(isRecord(data.publisher) ? data.publisher.name : undefined);
  return {
    url,
    title: headlineOf([values.get("og:title"), stringOf(data.headline), textOf("title")], textOf("h1")),
    source: siteName !== undefined && canonicalUrl(siteName) === undefined ? siteName : url && siteOf(url),
    language: stringOf(first("html")?.attribs.lang ?? data.inLanguage) ?? values.get("og:locale"),
    published: [...dates(data.datePublished, PUBLISHED), timeInArticle(elements), dateInUrl].filter(
      (date) => date !== undefined,
    ),
    updated: dates(data.dateModified, UPDATED),
    hasPasswordField: elements.some(({ attribs }) => attribs.type?.toLowerCase() === "password"),
  };
}

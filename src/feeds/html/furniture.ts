import { DomUtils } from "htmlparser2";
import type { HtmlElement, HtmlNode, HtmlRoot } from "./tree.js";

// Furniture is what stands around and inside an article without being part of it.

const NEVER_PROSE = new Set(
  "script style noscript template svg title meta link iframe object video audio canvas button select textarea label figcaption caption".split(
    " ",
  ),
);
const FURNITURE_TAGS = new Set("nav aside footer figure dialog form address".split(" "));
const FURNITURE_ROLES = /^(?:navigation|complementary|contentinfo|dialog|alertdialog|search|menu)$/;
const FURNITURE_NAMES =
  /(?:^|[^a-z])(?:captions?|credits?|byline|authors?|bio|timestamp|related|recommended|recirc\w*|read-?more|more-?on|most-?(?:read|popular)|trending|share|sharing|sharedaddy|social|newsletter|signup|subscribe|promo|ads?|advert\w*|sponsored|comments?|cookies?|consent|gdpr|breadcrumbs?|tags|pull-?quote|gallery|slideshow|video|feedflare|twitter-tweet|instagram-media|copyright)(?![a-z])/;
const UNSEEN_NAMES = /\b(?:sr-only|visually-?hidden|screen-reader-text|off-screen)\b/;

/** Taking out such an element would leave a hole in a sentence. */
function isInsideSentence({ name, prev, next }: HtmlElement): boolean {
  const hasWords = (node: HtmlNode | null): boolean =>
    node !== null && DomUtils.isText(node) && /\p{L}/u.test(node.data);
  return /^(?:a|span|b|i|em|strong|cite|time)$/.test(name) && (hasWords(prev) || hasWords(next));
}

function isHidden({ attribs }: HtmlElement): boolean {
  return "hidden" in attribs || attribs["aria-hidden"] === "true" || /display:\s*none/.test(attribs.style ?? "");
}

function looksLikeFurniture(element: HtmlElement): boolean {
  const { id = "", role = "", itemprop = "", class: classes = "" } = element.attribs;
  if (FURNITURE_TAGS.has(element.name) || FURNITURE_ROLES.test(role) || isHidden(element)) return true;
  const names = `${id} ${classes} ${itemprop}`.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase();
  return UNSEEN_NAMES.test(names) || (FURNITURE_NAMES.test(names) && !isInsideSentence(element));
}

function isNeverProse(element: HtmlElement): boolean {
  return NEVER_PROSE.has(element.name) || (element.name === "pre" && DomUtils.existsOne(isCode, element.children));
}

function isCode(element: HtmlElement): boolean {
  return element.name === "code";
}

/** Records how much text outside links each node holds. */
function measure(node: HtmlRoot | HtmlNode, sizes: Map<HtmlRoot | HtmlNode, number>): number {
  let size = DomUtils.isText(node) ? node.data.trim().length : 0;
  if (DomUtils.hasChildren(node) && !(DomUtils.isTag(node) && (node.name === "a" || isNeverProse(node)))) {
    for (const child of node.children) size += measure(child, sizes);
  }
  sizes.set(node, size);
  return size;
}

const NEVER_WRAPPERS = /^(?:nav|aside|footer|figure|dialog)$/;
const CERTAIN_NAMES =
  /(?:^|\s)(?:[a-z]+[-_])?(?:comments|caption|byline|related|cookie|consent)(?:[-_](?:area|list|section|banner|notice|text|links))?(?:\s|$)/i;

/** Sites give the article's own wrapper such names as `has-comments` and `author-12`, or put all of it in a form. */
function wrapsArticle(element: HtmlElement, share: number): boolean {
  if (NEVER_WRAPPERS.test(element.name)) return false;
  if (/^(?:html|body|main)$/.test(element.name)) return true;
  const holds = (test: (inner: HtmlElement) => boolean): boolean =>
    test(element) || DomUtils.existsOne(test, element.children);
  if (holds(({ attribs }) => attribs.itemprop === "articleBody")) return true;
  if (share > 0.1 && holds(({ name }) => name === "h1" || name === "main")) return true;
  const names = `${element.attribs.id ?? ""} ${element.attribs.class ?? ""}`.replace(/\b(?:has|with|no)[-_]\S+/g, "");
  return share > 0.5 && !CERTAIN_NAMES.test(names);
}

/** Takes scripts, navigation, captions, bylines, advertisements and the like out of the tree. */
export function removeFurniture(root: HtmlRoot): void {
  const sizes = new Map<HtmlRoot | HtmlNode, number>();
  const total = measure(root, sizes) || 1;
  const isFurniture = (element: HtmlElement): boolean =>
    isNeverProse(element) || (looksLikeFurniture(element) && !wrapsArticle(element, (sizes.get(element) ?? 0) / total));
  const prune = (parent: HtmlRoot | HtmlElement): void => {
    parent.children = parent.children.filter(
      (node) => DomUtils.isText(node) || (DomUtils.isTag(node) && !isFurniture(node)),
    );
    for (const child of parent.children) if (DomUtils.isTag(child)) prune(child);
  };
  prune(root);
}

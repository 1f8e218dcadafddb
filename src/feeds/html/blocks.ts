import { DomUtils } from "htmlparser2";
import { isBoilerplate, isWallNotice } from "./boilerplate.js";
import { removeFurniture } from "./furniture.js";
import { type HtmlNode, type HtmlRoot, oneLine } from "./tree.js";

/** A paragraph, list item or heading, on one line. */
export interface Block {
  readonly text: string;
  /** The level of a heading, or 0. */
  readonly heading: number;
  /** Whether nearly all of it is links. */
  readonly isLinks: boolean;
}

const BLOCK_TAG =
  /^(?:p|div|h[1-6r]|li|[uod]l|d[dt]|t[rdh]|table|blockquote|pre|section|article|header|main|center|details|summary|body|form)$/;
const SENTENCE_END = /[.!?…。！？؟۔।]["'”’»)]*$/;

const TOPIC_LEVEL = 6;

function isListItem(node: HtmlNode | null): boolean {
  return node !== null && DomUtils.isTag(node) && node.name === "li";
}

function letters(text: string): number {
  return text.replace(/[^\p{L}\p{N}]/gu, "").length;
}

/** A link such as "(Reuters)" or "[3]" cites a source, and is no part of its sentence. */
function isCitation(linkText: string): boolean {
  return /^\s*(?:\(.*\)|\[.*\])\s*$/s.test(linkText);
}

/** Splits where a browser would, except at a `<br>` that only wraps a sentence. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const line of text.split("\n").map(oneLine)) {
    const previous = lines.at(-1);
    if (previous && /^\p{Ll}/u.test(line)) lines[lines.length - 1] = `${previous} ${line}`;
    else lines.push(line);
  }
  // Citations that were taken out leave their commas behind.
  return lines.filter((line) => /\p{L}/u.test(line)).map((line) => line.replace(/\.(?: ?,){1,9}$/, "."));
}

/** The blocks of a tree that has no furniture left. */
export function visibleBlocks(root: HtmlRoot): Block[] {
  const blocks: Block[] = [];
  let text = "";
  let linked = 0;
  const close = (heading: number): void => {
    const isLinks = linked > 0 && linked >= 0.85 * letters(text);
    for (const line of linesOf(text)) blocks.push({ text: line, heading, isLinks });
    text = "";
    linked = 0;
  };
  const visit = (node: HtmlNode, heading: number, inLink: boolean): void => {
    if (DomUtils.isText(node)) {
      text += node.data.replace(/\s+/g, " ");
      if (inLink) linked += letters(node.data);
    }
    if (!DomUtils.isTag(node) || (node.name === "a" && isCitation(DomUtils.textContent(node)))) return;
    if (node.name === "br") text += "\n";
    const isBlock = BLOCK_TAG.test(node.name);
    const level = /^h[1-6]$/.test(node.name) ? Number(node.name[1]) : heading;
    // An item that only names the topic of the list under it is a heading.
    const isTopic = /^[uo]l$/.test(node.name) && isListItem(node.parent) && !endsSentence(text.trimEnd());
    if (isBlock) close(isTopic ? TOPIC_LEVEL : heading);
    for (const child of node.children) visit(child, level, inLink || (node.name === "a" && "href" in node.attribs));
    if (isBlock) close(level);
  };
  for (const node of root.children) visit(node, 0, false);
  close(0);
  return blocks;
}

export function blocksOf(root: HtmlRoot): Block[] {
  removeFurniture(root);
  return visibleBlocks(root);
}

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-10));
}

/** A text's letters and digits, for telling whether two texts say the same. */
export function gist(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The prose among the blocks, each paragraph once: no headline, headings, lists of links or boilerplate. */
export function articleText(blocks: readonly Block[], title: string | undefined): string {
  const seen = new Set([gist(title ?? "")]);
  const paragraphs: string[] = [];
  for (const { text, heading, isLinks } of blocks) {
    if (heading > 0 || (isLinks && !text.endsWith(".")) || isBoilerplate(text) || isWallNotice(text)) continue;
    const key = gist(text);
    if (!seen.has(key)) paragraphs.push(text);
    seen.add(key);
  }
  return paragraphs.join("\n\n");
}

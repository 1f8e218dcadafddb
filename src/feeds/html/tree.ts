import { DomHandler, type DomUtils, Parser } from "htmlparser2";
import { InputError } from "../../core/errors.js";
import { LIMITS, overLimit } from "../limits.js";

export type HtmlRoot = DomHandler["root"];
export type HtmlNode = HtmlRoot["children"][number];
export type HtmlElement = ReturnType<typeof DomUtils.findAll>[number];

/** Parses a page or a fragment. It stops early at markup too deep or too large to extract an article from quickly. */
export function parseHtml(html: string, where: string): HtmlRoot {
  let elements = 0;
  class LimitedHandler extends DomHandler {
    override onopentag(name: string, attributes: Record<string, string>): void {
      if (this.tagStack.length > LIMITS.htmlDepth) {
        throw new InputError(where, overLimit("the nesting of its HTML", LIMITS.htmlDepth, "levels"));
      }
      if (++elements > LIMITS.htmlElements) {
        throw new InputError(where, overLimit("its HTML", LIMITS.htmlElements, "elements"));
      }
      super.onopentag(name, attributes);
    }
  }
  const handler = new LimitedHandler();
  new Parser(handler).end(html);
  return handler.root;
}

/** One line, with single spaces and none of the invisible characters that split words. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

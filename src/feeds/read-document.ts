import { InputError } from "../core/errors.js";
import { type Document, wholeText } from "./document.js";
import type { Format } from "./format.js";
import { readJson, readJsonLines } from "./formats/json.js";
import { LIMITS } from "./limits.js";
import type { FetchOptions } from "./options.js";
import type { Reading } from "./reading.js";
import { toArticle } from "./to-article.js";

/** A format's libraries are loaded when it is first met. */
export async function* readDocument(
  document: Document,
  format: Format,
  options: FetchOptions,
): AsyncGenerator<Reading> {
  const { where, url } = document;
  switch (format) {
    case "jsonl":
      return yield* readJsonLines(document, options);
    case "json":
      return yield* readJson(document, options);
    case "csv":
      return yield* (await import("./formats/csv.js")).readCsv(document, options);
    case "feed":
      return yield* (await import("./feed/read-feed.js")).readFeed(await wholeText(document), document, options);
    case "html":
      return yield (await import("./html/page.js")).readPage(await wholeText(document), document, options);
    case "markdown":
      return yield (await import("./formats/markdown.js")).readMarkdown(await wholeText(document), document, options);
    case "timeml":
      return yield (await import("./formats/timeml.js")).readTimeml(await wholeText(document), document, options);
    case "text":
      return yield toArticle({ url, text: await wholeText(document, LIMITS.textCharacters) }, where);
    case "opml":
      throw new InputError(where, "it is a list of feeds (OPML), which `eventloom feeds add` imports.");
  }
}

import { extname } from "node:path";
import { findCsvHeader } from "./formats/csv-header.js";

export type Format = "feed" | "html" | "timeml" | "opml" | "json" | "jsonl" | "csv" | "markdown" | "text";

const EXTENSIONS: Readonly<Record<Format, readonly string[]>> = {
  feed: [".xml", ".rss", ".atom", ".rdf"],
  html: [".html", ".htm", ".xhtml"],
  timeml: [".tml", ".timeml"],
  opml: [".opml"],
  json: [".json"],
  jsonl: [".jsonl", ".ndjson"],
  csv: [".csv", ".tsv"],
  markdown: [".md", ".markdown"],
  text: [".txt", ".text"],
};

export function formatOfName(name: string): Format | undefined {
  const extension = extname(name).toLowerCase();
  return (Object.keys(EXTENSIONS) as Format[]).find((format) => EXTENSIONS[format].includes(extension));
}

const ROOT = /<(?:(?<feed>rss|(?:\w+:)?feed|rdf:RDF)|(?<timeml>TimeML)|(?<opml>opml)|(?<html>html|head|body))[\s>]/i;

function formatOfMarkup(head: string): Format | undefined {
  const root = ROOT.exec(head)?.groups ?? {};
  return (["feed", "timeml", "opml", "html"] as const).find((format) => root[format] !== undefined);
}

/** Whether some line is a whole object, and the first does not open a value that goes on. The first may be broken. */
function isJsonLines(head: string): boolean {
  const lines = head.split(/[\r\n]+/, 5).map((line) => line.trimEnd());
  return !/[[{,:]$/.test(lines[0]?.slice(-1) ?? "") && lines.some((line) => /^\{\s*"/.test(line) && line.endsWith("}"));
}

function formatOfJson(head: string): Format | undefined {
  if (/^\[\s*[{\]]/.test(head)) return "json";
  // A lone object on one line is read as JSON, which allows it more room.
  if (isJsonLines(head) && /[\r\n]/.test(head)) return "jsonl";
  return head.startsWith("{") ? "json" : undefined;
}

function startsWithCsvHeader(head: string): boolean {
  const header = findCsvHeader(head);
  return header?.offset === 0 && header.knownColumns > 1;
}

/** A document's format, from its beginning and from the format that its name promises. */
export function formatOf(beginning: string, promised: Format | undefined): Format {
  const head = beginning.trimStart();
  switch (promised) {
    case undefined:
      if (/^<[!?a-z]/i.test(head)) return formatOfMarkup(head) ?? (head.startsWith("<?xml") ? "feed" : "html");
      if (/^(?:---\s*\n|# )/.test(head)) return "markdown";
      return formatOfJson(head) ?? formatOf(head, "text");
    case "text":
      return startsWithCsvHeader(head) ? "csv" : "text";
    case "json":
      return formatOfJson(head) ?? "json";
    case "jsonl":
      return /^\[\s*\{|^\{\s*\n/.test(head) ? "json" : "jsonl";
    case "html":
      return formatOfMarkup(head) ?? "html";
    case "feed": {
      // A web page in a feed's place is an error page or a sign-in page, and the feed reader says so.
      const found = formatOfMarkup(head);
      return found === "timeml" || found === "opml" ? found : "feed";
    }
    default:
      return promised;
  }
}

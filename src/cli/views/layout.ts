import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Factuality } from "../../core/vocabulary.js";
import type { Citation, EventSummary, Naming } from "../../query/types.js";
import { sourceText } from "../../query/wording.js";
import { printable } from "../output.js";

const WIDTH_IN_A_FILE = 120;
/** Longer lines are hard to read, however wide the terminal. */
const WIDEST = 140;
const LEAST_ROOM = 16;
const MOST_OFFERED = 3;

const MARKS: Readonly<Partial<Record<Factuality, string>>> = {
  ongoing: "ongoing",
  planned: "planned",
  possible: "possible",
  negated: "did not happen",
  generic: "generic",
};

export const NO_SUCH_EVENT = "The graph has no event that those words name.";

export function width(): number {
  return Math.min(process.stdout.columns || Number(process.env.COLUMNS) || WIDTH_IN_A_FILE, WIDEST);
}

export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " ").trim());
}

/** Wraps `text` to the terminal after `lead`, with later lines under its first. */
export function hang(lead: string, text: string): string[] {
  const indent = stringWidth(lead);
  return wrapAnsi(oneLine(text), Math.max(LEAST_ROOM, width() - indent), { hard: true })
    .split("\n")
    .map((line, index) => (index === 0 ? lead : " ".repeat(indent)) + line);
}

/** The label, with whatever keeps it from being read as a plain fact. */
export function labelled({ label, factuality, when }: EventSummary, ...more: readonly string[]): string {
  const mark = MARKS[factuality];
  const marks = [mark, when.until && `until ${when.until}`, when.disputed && "date disputed", ...more].filter(Boolean);
  const bare = mark && label.endsWith(` (${mark})`) ? label.slice(0, -mark.length - 3) : label;
  return marks.length > 0 ? `${bare} [${marks.join("; ")}]` : bare;
}

export function dated(event: EventSummary): string {
  return `${labelled(event)} (${event.when.text})`;
}

export function quoted(indent: number, { quote, speaker, article }: Citation): string[] {
  const source = [speaker && `${speaker}, in`, sourceText(article), article.reprintOf && "(reprint)"].filter(Boolean);
  return hang(" ".repeat(indent), `“${quote}” — ${source.join(" ")}`);
}

/** Offers the other events that the words might mean, with the ids that name them exactly. */
export function alternativeLines({ alternatives }: Pick<Naming, "alternatives">, found: boolean): string[] {
  if (alternatives.length === 0) return [];
  const heading = found
    ? "The words also fit others, such as these. Give an id to choose one:"
    : "The nearest events are:";
  return [
    ...hang("", heading),
    ...alternatives.slice(0, MOST_OFFERED).flatMap((event) => hang(`  ${event.id}  `, dated(event))),
  ];
}

/** Joins the blocks that are not empty, with a blank line between them. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join("\n"))
    .join("\n\n");
}

export function titled(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [...hang("", heading), ...lines] : [];
}

import { createRequire } from "node:module";
import type { ParsedComponents } from "chrono-node";

type English = typeof import("chrono-node/en");

// Many articles have no clock time or numeric date, so chrono's English parsers are loaded on first use.
const require = createRequire(import.meta.url);
let english: English | undefined;

/** What chrono makes of a clock time or a numeric date. `reference` only tells it whether a zone is on summer time. */
export function parseStrictly(text: string, reference = new Date(0)): ParsedComponents | undefined {
  english ??= require("chrono-node/en") as English;
  return english.strict.parse(text, reference)[0]?.start;
}

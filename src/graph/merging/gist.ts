import type { TimeMention } from "../../core/analysis.js";
import { distinct, distinctBy, tally } from "../collections.js";
import { isCountry } from "../entities/gazetteer.js";
import { nameStems } from "../entities/names.js";
import type { Entity } from "../entities/resolve.js";
import { DAY_MS } from "../periods.js";
import type { View } from "../view.js";
import { isNumber, readerOf } from "../wording/reader.js";
import { stems } from "../words.js";
import { type Sketch, sketchOf } from "./sketch.js";

/** What an article is about, in the words that it uses most and earliest. */
export interface Gist {
  readonly people: Sketch;
  readonly places: Sketch;
  readonly countries: Sketch;
  /** Of every kind. */
  readonly names: Sketch;
  readonly words: Sketch;
  readonly numbers: Sketch;
  /** Of those, such as a magnitude. */
  readonly fractions: Sketch;
  /** What it counts, and each of those with its first count: "pirates" and "23 pirates". */
  readonly counted: Sketch;
  readonly counts: Sketch;
  /** Those that it recalls. All the news of one time names the same year and days, which tells nothing. */
  readonly years: Sketch;
  readonly days: Sketch;
  readonly weekdays: Sketch;
}

/** Among an article's first words, each use counts as three. */
const OPENING_WORDS = 40;
const READ_CHARACTERS = 4000;
const RECENT_DAYS = 14;
const YEAR = /\b(?:19|20)\d\d\b/g;
const DAY = /^\w{4}-\d\d-\d\d/;
/** What a page says of its own date is seldom read as a time. */
const STAMP = /\b\d\d?(?:: ?\d\d|\/\d\d?\/\d+)/g;
const KINDS_OF_PLACE = new Set(
  stems(`state province region oblast district county city governorate department
    estado provincia distrito ciudad etat ville provinz bezirk landkreis stadt regione distretto citta`),
);

/** The text with spaces for its dates and clock times, so that the numbers left are figures. */
export function withoutDates({ analysis: { text, times } }: View): string {
  let kept = "";
  for (const { type, start, end } of times) {
    if (type === "DATE" || type === "TIME") kept += text.slice(kept.length, start).padEnd(end - kept.length);
  }
  return (kept + text.slice(kept.length)).replace(STAMP, (stamp) => " ".repeat(stamp.length));
}

/** The stems of the headline and of the text's opening, with each name spelt as the graph has it. */
export function openingStems({ article, analysis, entities }: View, text: string): string[] {
  const spellings = new Map<string, string>();
  for (const entity of entities.filter(({ words }) => words.length > 0)) {
    for (const written of distinct(entity.mentions.map((mention) => mention.text)).map(nameStems)) {
      if (!written.some((stem) => entity.words.includes(stem))) spellings.set(written.at(-1) ?? "", shortName(entity));
    }
  }
  return readerOf(analysis.language)
    .stems(`${article.title ?? ""} ${text.slice(0, READ_CHARACTERS)}`)
    .map((stem) => spellings.get(stem) ?? stem);
}

/** Each once, the most and earliest used first. */
export function byUse(uses: readonly string[]): string[] {
  return tally(uses.map((stem, at) => [stem, at < OPENING_WORDS ? 3 : 1])).map(([stem]) => stem);
}

export function gistOf({ entities, analysis, published }: View, uses: readonly string[]): Gist {
  const ranked = byUse(uses);
  const people = stemsOf(entities.filter(({ type }) => type === "person"));
  const places = stemsOf(entities.filter(({ type }) => type === "place"));
  const names = stemsOf(entities);
  const first = (most: number, isWanted: (stem: string) => boolean): Sketch =>
    sketchOf(ranked.filter(isWanted).slice(0, most), most);
  const counts = distinctBy(
    uses.flatMap((what, at) => (isNumber(uses[at - 1] ?? "") && !isNumber(what) ? { what, count: uses[at - 1] } : [])),
    ({ what }) => what,
  );
  const thisYear = published === null ? "" : String(new Date(published).getUTCFullYear());
  const years = analysis.text.slice(0, READ_CHARACTERS).match(YEAR) ?? [];
  const isRecalledDay = ({ value }: TimeMention): boolean =>
    DAY.test(value) &&
    (published === null || Math.abs(Date.parse(value.slice(0, 10)) - published) > RECENT_DAYS * DAY_MS);
  return {
    people: first(10, (stem) => people.has(stem)),
    places: first(10, (stem) => places.has(stem)),
    countries: sketchOf(entities.filter(isNation).map(shortName), 3),
    names: sketchOf([...ranked.filter((stem) => names.has(stem)).slice(0, 20), ...entities.map(shortName)], 28),
    words: first(20, (stem) => !names.has(stem)),
    numbers: first(8, isNumber),
    fractions: first(3, (stem) => stem.includes(".")),
    counted: sketchOf(
      counts.map(({ what }) => what),
      8,
    ),
    counts: sketchOf(
      counts.map(({ what, count }) => `${count} ${what}`),
      8,
    ),
    years: sketchOf(byUse(years.filter((year) => year !== thisYear)), 2),
    days: sketchOf(
      analysis.times.filter(isRecalledDay).map(({ value }) => value.slice(5, 10)),
      4,
    ),
    weekdays: sketchOf(
      byUse(readerOf(analysis.language).weekdays(analysis.times.map(({ text }) => text).join(" "))),
      2,
    ),
  };
}

/** The last word of a name, which outlasts most ways of shortening or mistyping it. */
export function shortName(entity: Entity): string {
  return entity.words.findLast((word) => !KINDS_OF_PLACE.has(word)) ?? entity.id;
}

export function isNation({ place }: Entity): boolean {
  return place !== null && isCountry(place.code);
}

/** Countries are left out: each is in too many stories. */
function stemsOf(entities: readonly Entity[]): Set<string> {
  const words = entities
    .filter((entity) => !isNation(entity))
    .flatMap(({ name, words, mentions }) => [...words, ...nameStems(`${name} ${mentions[0]?.text}`)]);
  return new Set(words.filter((stem) => !KINDS_OF_PLACE.has(stem)));
}

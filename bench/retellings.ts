// An endless, seeded stream of analysed articles: real ones, told again each week as other stories. No encoder runs.
import type { Analysis } from "../src/core/analysis.js";
import type { Article, Span } from "../src/core/article.js";
import { groupBy } from "../src/core/group-by.js";
import { distinct, tally } from "../src/graph/collections.js";
import { DAY_MS } from "../src/graph/periods.js";
import type { AnalysedArticle } from "../src/graph/reading.js";
import { seededRandom } from "./articles.js";

/** A line that `analyze` writes. */
export type Original = Analysis & Pick<Article, "title">;
type Random = ReturnType<typeof seededRandom>;

export interface RetellingOptions {
  readonly seed: number;
  /** Makes one person the most named in every second article. */
  readonly hotName: boolean;
}

/** Of a hundred stories, so many are also reprinted, and so many are reported by a second outlet in its own words. */
const PERCENT = { reprinted: 3, reportedAgain: 10 };
/** A word in the names of this many articles is in the news every week. Any other belongs to its story. */
const WELL_KNOWN_ARTICLES = 3;
/** Of a hundred well-known words, so many change all the same. */
const RENAMED_PERCENT = 67;
const HOT_NAME = "Ada Okafor";
const OUTLETS = 40;
const WEEK_MS = 7 * DAY_MS;
const FIRST_WEEK = Math.floor(Date.parse("2021-01-01") / WEEK_MS);
const NAME_WORD = /\b[A-Z][a-z]{2,}\b/g;
const PLACE = /^[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*$/;
const LAST_DIGITS = /\d\d?\b/g;
const DAY = /(?<=")\d{4}-\d\d-\d\d(?=["T])/g;

/** What the originals have in common. */
interface World {
  readonly wellKnown: ReadonlySet<string>;
  /** By their length, once for each article that names them. */
  readonly places: ReadonlyMap<number, readonly string[]>;
}

/** The sentences that start within the first `words` words, with what the analysis says of them. */
export function opening(original: Original, words: number): Original {
  const last = [...original.text.matchAll(/\S+/g)][words]?.index ?? original.text.length;
  const events = original.events.filter(({ sentence }) => sentence.start < last);
  const end = Math.max(last, ...events.map(({ sentence }) => sentence.end));
  const isKept = (span: Span): boolean => span.end <= end;
  const times = original.times.filter(isKept);
  const ids = new Set([...events, ...times].map(({ id }) => id));
  const joinsKept = ({ from, to }: { from: string; to: string }): boolean => ids.has(from) && ids.has(to);
  return {
    ...original,
    text: original.text.slice(0, end),
    times,
    entities: original.entities.filter(isKept),
    events,
    temporal: original.temporal.filter(joinsKept),
    rejected: original.rejected.filter(joinsKept),
    causal: original.causal.filter(joinsKept),
  };
}

export function* retellings(originals: readonly Original[], options: RetellingOptions): Generator<AnalysedArticle> {
  const random = seededRandom(options.seed);
  const world = worldOf(originals);
  let number = 0;
  const publish = ({ title, ...told }: Original): AnalysedArticle => {
    const [id, outlet] = [`retold-${++number}`, random(OUTLETS)];
    const { language, published, text } = told;
    const url = `https://outlet-${outlet}.example/${number}`;
    return {
      article: { id, url, source: `Outlet ${outlet}`, title, language, published, text },
      analysis: { ...told, id },
    };
  };
  for (let week = FIRST_WEEK; ; week++) {
    for (const original of originals) {
      const plain = retell(original, week, world, random);
      const story = options.hotName && random(2) === 0 ? withHotName(plain) : plain;
      yield publish(story);
      if (random(100) < PERCENT.reprinted) yield publish(story);
      if (random(100) < PERCENT.reportedAgain) yield publish(reworded(story, random));
    }
  }
}

function worldOf(originals: readonly Original[]): World {
  const uses = tally(originals.flatMap(nameWordsOf).map((word) => [word, 1]));
  return {
    wellKnown: new Set(uses.flatMap(([word, articles]) => (articles >= WELL_KNOWN_ARTICLES ? word : []))),
    places: groupBy(originals.flatMap(placesOf), ({ length }) => length),
  };
}

function nameWordsOf({ entities }: Original): string[] {
  return distinct(entities.flatMap(({ type, text }) => (type === "place" ? [] : (text.match(NAME_WORD) ?? []))));
}

function placesOf({ entities }: Original): string[] {
  return distinct(entities.flatMap(({ type, text }) => (type === "place" && PLACE.test(text) ? text : [])));
}

/**
 * Gives it another cast, other places and other figures, or each week's telling would merge with the last for years. They
 * are as long as the old, so that its offsets stay true, and it moves by whole weeks, so that its weekdays do.
 */
function retell(original: Original, week: number, { wellKnown, places }: World, random: Random): Original {
  const shift = (week - Math.floor(Date.parse(original.published ?? "2021-01-01") / WEEK_MS)) * WEEK_MS;
  const renamed = nameWordsOf(original).filter((word) => !wellKnown.has(word) || random(100) < RENAMED_PERCENT);
  const cast = new Map(renamed.map((word) => [word, word[0] + madeUp(word.length - 1, random)]));
  const scenes = placesOf(original).sort((a, b) => b.length - a.length);
  for (const place of scenes) {
    const others = places.get(place.length) ?? [];
    cast.set(place, others[random(others.length)] ?? place);
  }
  const names = new RegExp([...scenes.map((place) => `\\b${place}\\b`), NAME_WORD.source].join("|"), "g");
  const step = random(100);
  const text = original.text.replace(LAST_DIGITS, (digits) =>
    String(100 + Number(digits) + step).slice(-digits.length),
  );
  const days = new Map<string, string>();
  const move = (day: string): string => {
    if (!days.has(day)) days.set(day, new Date(Date.parse(day) + shift).toJSON()?.slice(0, -14) ?? day);
    return days.get(day) ?? day;
  };
  const retold: Original = JSON.parse(
    JSON.stringify({ ...original, text })
      .replace(names, (word) => cast.get(word) ?? word)
      .replace(DAY, move),
  );
  // "Justice" may be a word of a name as well as of a type.
  const events = retold.events.map((event, index) => ({ ...event, type: original.events[index]?.type ?? null }));
  return { ...retold, events };
}

function withHotName(story: Original): Original {
  const names = story.entities.filter(({ type }) => type !== "place").map(({ name }) => [name, 1] as const);
  const lead = tally(names)[0]?.[0];
  const hot = { type: "person", name: HOT_NAME, text: HOT_NAME } as const;
  return { ...story, entities: story.entities.map((each) => (each.name === lead ? { ...each, ...hot } : each)) };
}

/** Changes enough words that it is nobody's copy. */
function reworded(story: Original, random: Random): Original {
  const reword = (word: string): string => (random(4) === 0 ? madeUp(word.length, random) : word);
  return { ...story, text: story.text.replace(/\b[a-z]+\b/g, reword) };
}

function madeUp(length: number, random: Random): string {
  const letters = (at: number): string => (at % 2 === 0 ? "aeiou" : "bdfgklmnprstvz");
  return Array.from({ length }, (_, at) => letters(at)[random(letters(at).length)]).join("");
}

// Invented articles for benchmarks and fault runs: the stories of examples/news, told again with other names and dates.
import { join } from "node:path";
import { DateTime } from "luxon";
import type { Article } from "../src/core/article.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import { Models } from "../src/encoder/routing.js";
import { readSources } from "../src/feeds/index.js";

export interface GeneratorOptions {
  readonly count: number;
  /** Each article ends with the sentence that reaches this length. */
  readonly words?: number;
  readonly seed?: number;
}

const NAMES =
  /\b(?:Achterberg|Arle|Brandvold|Castellan|Eastgate|Eldred|Halden|Idris|Kelmouth|Kvale|Lauda|Norvale|Okonjo|Orvik|Renner|Sandvik|Solheim|Varnholt)\b/g;
const NAME_PARTS = [
  ["Al", "Bran", "Cor", "Dun", "El", "Fal", "Gar", "Hol", "Kel", "Lin", "Mar", "Nor", "Ros", "Sel", "Tor", "Wes"],
  ["", "a", "en", "er", "i", "ing", "o", "ver"],
  [
    "berg",
    "by",
    "dale",
    "den",
    "field",
    "ford",
    "holm",
    "ley",
    "mont",
    "ner",
    "sen",
    "stad",
    "ton",
    "vik",
    "wick",
    "wood",
  ],
];
const DAY_OF_MONTH = /\b(?:March|April|May) \d\d?\b/g;
/** The examples come a folder to a story, so a run through them keeps reports of one event together. */
const EXAMPLES = join(PACKAGE_ROOT, "examples", "news");
const OUTLETS = 40;

/** Lehmer's generator, which is good enough to pick names with. It gives whole numbers under `limit`. */
export function seededRandom(seed: number): (limit: number) => number {
  const modulus = 2 ** 31 - 1;
  let state = (Math.abs(seed) % (modulus - 1)) + 1;
  return (limit) => {
    state = (state * 48_271) % modulus;
    return state % limit;
  };
}

async function readExamples(): Promise<Article[]> {
  const examples: Article[] = [];
  for await (const example of readSources([EXAMPLES])) {
    if (example instanceof Error) throw example;
    examples.push(example);
  }
  return examples;
}

/** The example's own sentences, followed by those of the next ones as far as they are needed. */
function textOf(examples: readonly Article[], first: number, words: number): string {
  const sentences: string[] = [];
  for (let index = first, length = 0; length < words; index++) {
    for (const sentence of `${examples[index % examples.length]?.text}\n\n`.split(/(?<=[a-z]{2}\.\s+)(?=\S)/)) {
      if (length >= words) break;
      sentences.push(sentence);
      length += sentence.trim().split(/\s+/).length;
    }
  }
  return sentences.join("").trim();
}

/** Gives a text another cast, and moves it by whole weeks so that its weekdays stay true. */
function retelling(random: (limit: number) => number): { weeks: number; retell(text: string): string } {
  const weeks = -random(520);
  const cast = new Map<string, string>();
  function rename(name: string): string {
    if (!cast.has(name)) cast.set(name, NAME_PARTS.map((parts) => parts[random(parts.length)]).join(""));
    return cast.get(name) as string;
  }
  function move(day: string): string {
    return DateTime.fromFormat(`${day} 2024`, "MMMM d yyyy", { locale: "en", zone: "utc" })
      .plus({ weeks })
      .toFormat("MMMM d");
  }
  return { weeks, retell: (text) => text.replace(NAMES, rename).replace(DAY_OF_MONTH, move) };
}

/** Up to `count` articles from these sources, in the languages that a model reads, or generated ones if there are none. */
export async function benchArticles(sources: readonly string[], options: GeneratorOptions): Promise<Article[]> {
  const languages = new Models(process.env.EVENTLOOM_MODEL || undefined).ids();
  const articles: Article[] = [];
  for await (const article of sources.length > 0 ? readSources(sources) : generateArticles(options)) {
    if (!(article instanceof Error) && languages.has(article.language) && articles.push(article) === options.count)
      break;
  }
  return articles;
}

/** The same options always give the same articles. */
export async function* generateArticles({ count, words = 60, seed = 1 }: GeneratorOptions): AsyncGenerator<Article> {
  const examples = await readExamples();
  const random = seededRandom(seed);
  for (let number = 0; number < count; ) {
    const { weeks, retell } = retelling(random);
    for (const [index, { title = "", published = "" }] of examples.slice(0, count - number).entries()) {
      const outlet = random(OUTLETS);
      number++;
      yield {
        id: `generated-${seed}-${number}`,
        url: `https://outlet-${outlet}.example/${seed}/${number}`,
        source: `Outlet ${outlet}`,
        title: retell(title),
        published: DateTime.fromISO(published, { zone: "utc", setZone: true }).plus({ weeks }).toISO() ?? undefined,
        language: "en",
        text: retell(textOf(examples, index, words)),
      };
    }
  }
}

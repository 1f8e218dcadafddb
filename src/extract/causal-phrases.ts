import type { WordLabel } from "../core/heads.js";
import type { WordRange } from "../text/document.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import { wordingOf } from "./wording/index.js";

// What a sentence claims as a whole, and the phrases that it sets against each other.

export type ClaimKinds = Readonly<Record<WordLabel<"claim">, number>>;

const LEAST_PROBABILITY = 1e-6;

/** Every word gives its own answer, and they are averaged. */
export function claimOf({ encoding }: Reading, { from, to }: WordRange): ClaimKinds {
  let [none, causal] = [0, 0];
  for (let word = from; word < to; word++) {
    const kinds = encoding.word("claim", word);
    none += kinds.of("none") / (to - from);
    causal += kinds.of("causal") / (to - from);
  }
  return { none, causal, countercausal: Math.max(0, 1 - none - causal) };
}

function scoresAt({ encoding }: Reading, word: number): Record<WordLabel<"phrase">, number> {
  const places = encoding.word("phrase", word);
  const score = (place: WordLabel<"phrase">): number => Math.log(places.of(place) + LEAST_PROBABILITY);
  return { none: score("none"), opens: score("opens"), inside: score("inside") };
}

/** A way of reading a sentence so far: its score, and where each phrase opened or closed, latest first. */
interface Path {
  readonly score: number;
  readonly marks?: { readonly word: number; readonly opens: boolean; readonly before: Path["marks"] };
}

const NO_PATH: Path = { score: Number.NEGATIVE_INFINITY };

/** The better of going on with one path, and of opening or closing a phrase at `word` on another. */
function stayOrTurn(same: Path, stay: number, other: Path, turn: number, word: number, opens: boolean): Path {
  return other.score + turn > same.score + stay
    ? { score: other.score + turn, marks: { word, opens, before: other.marks } }
    : { score: same.score + stay, marks: same.marks };
}

/** The likeliest division of a sentence into two phrases or more, supposing that it makes a claim. */
export function phrasesOf(reading: Reading, { from, to }: WordRange): WordRange[] {
  // The best paths that stand outside a phrase and inside one, having opened none, one or more.
  let [unopened, afterOne, afterMore, inOne, inMore]: [Path, Path, Path, Path, Path] = [
    { score: 0 },
    NO_PATH,
    NO_PATH,
    NO_PATH,
    NO_PATH,
  ];
  const better = (a: Path, b: Path): Path => (b.score > a.score ? b : a);
  for (let word = from; word < to; word++) {
    const { none, opens, inside } = scoresAt(reading, word);
    const anyOpened = better(better(afterOne, afterMore), better(inOne, inMore));
    afterOne = stayOrTurn(afterOne, none, inOne, none, word, false);
    afterMore = stayOrTurn(afterMore, none, inMore, none, word, false);
    inOne = stayOrTurn(inOne, inside, unopened, opens, word, true);
    inMore = stayOrTurn(inMore, inside, anyOpened, opens, word, true);
    unopened = { score: unopened.score + none, marks: undefined };
  }
  const phrases: WordRange[] = [];
  for (let { marks } = better(afterMore, inMore), end = to; marks; end = marks.word, marks = marks.before) {
    if (marks.opens) phrases.push({ from: marks.word, to: end });
  }
  return phrases.reverse();
}

/** The likeliest phrase that holds the words of `core` and stays within `limits`. */
export function phraseAround(reading: Reading, core: WordRange, limits: WordRange): WordRange {
  // A word outside the phrase is free to take its best label, so each label costs what it falls short of that.
  const costsAt = (word: number): ReturnType<typeof scoresAt> => {
    const { none, opens, inside } = scoresAt(reading, word);
    const best = Math.max(none, opens, inside);
    return { none: best - none, opens: best - opens, inside: best - inside };
  };
  let { from, to } = core;
  for (
    let word = core.from, spent = 0, least = Number.POSITIVE_INFINITY;
    word >= limits.from && spent < least;
    word--
  ) {
    const { opens, inside } = costsAt(word);
    if (spent + opens < least) [from, least] = [word, spent + opens];
    spent += inside;
  }
  for (let word = core.to, spent = 0, least = Number.POSITIVE_INFINITY; word <= limits.to && spent < least; word++) {
    const { none, opens, inside } = word < limits.to ? costsAt(word) : { none: 0, opens: 0, inside: 0 };
    if (spent + Math.min(none, opens) < least) [to, least] = [word, spent + Math.min(none, opens)];
    spent += inside;
  }
  const { joiner } = wordingOf(reading).causes;
  while (from < core.from && joiner.test(wordAt(reading, from))) from++;
  while (to > core.to && (joiner.test(wordAt(reading, to - 1)) || leansOnNext(reading, to - 1))) to--;
  return { from, to };
}

/** An article or a preposition, after which the multilingual model is apt to cut a phrase. */
function leansOnNext(reading: Reading, word: number): boolean {
  const { order, nouns } = wordingOf(reading);
  // A German preposition with no noun after it is a verb's prefix.
  if (order === "fixed" || (order === "bracket" && !reading.phraseOf[word + 1])) return false;
  return nouns.oblique.test(wordAt(reading, word)) || nouns.determiner.test(wordsIn(reading, word, word + 2));
}

/** For each pair of phrases that share no word, what is claimed of the first as a cause of the second. */
export async function claimsBetween(
  { encoding }: Reading,
  pairs: readonly (readonly [WordRange, WordRange])[],
): Promise<ClaimKinds[]> {
  const edges = ({ from, to }: WordRange): { word: number }[] => [{ word: from }, { word: to - 1 }];
  const corners = pairs.flatMap(([a, b]) => edges(a).flatMap((from) => edges(b).map((to) => [from, to] as const)));
  const scored = await encoding.pairs(corners);
  return pairs.map((_, index) => {
    const own = scored.slice(4 * index, 4 * index + 4).map(({ head }) => head("phrases"));
    const mean = (kind: keyof ClaimKinds): number => own.reduce((sum, kinds) => sum + kinds.of(kind), 0) / own.length;
    return { none: mean("none"), causal: mean("causal"), countercausal: mean("countercausal") };
  });
}

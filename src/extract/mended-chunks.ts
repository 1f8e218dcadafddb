import { type Document, isHyphen, sentenceAt, type WordRange, wordAt, wordsIn } from "../text/document.js";
import { wordingOf } from "./wording/index.js";

// The model learns noun phrases from English alone, and carries them over raggedly. Articles, prepositions and German
// capitals are plain enough to mend them by.

export interface Marked extends Document {
  readonly nameOf: readonly (WordRange | undefined)[];
  readonly timeOf: readonly (WordRange | undefined)[];
}

const MARK = /^[,;:.!?«»„“”"]$/;

/** Base noun phrases in text order, with no lone article, no preposition before them and no noun left out. */
export function mendedChunks(text: Marked, chunks: readonly WordRange[]): WordRange[] {
  const trimmed = chunks
    .flatMap((chunk) => partedFromTime(text, chunk))
    .flatMap((chunk) => partedAtArticles(text, chunk))
    .flatMap((chunk) => trim(text, chunk));
  const covered = new Uint8Array(text.words.length);
  for (const { from, to } of trimmed) covered.fill(1, from, to);
  const strays = text.words.flatMap((_, word) =>
    !covered[word] && isPlainNoun(text, word) ? [{ from: word, to: word + 1 }] : [],
  );
  const mended: { from: number; to: number }[] = [];
  for (const chunk of [...trimmed, ...strays].sort((a, b) => a.from - b.from)) {
    const last = mended.at(-1);
    if (last && goesOn(text, last, chunk)) last.to = chunk.to;
    else mended.push({ from: chunk.from - Number(hasStrayArticle(text, chunk, last)), to: chunk.to });
  }
  return mended;
}

function isDeterminer(text: Marked, word: number): boolean {
  return wordingOf(text).nouns.determiner.test(`${wordAt(text, word)} x`);
}

/** "El viernes ayudas" is two phrases. */
function partedFromTime({ timeOf }: Marked, { from, to }: WordRange): WordRange[] {
  const cut = timeOf[from]?.to ?? to;
  return cut < to
    ? [
        { from, to: cut },
        { from: cut, to },
      ]
    : [{ from, to }];
}

/** "Rande der Kundgebung" is two phrases: an article after a German noun opens the next. */
function partedAtArticles(text: Marked, { from, to }: WordRange): WordRange[] {
  if (wordingOf(text).order !== "bracket") return [{ from, to }];
  for (let cut = from + 1; cut < to - 1; cut++) {
    const followsNoun = /^\p{Lu}/u.test(text.words[cut - 1]?.text ?? "") && !isDeterminer(text, cut - 1);
    if (followsNoun && isDeterminer(text, cut) && !text.nameOf[cut] && !text.timeOf[cut])
      return [{ from, to: cut }, ...partedAtArticles(text, { from: cut, to })];
  }
  return [{ from, to }];
}

function trim(text: Marked, { from, to }: WordRange): WordRange[] {
  if (text.nameOf[from] || text.timeOf[from]) return [{ from, to }];
  const { nouns, quantities } = wordingOf(text);
  const isBound = [2, 3].some((size) => quantities.bound.test(wordsIn(text, from, from + size)));
  const isLoose = MARK.test(wordAt(text, from)) || (nouns.oblique.test(wordAt(text, from)) && !isBound);
  const start = from + Number(isLoose);
  const end = to - Number(nouns.and.test(wordAt(text, to - 1)));
  return start >= end || (start === end - 1 && belongsToVerb(text, start)) ? [] : [{ from: start, to: end }];
}

/** A negation, or a form of a verb that is no noun. */
function belongsToVerb(text: Marked, word: number): boolean {
  const { lexicon, verbs, pronouns, quantities, order } = wordingOf(text);
  const form = wordAt(text, word);
  if (pronouns.any.test(form) || isDeterminer(text, word) || quantities.number.test(form)) return false;
  return verbs.clitic.test(form) || (order === "free" && lexicon.verb(form) !== undefined && !lexicon.noun(form));
}

function isPlainNoun(text: Marked, word: number): boolean {
  const { lexicon, nouns, verbs, quantities, order } = wordingOf(text);
  const { from } = sentenceAt(text, word);
  if (word === from) return false;
  const [form, before] = [wordAt(text, word), wordAt(text, word - 1)];
  if (order === "bracket") return /^\p{Lu}/u.test(text.words[word]?.text ?? "") && /[\p{L}\d]$/u.test(before);
  const isCounted = quantities.number.test(before) && !text.timeOf[word - 1] && /[si]$/.test(form);
  if (
    !(isCounted || isDeterminer(text, word - 1) || nouns.oblique.test(before)) ||
    isDeterminer(text, word) ||
    !lexicon.noun(form)
  )
    return false;
  const lemma = lexicon.verb(form);
  if (lemma === form || verbs.gerund.test(form) || verbs.auxiliary.test(form) || verbs.clitic.test(form)) return false;
  // "La" before a finite verb is a pronoun, unless it opens the sentence or follows a preposition or a gerund.
  const mayBePronoun =
    verbs.clitic.test(before) &&
    word > from + 1 &&
    ![nouns.oblique, verbs.gerund].some((kind) => kind.test(wordAt(text, word - 2)));
  return lemma === undefined || !mayBePronoun || verbs.participle?.test(form) === true;
}

/** Two chunks that are one phrase. */
function goesOn(text: Marked, first: WordRange, second: WordRange): boolean {
  const { nouns, pronouns, quantities, order } = wordingOf(text);
  if (first.to !== second.from) return second.from === first.to + 1 && isHyphen(text, first.to);
  if (text.sentenceOf[first.from] !== text.sentenceOf[second.from] || isDeterminer(text, second.from)) return false;
  const isLone = first.to === first.from + 1;
  if (isLone && isDeterminer(text, first.from)) return !opensRelativeClause(text, first.from);
  if (text.timeOf[first.to - 1] || text.timeOf[second.from]) return false;
  if (quantities.number.test(wordAt(text, first.to - 1)) && isLone) return true;
  const [last = "", next = ""] = [first.to - 1, second.from].map((word) => text.words[word]?.text);
  if ([last, next].some((word) => pronouns.any.test(word.toLowerCase()))) return false;
  const isAdjective = /^\p{Ll}/u.test(next) && second.to === second.from + 1 && !quantities.number.test(next);
  if (order !== "bracket") return isAdjective;
  // An adjective without its noun, "Zwölf weitere", "Nordstahl AG", and a title before a name.
  const isTitled =
    isLone &&
    !text.nameOf[first.from] &&
    first.from === sentenceAt(text, first.from).from &&
    text.nameOf[second.from] !== undefined;
  return /^\p{Ll}/u.test(last) || isAdjective || nouns.companySuffix.test(` ${next}`) || isTitled;
}

function opensRelativeClause(text: Marked, word: number): boolean {
  return wordAt(text, word - 1) === "," && wordingOf(text).pronouns.relative.test(wordAt(text, word));
}

function hasStrayArticle(text: Marked, { from }: WordRange, last: WordRange | undefined): boolean {
  const { nouns, order } = wordingOf(text);
  const article = from - 1;
  if (from === sentenceAt(text, from).from || (last?.to ?? 0) > article) return false;
  // In "les salariés des aciéries", it is the preposition.
  const links = order === "free" && last?.to === article && nouns.of.test(wordAt(text, article));
  return isDeterminer(text, article) && !isDeterminer(text, from) && !links && !opensRelativeClause(text, article);
}

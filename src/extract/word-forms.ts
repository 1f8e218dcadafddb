import lemmatizer from "wink-lemmatizer";
import { type Reading, wordAt } from "./reading.js";

const AUXILIARY =
  /^(?:am|is|are|was|were|be|been|being|'s|'re|'m|ha[sd]|have|having|'ve|'d|do|does|did|will|'ll|would|shall|should|can|cannot|could|may|might|must|gets?|got)$/;
const CONTRACTED = /^(?:isn|aren|wasn|weren|hasn|haven|hadn|don|doesn|didn|won|wouldn|shouldn|couldn|mustn|'t)$/;
const ADVERB = /^(?:not|never|no|longer|also|still|already|now|just|yet|since|later|then|soon|\p{L}{3,}ly)$/u;
const PARTICLE = /^(?:up|down|out|off|away|back|ahead|aground|apart|aside)$/;

export function isNoun(reading: Reading, word: number): boolean {
  return reading.phraseOf[word] !== undefined;
}

export function lemmaOf(reading: Reading, word: number): string {
  const form = wordAt(reading, word);
  const modifier = isNoun(reading, word) && form.endsWith("ed");
  return isNoun(reading, word) && !modifier ? lemmatizer.noun(form) : lemmatizer.verb(form);
}

/** Where the auxiliaries and negation of the verb at `word` begin. */
export function verbGroupStart(reading: Reading, word: number): number {
  let start = word;
  while (isHyphen(reading, start - 1)) start -= 2;
  for (let at = start - 1; reading.sentenceOf[at] === reading.sentenceOf[word] && !reading.phraseOf[at]; at--) {
    const before = wordAt(reading, at);
    if (AUXILIARY.test(before) || CONTRACTED.test(before) || before === "not" || before === "never") start = at;
    else if (!ADVERB.test(before)) break;
  }
  return start;
}

/** Where the verb at `word` ends, with its particle. */
export function verbEnd(reading: Reading, word: number): number {
  const end = pastHyphens(reading, word + 1);
  return PARTICLE.test(wordAt(reading, end)) && wordAt(reading, end + 1) !== "of" ? end + 1 : end;
}

/** Moves an end that lies inside a hyphenated word to the end of that word. */
export function pastHyphens(reading: Reading, end: number): number {
  let past = end;
  while (isHyphen(reading, past)) past += 2;
  return past;
}

/** A hyphen inside a word such as "re-elected". */
function isHyphen({ words }: Reading, at: number): boolean {
  const hyphen = words[at];
  return hyphen?.text === "-" && words[at - 1]?.end === hyphen.start && words[at + 1]?.start === hyphen.end;
}

export function isAdverb(reading: Reading, word: number): boolean {
  return !reading.phraseOf[word] && ADVERB.test(wordAt(reading, word));
}

/** "Was examined", but not "was examining" or "has examined". */
export function isPassive(reading: Reading, word: number): boolean {
  const group = reading.words.slice(verbGroupStart(reading, word), word);
  return (
    !wordAt(reading, word).endsWith("ing") && group.some(({ text }) => /^(?:is|are|was|were|be|been|being)$/.test(text))
  );
}

export function presentTense(lemma: string, plural: boolean): string {
  if (lemma === "be") return plural ? "are" : "is";
  if (plural) return lemma;
  if (lemma === "have") return "has";
  return /[^aeiou]y$/.test(lemma)
    ? `${lemma.slice(0, -1)}ies`
    : /(?:s|x|z|ch|sh|o)$/.test(lemma)
      ? `${lemma}es`
      : `${lemma}s`;
}

export function isPlural(noun: string): boolean {
  const lower = noun.toLowerCase();
  return /^(?:people|police|staff|they|we|i|you)$/.test(lower) || lemmatizer.noun(lower) !== lower;
}

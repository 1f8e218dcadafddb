import type { WordRange } from "../text/document.js";
import { inSentence, throughOf, withOf } from "./attachments.js";
import type { Participant, Subject } from "./participants.js";
import { type Reading, wordAt, wording, wordsIn } from "./reading.js";
import type { Event } from "./triggers.js";
import { clauseOf, detachedPrefix, hasZu, isAuxiliary } from "./verb-bracket.js";
import { BRACKET, de } from "./wording/de.js";

const MOST_WORDS_BETWEEN = 10;

/** A German clause in the order of a plain statement: subject, finite verb, all else, and the rest of the verb. */
export function bracketParts(
  reading: Reading,
  { word }: Event,
  _participants: readonly Participant[],
  subject: Subject | undefined,
): string[] {
  const clause = clauseOf(reading, word);
  const { finite, closing, used } = verbsOf(reading, word, clause);
  const own =
    subject && (subject.pronoun || subject.entity?.mention.type === "person" ? subject : throughOf(reading, subject));
  const between = piecesOf(reading, clause, used).filter(
    ({ from, to }) => !(to === from + 1 && used.includes(from)) && !(own && from < own.to && own.from < to),
  );
  const rest = shortened(reading, between).map((piece) => inSentence(reading, piece));
  if (subject) return [withOf(reading, subject), finite, ...rest, closing];
  // A statement never opens with its finite verb.
  return finite === "" ? [...rest, closing] : [rest[0] ?? "", finite, ...rest.slice(1), closing];
}

interface Verbs {
  readonly finite: string;
  readonly closing: string;
  /** The words that these stand for. */
  readonly used: readonly number[];
}

function verbsOf(reading: Reading, verb: number, clause: WordRange): Verbs {
  const say = (word: number): string => wordAt(reading, word);
  const form = say(verb);
  const cluster = [verb];
  while (verb + cluster.length < clause.to && isAuxiliary(reading, verb + cluster.length))
    cluster.push(verb + cluster.length);
  const earlier = Array.from({ length: verb - clause.from }, (_, place) => clause.from + place).find((word) =>
    isAuxiliary(reading, word),
  );

  if (hasZu(reading, verb)) {
    const opener = say(clause.from) === "um" ? [clause.from] : [];
    return { finite: "", closing: de.lexicon.verb(form) ?? form, used: [...opener, ...cluster, earlier ?? verb] };
  }
  if (earlier !== undefined)
    return { finite: say(earlier), closing: cluster.map(say).join(" "), used: [earlier, ...cluster] };
  if (cluster.length > 1) {
    const words = cluster.map(say);
    return { finite: words.at(-1) ?? "", closing: words.slice(0, -1).join(" "), used: cluster };
  }
  const prefix = detachedPrefix(reading, verb);
  if (prefix !== undefined) return { finite: form, closing: say(prefix), used: [verb, prefix] };
  if (verb < clause.to - 1 || verb === clause.from) return { finite: form, closing: "", used: cluster };
  // A participle whose auxiliary is in another clause reads as a headline does: "Zwei Menschen verletzt".
  if (BRACKET.participle.test(form) && !BRACKET.subordinator.test(say(clause.from)))
    return { finite: "", closing: form, used: cluster };
  return { ...separated(form), used: cluster };
}

/** "Festnahm" ends a subordinate clause, but a statement has "nahm … fest". */
function separated(form: string): Omit<Verbs, "used"> {
  for (let cut = form.length - 3; cut > 1; cut--) {
    const [prefix, stem] = [form.slice(0, cut), form.slice(cut)];
    const isSeparable = BRACKET.separable.test(prefix) && !BRACKET.doubtful.test(prefix);
    if (isSeparable && de.lexicon.verb(form) === prefix + de.lexicon.verb(stem))
      return { finite: stem, closing: prefix };
  }
  return { finite: form, closing: "" };
}

/** The phrases of a clause, each with its preposition, and its other words; but no times, sources or fillers. */
function piecesOf(reading: Reading, clause: WordRange, used: readonly number[]): WordRange[] {
  const pieces: WordRange[] = [];
  for (let from = clause.from, to = from; from < clause.to; from = to) {
    const cited = [3, 2, 1].find((size) => de.reports.beforeSource?.test(wordsIn(reading, from, from + size)));
    const governs = !reading.phraseOf[from] && !used.includes(from) && de.nouns.oblique.test(wordAt(reading, from));
    const start = from + (cited ?? Number(governs));
    const phrase = start < clause.to ? (reading.phraseOf[start] ?? reading.timeOf[start]) : undefined;
    const time = reading.timeOf[(phrase?.to ?? from + 1) - 1] ?? reading.timeOf[from];
    to = Math.min(
      clause.to,
      Math.max(from + 1, time?.to ?? 0, phrase ? (time ? phrase : throughOf(reading, phrase)).to : 0),
    );
    const isSource =
      cited !== undefined || [to - 1, to].some((word) => de.reports.afterSource?.test(wordAt(reading, word)));
    const text = wording(reading, { from, to }).toLowerCase();
    const opens = from === clause.from && (BRACKET.subordinator.test(text) || de.pronouns.relative.test(text));
    const joins = de.nouns.and.test(text) && reading.phraseOf[from - 1] && reading.phraseOf[to] && from > clause.from;
    if (!time && !isSource && !opens && (joins || !BRACKET.filler.test(text))) pieces.push({ from, to });
  }
  return pieces;
}

/** A long clause loses phrases that have a preposition, from its start. All else may carry the sense, as "nicht" does. */
function shortened(reading: Reading, pieces: readonly WordRange[]): WordRange[] {
  let excess = pieces.reduce((sum, { from, to }) => sum + to - from, 0) - MOST_WORDS_BETWEEN;
  return pieces.filter(({ from, to }) => {
    const isNegated = wordsIn(reading, from, to)
      .split(" ")
      .some((word) => BRACKET.negation.test(word));
    if (excess <= 0 || isNegated || !de.nouns.oblique.test(wordAt(reading, from))) return true;
    excess -= to - from;
    return false;
  });
}

import type { WordRange } from "../text/document.js";
import { inSentence, throughOf, withOf } from "./attachments.js";
import type { Participant, Subject } from "./participants.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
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
  const between = piecesOf(reading, clause, used).filter(({ from, to }) => !(own && from < own.to && own.from < to));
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

function verbsOf(reading: Reading, verb: number, clause: readonly number[]): Verbs {
  const say = (word: number): string => wordAt(reading, word);
  const [form, first = verb] = [say(verb), clause[0]];
  const cluster = [verb];
  for (let next = verb + 1; clause.includes(next) && isAuxiliary(reading, next); next++) cluster.push(next);
  const earlier = clause.find((word) => word < verb && isAuxiliary(reading, word));

  if (hasZu(reading, verb)) {
    const markers = [first, verb - 1].filter((word) => BRACKET.purpose.test(say(word)));
    return { finite: "", closing: de.lexicon.verb(form) ?? form, used: [...markers, ...cluster, earlier ?? verb] };
  }
  const words = cluster.map(say);
  if (earlier !== undefined) return { finite: say(earlier), closing: words.join(" "), used: [earlier, ...cluster] };
  if (cluster.length > 1) return { finite: words.at(-1) ?? "", closing: words.slice(0, -1).join(" "), used: cluster };
  const prefix = detachedPrefix(reading, verb);
  if (prefix !== undefined) return { finite: form, closing: say(prefix), used: [verb, prefix] };
  if (verb !== clause.at(-1) || verb === first) return { finite: form, closing: "", used: cluster };
  // A participle whose auxiliary is in another clause reads as a headline does: "Zwei Menschen verletzt".
  if (BRACKET.participle.test(form) && !BRACKET.subordinator.test(say(first)))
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

/** The phrases of a clause, each with its preposition, and its other words; but no verbs, dates, sources or fillers. */
function piecesOf(reading: Reading, clause: readonly number[], verbs: readonly number[]): WordRange[] {
  const pieces: WordRange[] = [];
  let to = 0;
  for (const from of clause) {
    if (from < to || verbs.includes(from)) continue;
    const cited = [3, 2, 1].find((size) => de.reports.beforeSource?.test(wordsIn(reading, from, from + size)));
    const start = from + (cited ?? Number(!reading.phraseOf[from] && de.nouns.oblique.test(wordAt(reading, from))));
    const phrase = clause.includes(start) ? (reading.phraseOf[start] ?? reading.timeOf[start]) : undefined;
    const time = reading.timeOf[(phrase?.to ?? from + 1) - 1] ?? reading.timeOf[from];
    to = Math.max(from + 1, time?.to ?? 0, phrase ? (time ? phrase : throughOf(reading, phrase)).to : 0);
    const isDate = time && time.label !== "DURATION";
    const isSource =
      cited !== undefined || [to - 1, to].some((word) => de.reports.afterSource?.test(wordAt(reading, word)));
    if (!isDate && !isSource && !isIdle(reading, { from, to }, from === clause[0])) pieces.push({ from, to });
  }
  return pieces;
}

function isIdle(reading: Reading, { from, to }: WordRange, opens: boolean): boolean {
  const text = wordsIn(reading, from, to);
  if (opens && (BRACKET.subordinator.test(text) || de.pronouns.relative.test(text))) return true;
  const joins = !opens && de.nouns.and.test(text) && reading.phraseOf[from - 1] && reading.phraseOf[to];
  return !joins && BRACKET.filler.test(text);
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

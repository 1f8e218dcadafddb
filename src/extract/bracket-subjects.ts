import type { WordRange } from "../text/document.js";
import type { Participant, Subject } from "./participants.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import type { Event } from "./triggers.js";
import { clauseOf, hasZu } from "./verb-bracket.js";
import { BRACKET, de } from "./wording/de.js";

/**
 * The subject of a German verb: a phrase of its clause, on either side of it, that has no preposition and that can be
 * a nominative.
 * @param shared The subject of the sentence's verb before.
 */
export function bracketSubject(
  reading: Reading,
  event: Event,
  participants: readonly Participant[],
  shared: Subject | undefined,
): Subject | undefined {
  const clause = clauseOf(reading, event.word);
  const named = (range: WordRange): Subject => participants.find(({ to }) => to === range.to) ?? range;
  const [opener, before] = [wordAt(reading, clause.from), wordAt(reading, clause.from - 1)];

  const isLone = (reading.phraseOf[clause.from]?.to ?? 0) <= clause.from + 1;
  const antecedent = reading.phraseOf[clause.from - 2];
  if (before === "," && isLone && antecedent && de.pronouns.relative.test(opener) && !BRACKET.declined.test(opener))
    return named(antecedent);

  if (hasZu(reading, event.word)) return undefined;
  const candidates = [...new Set(reading.phraseOf.slice(clause.from, clause.to))]
    .filter((phrase): phrase is WordRange => phrase !== undefined && canBeSubject(reading, phrase))
    .map(named);
  // After "und", a verb that opens its clause has the subject of the one before: "… und sperrte die Straße".
  const opens = clause.from === event.word || de.verbs.auxiliary.test(opener);
  if (opens && before !== "," && de.verbs.coordinator.test(before)) return shared;
  // After an inserted clause, it has the phrase that the clause was about.
  if (
    opens &&
    before === "," &&
    shared &&
    shared.to < clause.from &&
    de.pronouns.relative.test(wordAt(reading, shared.to + 1))
  )
    return shared;
  const passive = reading.words.slice(clause.from, clause.to).some(({ text }) => de.verbs.passive.test(text));
  const own = candidates.find(({ role }) => role === "agent" && !passive) ?? candidates[0];
  return own ?? (de.verbs.coordinator.test(before) && before !== "," ? shared : undefined);
}

function canBeSubject(reading: Reading, { from, to }: WordRange): boolean {
  const [first, before] = [wordAt(reading, from), wordAt(reading, from - 1)];
  const isGenitive = reading.phraseOf[from - 1] && BRACKET.genitive.test(first) && !reading.timeOf[from - 1];
  return !(
    reading.timeOf[to - 1] ||
    isGenitive ||
    [1, 2, 3].some((size) => de.reports.beforeSource?.test(wordsIn(reading, from - size, from))) ||
    BRACKET.declined.test(first) ||
    de.nouns.oblique.test(before) ||
    de.reports.afterSource?.test(wordAt(reading, to))
  );
}

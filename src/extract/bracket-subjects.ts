import type { WordRange } from "../text/document.js";
import type { Participant, Subject } from "./participants.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import type { Event } from "./triggers.js";
import { clauseOf, hasZu, phrasesIn } from "./verb-bracket.js";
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
  const [first = event.word] = clause;
  const named = (range: WordRange): Subject => participants.find(({ to }) => to === range.to) ?? range;
  const [opener, before] = [wordAt(reading, first), wordAt(reading, first - 1)];

  const isPronoun = (reading.phraseOf[first]?.to ?? 0) <= first + 1 && de.pronouns.relative.test(opener);
  const antecedent = reading.phraseOf[first - 2];
  if (before === "," && isPronoun && antecedent && !BRACKET.declined.test(opener)) {
    // The article of "einen Mann, der …" would turn him into the object.
    const from = antecedent.from + Number(BRACKET.declined.test(wordAt(reading, antecedent.from)));
    return { ...named(antecedent), from: Math.min(from, antecedent.to - 1) };
  }
  if (hasZu(reading, event.word)) return undefined;
  // After "und", a verb that opens its clause has the subject of the one before: "… und sperrte die Straße".
  const inherited = before !== "," && de.verbs.coordinator.test(before) ? shared : undefined;
  if (inherited && (first === event.word || de.verbs.auxiliary.test(opener))) return inherited;
  const candidates = phrasesIn(reading, clause)
    .filter((phrase) => canBeSubject(reading, phrase))
    .map(named);
  const passive = clause.some((word) => de.verbs.passive.test(wordAt(reading, word)));
  return candidates.find(({ role }) => role === "agent" && !passive) ?? candidates[0] ?? inherited;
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

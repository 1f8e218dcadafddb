import type { AtWord } from "../encoder/encoding.js";
import { sentencesApart } from "../text/document.js";
import type { Entity } from "./entities.js";
import { type Reading, wordAt } from "./reading.js";

const PERSONAL = /^(?:he|him|she|her)$/;
const IMPERSONAL = /^(?:it|they|them)$/;
const SENTENCES_BACK = 3;
const NAMES_BACK = 12;
const THRESHOLD = 0.5;

/** The entity that each of these words stands for, where it is a pronoun and the model is sure enough. */
export async function resolvePronouns(
  reading: Reading,
  words: readonly number[],
  entities: readonly Entity[],
): Promise<Map<number, Entity>> {
  let passed = 0;
  const candidates = [...new Set(words)]
    .sort((a, b) => a - b)
    .flatMap((word) => {
      const personal = PERSONAL.test(wordAt(reading, word));
      if (!personal && !IMPERSONAL.test(wordAt(reading, word))) return [];
      while ((entities[passed]?.word ?? word) < word) passed++;
      return entities
        .slice(Math.max(0, passed - NAMES_BACK), passed)
        .filter((entity) => (entity.mention.type === "person") === personal)
        .filter((entity) => sentencesApart(reading, entity.word, word) <= SENTENCES_BACK)
        .map((entity): [AtWord, Entity] => [{ word }, entity]);
    });
  const scored = (await reading.encoding.pairs(candidates))
    .map(({ first, second, head }) => ({ word: first.word, entity: second, same: head("antecedent").of("same") }))
    .filter(({ same }) => same >= THRESHOLD);
  // A later entry replaces an earlier one, so the likeliest goes last.
  return new Map(scored.sort((a, b) => a.same - b.same).map(({ word, entity }) => [word, entity]));
}

import { groupBy } from "../core/group-by.js";
import { knownLanguage } from "../core/language.js";
import type { AtWord } from "../encoder/encoding.js";
import { sentenceAt, sentencesApart } from "../text/document.js";
import type { Entity } from "./entities.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import { isReportingVerb } from "./reporting.js";
import { wordingOf } from "./wording/index.js";

type Gender = "male" | "female";

/** East Asian family names, which stand first, and which lists of given names mistake. */
const FAMILY_NAME_FIRST =
  /^(?:\p{L}{1,2}|Ahn|Aung|Ban|Cha[ino]|Cheng?|Choi?|Han|Hong|Huang|Hun|Jang|Jung|Kang|Kim|La[imu]|Lee|Li[mnu]|Mao|Min|Moon|Nguyen|Park|Pham|Shin|Song|Sun|Tan|Tran|Tsai|Wang|Wen|Wong|Yang|Yoon|Zh\p{L}+)$/u;
const SENTENCES_BACK = 3;
const NAMES_BACK = 12;
const THRESHOLD = 0.5;
/** Where only one person is near, whose given name fits or who leads the last sentence, little more is needed. */
const ONLY_FIT_THRESHOLD = 0.1;
/** Where several people could be meant, the model is often wrong below this. */
const RIVALS_THRESHOLD = 0.7;
/** A given name is only a hint, which a sure model overrules. */
const MISFIT_THRESHOLD = 0.9;
/** Where nouns have genders, "elle" may be the company as well as its head. */
const THING_THRESHOLD = 0.7;

/** The entity that each of these words stands for, where it is a pronoun and the model is sure enough. */
export async function resolvePronouns(
  reading: Reading,
  words: readonly number[],
  entities: readonly Entity[],
): Promise<Map<number, Entity>> {
  const { personal: genders, impersonal, noPerson } = wordingOf(reading).pronouns;
  let passed = 0;
  const candidates = [...new Set(words)]
    .sort((a, b) => a - b)
    .flatMap((word) => {
      const personal = Object.hasOwn(genders, wordAt(reading, word));
      if (personal ? noPerson?.test(wordsIn(reading, word - 2, word + 4)) : !impersonal.test(wordAt(reading, word)))
        return [];
      while ((entities[passed]?.word ?? word) < word) passed++;
      return entities
        .slice(Math.max(0, passed - NAMES_BACK), passed)
        .filter((entity) => (entity.mention.type === "person") === personal)
        .filter((entity) => sentencesApart(reading, entity.word, word) <= SENTENCES_BACK)
        .map((entity): [AtWord, Entity] => [{ word }, entity]);
    });
  const resolved = new Map<number, Entity>();
  for (const [word, pairs] of groupBy(await reading.encoding.pairs(candidates), ({ first }) => first.word)) {
    const gender = genders[wordAt(reading, word)];
    const names = pairs.map(({ second }) => second.mention.name);
    const thresholdOf = gender ? await thresholds(gender, names, reading.language) : (): number => THRESHOLD;
    const least = gender && noPerson && !speaks(reading, word) ? THING_THRESHOLD : 0;
    const [best] = pairs
      .map(({ second, head }) => ({ entity: second, same: head("antecedent").of("same") }))
      .filter(
        ({ entity, same }) =>
          same >= Math.max(least, thresholdOf(entity.mention.name, leadsUpTo(reading, entity, word))),
      )
      .sort((a, b) => b.same - a.same);
    if (best) resolved.set(word, best.entity);
  }
  return resolved;
}

/** "Sagte sie", "a-t-il déclaré" or "elle a ajouté". */
function speaks(reading: Reading, pronoun: number): boolean {
  return [-4, -2, -1, 1, 2].some((step) => isReportingVerb(reading, pronoun + step));
}

function leadsUpTo(reading: Reading, { word }: Entity, pronoun: number): boolean {
  return sentencesApart(reading, word, pronoun) <= 1 && reading.phraseOf[word]?.from === sentenceAt(reading, word).from;
}

/** The model knows little of names' genders. */
async function thresholds(
  gender: Gender,
  names: readonly string[],
  language: string,
): Promise<(name: string, leads: boolean) => number> {
  const { getGender } = await import("gender-detection-from-name");
  const genderOf = (name: string): string => {
    const [first = "", ...rest] = name.split(" ");
    return rest.length === 0 || FAMILY_NAME_FIRST.test(first) ? "unknown" : getGender(first, knownLanguage(language));
  };
  const possible = new Set(names.filter((name) => [gender, "unknown"].includes(genderOf(name))));
  return (name, leads) => {
    if (!possible.has(name)) return MISFIT_THRESHOLD;
    if (possible.size > 1) return RIVALS_THRESHOLD;
    return leads || genderOf(name) === gender ? ONLY_FIT_THRESHOLD : THRESHOLD;
  };
}

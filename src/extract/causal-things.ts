import type { WordRange } from "../text/document.js";
import type { Reading } from "./reading.js";
import type { Trigger } from "./triggers.js";
import { wordingOf } from "./wording/index.js";

/** A noun that is less event-like than this is seldom the end of a link. */
const LEAST_EVENTIVE = 0.02;

export function eventiveAt({ encoding }: Reading, word: number): number {
  return encoding.word("eventive", word).of("event");
}

/**
 * Adds spare triggers for the things and states that a sentence with a signal may link, as in "the barrier prevented
 * flooding". Like any spare trigger, one becomes an event only if a link needs it.
 */
export function withThings(reading: Reading, triggers: readonly Trigger[]): Trigger[] {
  const signalled = new Set(reading.sentenceOf.filter((_, word) => reading.signalOf[word]));
  const taken = new Set(triggers.map(({ word }) => reading.phraseOf[word]));
  const things = reading.phraseOf.flatMap((phrase, first): Trigger[] => {
    if (phrase?.from !== first || taken.has(phrase) || !signalled.has(reading.sentenceOf[first] as number)) return [];
    const word = headOf(reading, phrase);
    const [at, confidence] = [reading.words[word], eventiveAt(reading, word)];
    if (!at || confidence < LEAST_EVENTIVE || !/\p{L}/u.test(at.text)) return [];
    if (reading.nameOf[word] || reading.timeOf[word] || reading.signalOf[word]) return [];
    const factuality = reading.encoding.word("factuality", word).best();
    return [{ start: at.start, end: at.end, word, confidence, spare: true, class: "STATE", type: null, factuality }];
  });
  return [...triggers, ...things].sort((a, b) => a.word - b.word);
}

/** Where adjectives may follow the noun, its most event-like word stands for it. */
function headOf(reading: Reading, { from, to }: WordRange): number {
  let head = to - 1;
  if (wordingOf(reading).nouns.headLast) return head;
  for (let word = from + 1; word < to; word++) if (eventiveAt(reading, word) > eventiveAt(reading, head)) head = word;
  return head;
}

export function isThing(reading: Reading, { spare, word }: Trigger): boolean {
  return spare && eventiveAt(reading, word) < 0.5;
}

/** A link to a thing stands only where its other end has no such link with an event. */
export function withoutNeedlessThings<C extends Readonly<Record<"cause" | "effect", Trigger>>>(
  reading: Reading,
  claims: readonly C[],
): C[] {
  const plain = claims.filter(({ cause, effect }) => !isThing(reading, cause) && !isThing(reading, effect));
  const [causes, effects] = [new Set(plain.map(({ cause }) => cause)), new Set(plain.map(({ effect }) => effect))];
  return claims.filter(({ cause, effect }) =>
    isThing(reading, cause) ? !effects.has(effect) : !(isThing(reading, effect) && causes.has(cause)),
  );
}

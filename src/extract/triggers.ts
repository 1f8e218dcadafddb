import type { EventType } from "../../schema/event-types.js";
import type { GivenEvent, Span } from "../core/article.js";
import { InputError } from "../core/errors.js";
import type { EventClass, Factuality } from "../core/vocabulary.js";
import { indexAt } from "../text/words.js";
import { type Reading, wordAt, wordsIn } from "./reading.js";
import { BRACKET } from "./wording/de.js";
import { wordingOf } from "./wording/index.js";

/** A word that tells of an event. */
export interface Trigger extends Span {
  readonly word: number;
  readonly givenId?: string;
  readonly confidence: number;
  /** Too doubtful to be an event unless a causal link needs it. */
  readonly spare: boolean;
  readonly class: EventClass;
  readonly type: EventType | null;
  readonly factuality: Factuality;
}

const EVENT_THRESHOLD = 0.5;
const TYPE_THRESHOLD = 0.45;
/** TimeML passes over many nouns such as "the fire", which users expect to find when they have a type. */
const TYPED_EVENT_THRESHOLD = 0.8;
/** The wider sense of "event" settles what TimeML's conventions leave in doubt. */
const EVENTIVE_WEIGHT = 0.15;

export function findTriggers(reading: Reading): Trigger[] {
  const found = reading.words.flatMap(({ start, end, text }, word): Trigger[] => {
    const eventive = reading.encoding.word("eventive", word).of("event");
    const strict = reading.encoding.word("trigger", word).of("event");
    const blend = EVENTIVE_WEIGHT * eventive + (1 - EVENTIVE_WEIGHT) * strict;
    if (Math.max(blend, eventive) < EVENT_THRESHOLD || !/[\p{L}\p{N}]/u.test(text)) return [];
    const kind = kindOf(reading, word);
    const typed = kind.type !== null && kind.factuality !== "generic" && eventive >= TYPED_EVENT_THRESHOLD;
    const sure = blend >= EVENT_THRESHOLD;
    return [{ start, end, word, confidence: sure ? blend : (blend + eventive) / 2, spare: !sure && !typed, ...kind }];
  });
  if (!wordingOf(reading).nouns.headLast) return found.filter(({ word }) => !isFunctionWord(reading, word));
  // "Cyber attack" is one event, and its head is the last word.
  return found.filter(({ word }, index) => {
    const phrase = reading.phraseOf[word];
    return !phrase || found[index + 1]?.word !== word + 1 || phrase.to === word + 1;
  });
}

/** The model takes "según" for an event as it does "according", and a verb's detached prefix for a second one. */
function isFunctionWord(reading: Reading, word: number): boolean {
  const { nouns, verbs, reports, order } = wordingOf(reading);
  const form = wordAt(reading, word);
  if (reports.beforeSource?.test(wordsIn(reading, word - 1, word + 1))) return true;
  if (reading.phraseOf[word]) return false;
  const isPrefix = order === "bracket" && BRACKET.separable.test(form);
  // "Entre" and "bajo" are also verbs, but seldom in the news.
  return (
    isPrefix ||
    nouns.oblique.test(form) ||
    reports.afterSource?.test(form) === true ||
    (form.length === 1 && verbs.adverb.test(form))
  );
}

/** The user's own events, each read at its most event-like word. */
export function givenTriggers(reading: Reading, given: readonly GivenEvent[], articleId: string): Trigger[] {
  const likelihood = (word: number): number => reading.encoding.word("trigger", word).of("event");
  const triggers = given.map(({ id, start, end }) => {
    let word = indexAt(reading.words, start);
    if ((reading.words[word]?.start ?? end) >= end)
      throw new InputError(articleId, `the event "${id}" covers no word.`);
    for (let next = word + 1; (reading.words[next]?.start ?? end) < end; next++) {
      if (likelihood(next) > likelihood(word)) word = next;
    }
    return { start, end, word, givenId: id, confidence: 1, spare: false, ...kindOf(reading, word) };
  });
  return triggers.sort((a, b) => a.word - b.word);
}

function kindOf({ encoding }: Reading, word: number): Pick<Trigger, "class" | "type" | "factuality"> {
  const types = encoding.word("type", word);
  const type = types.best();
  return {
    class: encoding.word("class", word).best(),
    type: type !== "none" && types.of(type) >= TYPE_THRESHOLD ? type : null,
    factuality: encoding.word("factuality", word).best(),
  };
}

/** A trigger that is one of the article's events. */
export interface Event extends Trigger {
  readonly id: string;
}

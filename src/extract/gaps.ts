import { isActual } from "../core/vocabulary.js";
import { sentenceAt } from "../text/document.js";
import { indexAt } from "../text/words.js";
import { durationRange, type Offset, offsetOf, opensClause } from "../timex/index.js";
import type { Proposal } from "./evidence.js";
import { type Reading, wordAt } from "./reading.js";
import type { Time } from "./times.js";
import type { Event } from "./triggers.js";
import { isNoun } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

// Times that are counted from one event to another: "two weeks after surgery", "three days later".

/** As in "died two days after surgery", where both events stand beside the time. */
const CLOSE_CONFIDENCE = 0.85;
const CLOSE_WORDS = 3;
/** Otherwise the ends are a guess, so the link carries no date. */
const GUESSED_CONFIDENCE = 0.7;
const ALONE_WORDS = 30;
const FOLLOWING_WORDS = 12;
const STEM_LETTERS = 4;
const EARLIER_WORDS = 400;

export function orderByGaps(reading: Reading, events: readonly Event[], times: readonly Time[]): Proposal[] {
  const eventAt = new Map(events.filter((event) => event.factuality !== "negated").map((event) => [event.word, event]));
  const endsPhrase = (word: number): boolean => opensClause(wordAt(reading, word), reading.language);
  /** The first fitting event from one word towards another, which is left out. */
  const seek = (from: number, to: number, fits = (_: Event): boolean => true): Event | undefined => {
    for (let word = from; word !== to; word += Math.sign(to - from)) {
      const event = eventAt.get(word);
      if (event && fits(event)) return event;
    }
    return undefined;
  };

  function ends(time: Time, { from }: Offset): [placed?: Event, origin?: Event] {
    const sentence = sentenceAt(reading, time.from);
    let phraseEnd = time.to;
    const limit = Math.min(sentence.to, time.to + FOLLOWING_WORDS);
    while (phraseEnd < limit && !endsPhrase(phraseEnd) && !reading.timeOf[phraseEnd]) phraseEnd++;
    const isEdge = (word: number): boolean => word < sentence.from || endsPhrase(word);
    const isFronted = [1, 2].some((back) => isEdge(time.from - back) && !eventAt.has(time.from - 1));
    const before = seek(time.from - 1, Math.max(sentence.from, time.from - EARLIER_WORDS) - 1, isTold);
    const rest = Math.min(sentence.to, time.to + EARLIER_WORDS);
    if (from === "following") {
      // In "on day 3 after admission she fell ill", a noun that is not read as an event may recall one: "admitted".
      const noun = reading.phraseOf[time.to + 1];
      if (noun && !seek(noun.from, noun.to) && (noun.to === phraseEnd || reading.phraseOf[noun.to])) {
        const stem = wordAt(reading, noun.to - 1).slice(0, STEM_LETTERS);
        const recalls = ({ word }: Event): boolean =>
          stem.length === STEM_LETTERS && wordAt(reading, word).startsWith(stem);
        const placed = before ?? seek(noun.to, Math.max(noun.to, rest), isTold);
        return [placed, seek(time.from - 1, Math.max(0, time.from - EARLIER_WORDS) - 1, recalls)];
      }
      const origin = seek(time.to, phraseEnd, (event) => !isModifier(reading, event));
      const after =
        origin && isFronted
          ? seek(wordAt(reading, phraseEnd) === "," ? phraseEnd : origin.word + 1, rest, isTold)
          : undefined;
      return [before ?? after, origin];
    }
    const after = seek(time.to, rest, isTold);
    const placed = isFronted || !before ? after : before;
    const fits = (event: Event): boolean =>
      from === "previous" ? isTold(event) && isActual(event.factuality) : from.test(wordAt(reading, event.word));
    const start = Math.min(time.from, placed?.word ?? 0);
    return [placed, seek(start - 1, Math.max(0, start - EARLIER_WORDS) - 1, fits)];
  }

  /** In "resigned on Monday, two days after the leak", no other event could be meant, however far it stands. */
  function isAloneBefore(time: Time, placed: Event, origin: Event): boolean {
    const { from } = sentenceAt(reading, time.from);
    if (time.from - from > ALONE_WORDS || origin.word < time.to || !isActual(origin.factuality)) return false;
    const earlier = events.slice(indexAt(events, reading.words[from]?.start ?? 0), indexAt(events, time.mention.start));
    return earlier.length === 1 && earlier[0] === placed && !isNoun(reading, placed.word);
  }

  return times.flatMap((time): Proposal[] => {
    const { mention, interval } = time;
    const offset = offsetOf(reading.text, mention, reading.language);
    // A time that was resolved dates its event itself.
    if (!offset || interval || mention.type === "SET") return [];
    const [placed, origin] = ends(time, offset);
    if (!placed || !origin || placed === origin) return [];
    const [from, to] = offset.later ? [origin.id, placed.id] : [placed.id, origin.id];
    const isClose =
      offset.from === "following" &&
      (Math.abs(time.from - placed.word) <= CLOSE_WORDS || isAloneBefore(time, placed, origin));
    const confidence = isClose ? CLOSE_CONFIDENCE : GUESSED_CONFIDENCE;
    const apart = durationRange(offset.length, offset.mod);
    return [{ from, to, relation: "starts_before", confidence, gap: offset.length, apart }];
  });
}

/** As "crimes" is in "a war crimes suspect". */
function isModifier(reading: Reading, { word }: Event): boolean {
  return wordingOf(reading).nouns.headLast && (reading.phraseOf[word]?.to ?? 0) > word + 1;
}

function isTold(event: Event): boolean {
  return event.class !== "REPORTING" && event.factuality !== "generic";
}

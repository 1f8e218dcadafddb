import { EVENT_TYPES, GENERAL_ROLES, type GeneralRole } from "../../schema/event-types.js";
import type { Argument } from "../core/analysis.js";
import { groupBy } from "../core/group-by.js";
import type { WordRange } from "../text/document.js";
import type { Entity } from "./entities.js";
import { sentenceMates } from "./neighbours.js";
import { resolvePronouns } from "./pronouns.js";
import { byWord, type Reading, textSpan, wordAt, wording, wordsIn } from "./reading.js";
import { opensReportedClause } from "./reporting.js";
import type { Event } from "./triggers.js";
import { wordingOf } from "./wording/index.js";

export interface Participant extends WordRange {
  /** Its head word. */
  readonly word: number;
  readonly role: GeneralRole;
  readonly confidence: number;
  readonly entity?: Entity;
  readonly pronoun: boolean;
  /** It is a clause, such as what was said, and `word` is that clause's verb. */
  readonly clause: boolean;
}

/** What a verb's label opens with: a participant, or a phrase that only its place suggests. */
export type Subject = WordRange & Partial<Participant>;

export type Participants = ReadonlyMap<Event, readonly Participant[]>;

const THRESHOLD = 0.45;

/** Who and what takes part in each event, in text order. */
export async function findParticipants(
  reading: Reading,
  events: readonly Event[],
  entities: readonly Entity[],
): Promise<Participants> {
  const { nouns, pronouns } = wordingOf(reading);
  const entityOf = byWord(reading, entities);
  const eventWords = new Set(events.map((event) => event.word));
  const heads = reading.words.flatMap((_, word) => {
    const mayHead = mayHeadPhrase(reading, word) || entityOf[word]?.word === word;
    return (mayHead || eventWords.has(word)) && !reading.timeOf[word] ? [{ word }] : [];
  });
  const found = (await reading.encoding.pairs(sentenceMates(reading, events, heads))).flatMap(
    ({ first, second, head }) => {
      const roles = head("role");
      const confidence = 1 - roles.of("none");
      return confidence >= THRESHOLD
        ? [{ event: first, word: second.word, role: roles.best(GENERAL_ROLES), confidence }]
        : [];
    },
  );
  const antecedents = await resolvePronouns(
    reading,
    found.map(({ word }) => word),
    entities,
  );

  const reports = new Set(events.filter((event) => opensReportedClause(reading, event)).map(({ word }) => word));
  const participants = new Map<Event, Participant[]>();
  for (const [event, own] of groupBy(found, (one) => one.event)) {
    const all = own
      .filter(({ word }) => !isAcrossReport(reading, reports, word, event.word) && !counts(reading, word, event.word))
      .map(({ word, role, confidence }): Participant => {
        const phrase = reading.phraseOf[word];
        // "La alcaldesa Marta Gil" is known by the name that ends it.
        const named = phrase && phrase !== reading.phraseOf[event.word] && !nouns.headLast && entityOf[phrase.to - 1];
        const entity = entityOf[word] ?? (named || undefined);
        // In "the Dover strike", the phrase holds the event itself.
        const range =
          phrase && reading.phraseOf[event.word] !== phrase ? phrase : (entity ?? { from: word, to: word + 1 });
        const from = Math.min(range.from, entity?.from ?? word);
        const pronoun = !entity && range.to - range.from === 1 && pronouns.any.test(wordAt(reading, word));
        return {
          from,
          to: range.to,
          word,
          role,
          confidence,
          entity: entity ?? antecedents.get(word),
          pronoun,
          clause: !phrase && !entity,
        };
      });
    const byEnd = groupBy(all, (participant) => participant.to);
    participants.set(
      event,
      [...byEnd.values()].map((rivals) => rivals.reduce((a, b) => (b.confidence > a.confidence ? b : a))),
    );
  }
  return participants;
}

/** Where adjectives and names follow their noun, any word of a phrase but its determiner may be its head. */
function mayHeadPhrase(reading: Reading, word: number): boolean {
  const { headLast, determiner } = wordingOf(reading).nouns;
  const phrase = reading.phraseOf[word];
  return (
    phrase?.to === word + 1 || (phrase !== undefined && !headLast && !determiner.test(wordsIn(reading, word, word + 2)))
  );
}

/** In "deux morts", the number is no participant: the whole phrase is the event's quantity. */
function counts(reading: Reading, participant: number, event: number): boolean {
  const { nouns, quantities } = wordingOf(reading);
  const phrase = reading.phraseOf[event];
  return (
    !nouns.headLast &&
    phrase !== undefined &&
    phrase === reading.phraseOf[participant] &&
    quantities.number.test(wordAt(reading, participant))
  );
}

/** In "Hotak said bodies were taken away", Hotak has no part in the taking. */
function isAcrossReport(reading: Reading, reports: ReadonlySet<number>, participant: number, event: number): boolean {
  for (let word = participant + 1; word < event - 1; word++) {
    if (reports.has(word)) return !wordingOf(reading).nouns.and.test(wordAt(reading, word - 1));
  }
  return false;
}

export function toArguments(reading: Reading, event: Event, participants: readonly Participant[]): Argument[] {
  return participants
    .filter((participant) => !participant.clause)
    .map(({ role, entity, ...range }) => {
      const typeRole = event.type && EVENT_TYPES[event.type].roles[role];
      return {
        role,
        ...textSpan(reading, range),
        ...(typeRole && { typeRole }),
        ...(entity && { entity: entity.mention.id }),
      };
    });
}

/** A participant's words, or the full name that they stand for. */
export function fullWording(reading: Reading, participant: Subject): string {
  const { entity, pronoun, to } = participant;
  const isPerson = entity?.mention.type === "person" && entity.to === to;
  return entity && (pronoun || isPerson) ? entity.mention.name : wording(reading, participant);
}

export function isPluralSubject(reading: Reading, subject: Subject): boolean {
  // A name such as "Cannes" only looks plural.
  if (wordingOf(reading).order !== "fixed" && subject.entity?.from === subject.from) return false;
  const head = reading.words[subject.word ?? subject.to - 1]?.text ?? "";
  return (
    subject.entity?.mention.type !== "person" && wordingOf(reading).nouns.isPlural(wording(reading, subject), head)
  );
}

import { type EventMention, SALIENT } from "../../core/analysis.js";
import type { Span } from "../../core/article.js";
import { idOf } from "../../core/article-id.js";
import type { DurationUnit } from "../../core/vocabulary.js";
import { toMsBounds } from "../../temporal/index.js";
import { distinct, distinctBy } from "../collections.js";
import { pinKey } from "../corrections.js";
import { contains, isCountry } from "../entities/gazetteer.js";
import { acronymIn } from "../entities/names.js";
import type { Entity } from "../entities/resolve.js";
import type { Account, Member } from "../messages.js";
import type { Report } from "../reading.js";
import type { View } from "../view.js";
import { type Reader, readerOf } from "../wording/reader.js";
import { foldedWords, stemOf } from "../words.js";
import { type Gist, shortName } from "./gist.js";
import type { Setting } from "./setting.js";
import { type Sketch, sketchOf } from "./sketch.js";
import { likelySpan, type Period, type Timed } from "./span.js";

/** What a report is compared by. Entities are given by their names. */
export interface Profile extends Member, Timed {
  readonly language: string;
  /** The stems of its lemmas. */
  readonly lemmas: readonly string[];
  /** The same, and those of the other events in its sentences. */
  readonly kinds: Sketch;
  readonly beside: Sketch;
  /** One of those others has its lemma or type. */
  readonly paired: boolean;
  /** Every word of its triggers. */
  readonly trigger: Sketch;
  /** Its triggers as written, and the word before each. */
  readonly forms: Sketch;
  readonly preceding: Sketch;
  /** How many other reports in its article have its lemma. */
  readonly siblings: number;
  /** With the id of the model that made it. */
  readonly vector: readonly [model: string | null, packed: string] | null;
  readonly speech: boolean;
  /** It is not salient. */
  readonly minor: boolean;
  readonly lasts: DurationUnit;
  readonly type: string | null;
  /** When it most likely starts. */
  readonly span: Period | null;
  readonly agents: readonly Sketch[];
  readonly patients: readonly Sketch[];
  readonly others: readonly Sketch[];
  readonly places: readonly (readonly [name: Sketch, code: string | null])[];
  /** Its count among its kind, from 0: 1 for "a second flood". What is not counted is taken to be the first. */
  readonly ordinal: number;
  /** It is set against one told before: "another man was arrested". */
  readonly another: boolean;
  /** It is mentioned at the top of its article. */
  readonly leads: boolean;
  /** It is told there as news, and not named as "the crash" or "Monday's crash". */
  readonly fresh: boolean;
  /** Wherever it stands, its sentence names no event as known, as an item of a round-up does not. */
  readonly selfContained: boolean;
  /** The short names of the entities in its sentences. */
  readonly nearby: Sketch;
  /** Of those, the last person or organisation before the trigger, who most often is the one that acts. */
  readonly actor: Sketch;
  /** Of those, the finest places. */
  readonly scene: Sketch;
  /** Those of its names that another language may put in other words, as "Ministry of Health". */
  readonly translatable: Sketch;
  /** The numbers in its sentences. */
  readonly figures: Sketch;
  readonly gist: Gist;
  /** What it happens to, as in "the port closed" and "closed the port". */
  readonly subject: Sketch;
  readonly hasPatient: boolean;
  /** The words of its labels, less its triggers. */
  readonly label: Sketch;
  /** The words around its trigger, the nearest first. */
  readonly words: Sketch;
  /** Where its sentence starts. */
  readonly sentence: number;
  /** Reports in the same article that the article tells apart from this one. */
  readonly unlike: readonly string[];
  /** In a wire story: the same for the same words in each copy. */
  readonly wording: string | null;
}

const CONTEXT_CHARACTERS = 120;
const LEAD_CHARACTERS = 300;
const BEFORE_CHARACTERS = 40;
const MOST_FIGURES = 8;
const MOST_WORDS = 16;
const WORDING_WORDS = 6;
const GIVEN_NAME_LETTERS = 4;

export function profileOf(
  report: Report,
  account: Account,
  view: View,
  setting: Setting,
  unlike: readonly string[],
): Profile {
  const events = report.mentions.map(({ event }) => event);
  const [{ event: first }] = report.mentions;
  const definite = setting.definite.has(report.id);
  // What a model gives "the flood" as its agent or patient mostly belongs to the verb beside it.
  const allArguments = events.flatMap((event) => event.arguments).filter(({ role }) => !definite || role === "place");
  const entitiesAs = (...roles: string[]): Entity[] =>
    allArguments.flatMap(({ role, entity }) => (roles.includes(role) && view.entityOf.get(entity ?? "")) || []);
  const names = (entities: readonly Entity[]): Sketch[] => distinct(entities.map(nameOf));
  const textAs = (role: string): string[] => allArguments.filter((each) => each.role === role).map(({ text }) => text);
  const hasPatient = textAs("patient").length > 0;
  const isSpot = (entity: Entity): boolean => entity.type === "place" && !isCountry(entity.place?.code ?? ".");
  const isInPlace = (name: Span): boolean =>
    allArguments.some(({ role, start, end }) => role === "place" && start <= name.start && name.end <= end);
  // "A quake struck Dover" places it as well as "a quake in Dover" does.
  const places = finest([
    ...view.entities.filter(({ type, mentions }) => type === "place" && mentions.some(isInPlace)),
    ...entitiesAs("place"),
    ...entitiesAs("patient").filter(isSpot),
  ]);
  const nearby = view.entities.filter(({ mentions }) =>
    mentions.some(({ start }) => events.some(({ sentence }) => start >= sentence.start && start < sentence.end)),
  );
  const actorMention = view.analysis.entities.findLast(
    ({ type, start, end }) =>
      (type === "person" || type === "organization") && start >= first.sentence.start && end <= first.start,
  );
  const actor = view.entityOf.get(actorMention?.id ?? "");
  const { text, language } = view.analysis;
  const reader = readerOf(language);
  const { stems } = reader;
  const textBefore = ({ start, sentence }: EventMention): string =>
    text.slice(Math.max(sentence.start, start - BEFORE_CHARACTERS), start);
  const before = textBefore(first);
  const vector = events.find((event) => event.vector)?.vector;
  const lemmas = distinct([account, ...events].map(({ lemma }) => stemOf(lemma)));
  const trigger = stems(events.map((event) => event.text).join(" "));
  const beside = events.flatMap((event) => setting.beside(event)).filter((other) => !events.includes(other));
  const { earliestStart: earliest, latestStart: latest } = toMsBounds(account.bounds);
  const timed = { factuality: account.factuality, published: view.published, earliest, latest, definite };
  return {
    order: report.order,
    article: account.article,
    report: report.id,
    pins: distinctBy(
      report.mentions.flatMap(({ pins }) => pins),
      pinKey,
    ),
    language,
    lemmas,
    kinds: sketchOf(lemmas, MOST_WORDS),
    beside: sketchOf(
      beside.map(({ lemma }) => stemOf(lemma)),
      MOST_WORDS,
    ),
    paired: beside.some(({ lemma, type }) => lemma === account.lemma || (type !== null && type === account.type)),
    trigger: sketchOf(trigger, MOST_WORDS),
    forms: sketchOf(
      events.map((event) => event.text.toLowerCase()),
      MOST_WORDS,
    ),
    preceding: sketchOf(
      events.flatMap((event) => foldedWords(textBefore(event)).slice(-1)),
      MOST_WORDS,
    ),
    siblings: (setting.lemmas.get(first.lemma) ?? 1) - 1,
    vector: vector === undefined ? null : [view.analysis.model, vector],
    speech: account.class === "REPORTING",
    minor: account.salience < SALIENT && view.article.events === undefined,
    lasts: account.duration.unit,
    type: account.type,
    ...timed,
    span: likelySpan(timed),
    agents: names(entitiesAs("agent")),
    patients: names(entitiesAs("patient").filter((entity) => !isSpot(entity))),
    others: names(entitiesAs("recipient", "origin", "destination", "instrument")),
    places: distinctBy(places, nameOf).map((entity) => [nameOf(entity), entity.place?.code ?? null]),
    ordinal: reader.ordinal(before),
    another: reader.isAnother(before),
    leads: leads(first),
    fresh:
      leads(first) &&
      ["happened", "negated"].includes(account.factuality) &&
      (textAs("agent").length > 0 || !reader.isRecalled(before)),
    selfContained: ![...events, ...beside].some((event) => reader.isRecalled(textBefore(event))),
    nearby: sketchOf(nearby.map(shortName), MOST_WORDS),
    scene: sketchOf(finest(nearby.filter(isSpot)).map(shortName), MOST_WORDS),
    actor: sketchOf(actor && !definite ? [shortName(actor)] : [], 1),
    translatable: sketchOf(
      nearby.filter(mayBeTranslated).flatMap((each) => [each.id, shortName(each)]),
      2 * MOST_WORDS,
    ),
    figures: sketchOf(
      events.flatMap(({ sentence }) => reader.numbers(setting.undatedText.slice(sentence.start, sentence.end))),
      MOST_FIGURES,
    ),
    gist: setting.gist,
    subject: sketchOf(reader.subjectStems(textAs(hasPatient ? "patient" : "agent").join(" ")), MOST_WORDS),
    hasPatient,
    label: sketchOf(
      stems(events.map(({ label }) => label).join(" ")).filter((stem) => !trigger.includes(stem)),
      MOST_WORDS,
    ),
    words: wordsAround(first, text, reader),
    sentence: first.sentence.start,
    unlike: definite ? [] : unlike,
    wording: view.hasCopies ? wordingOf(report, view) : null,
  };
}

export function leads({ start }: Span): boolean {
  return start < LEAD_CHARACTERS;
}

/** Of "Dumba, Borno State, Nigeria", only the first tells one event from another. */
function finest(places: readonly Entity[]): Entity[] {
  const qualifies = ({ place, mentions }: Entity, other: Entity): boolean =>
    place !== null &&
    (other.place
      ? other.place.code !== place.code && contains(place.code, other.place.code)
      : mentions.some(({ start }) => other.mentions.some(({ end }) => start === end + 2)));
  return places.filter((place) => !places.some((other) => qualifies(place, other)));
}

/** One word such as "Norvale" is the same everywhere, unless it is a German compound, and the gazetteer knows its places in each language. */
function mayBeTranslated({ type, name, place }: Entity): boolean {
  if (type === "person" || place) return false;
  return type === "other" || /[ -]/.test(name) || acronymIn(name) !== undefined || /\p{L}{14}/u.test(name);
}

/** Its id, and then the words of its name. Given names are cut short, as "Fred" and "Frederick" may be one man. */
function nameOf({ id, type, words }: Entity): Sketch {
  const given = type === "person" ? words.length - 1 : 0;
  return sketchOf(
    [id, ...words.map((word, at) => (at < given ? word.slice(0, GIVEN_NAME_LETTERS) : word))],
    MOST_WORDS,
  );
}

function wordsAround({ start, end, sentence }: EventMention, text: string, { stems }: Reader): Sketch {
  const before = stems(text.slice(Math.max(sentence.start, start - CONTEXT_CHARACTERS), start)).reverse();
  const after = stems(text.slice(end, Math.min(sentence.end, end + CONTEXT_CHARACTERS)));
  const nearestFirst = [after, before].flatMap((side) => [...side.entries()]).sort(([a], [b]) => a - b);
  return sketchOf(
    nearestFirst.map(([, stem]) => stem),
    MOST_WORDS,
  );
}

function wordingOf({ mentions: [{ event }] }: Report, { origin, analysis: { text } }: View): string {
  // Not the whole sentence, to which an outlet may add a dateline.
  const after = foldedWords(text.slice(event.start, event.sentence.end)).slice(0, WORDING_WORDS);
  const words = [...foldedWords(text.slice(event.sentence.start, event.start)), ...after];
  return idOf(origin, String(after.length), ...words.slice(-WORDING_WORDS));
}

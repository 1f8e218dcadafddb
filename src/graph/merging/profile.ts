import { idOf } from "../../core/article-id.js";
import { type Factuality, isActual } from "../../core/vocabulary.js";
import { toMsBounds } from "../../temporal/index.js";
import { distinct, distinctBy } from "../collections.js";
import { pinKey } from "../corrections.js";
import { isCountry } from "../entities/gazetteer.js";
import type { Entity } from "../entities/resolve.js";
import type { Account, Member } from "../messages.js";
import { DAY_MS } from "../periods.js";
import type { Report } from "../reading.js";
import type { View } from "../view.js";
import { foldedWords, stems } from "../words.js";
import { type Setting, shortName } from "./setting.js";

/** What a report is compared by. Entities are given by their keys. */
export interface Profile extends Member {
  readonly lemmas: readonly string[];
  readonly type: string | null;
  readonly factuality: Factuality;
  readonly published: number | null;
  /** The bounds on its start. */
  readonly earliest: number | null;
  readonly latest: number | null;
  readonly agents: readonly string[];
  readonly patients: readonly string[];
  readonly others: readonly string[];
  readonly places: readonly (readonly [key: string, code: string | null])[];
  /** It is named as something known, with nothing to single it out: "the flood". */
  readonly definite: boolean;
  /** The word that counts it among its kind, as in "a second flood". */
  readonly ordinal: string | null;
  /** It is mentioned at the top of its article. */
  readonly leads: boolean;
  /** The short names of the entities in its sentences. */
  readonly nearby: readonly string[];
  /** Of those, the last person or organisation before the trigger, who most often is the one that acts. */
  readonly actor: string | null;
  readonly names: Setting["names"];
  readonly topic: Setting["topic"];
  /** The stems of what it happens to, as in "the port closed" and "closed the port". */
  readonly subject: readonly string[];
  readonly hasPatient: boolean;
  /** The stems of the words around its trigger. */
  readonly words: readonly string[];
  /** Reports in the same article that the article tells apart from this one. */
  readonly unlike: readonly string[];
  /** In a wire story: the same for the same words in each copy. */
  readonly wording: string | null;
}

/** A start that is known no better than this says little about which event is meant. */
export const VAGUE_DAYS = 32;
/** An undated report is taken to be of something that happened, or will, within this many days. */
const RECENT_DAYS = 6;
/** "The flood" is still called so after the news of it. */
const KNOWN_DAYS = 12;
const UPCOMING_DAYS = 14;
const CONTEXT_CHARACTERS = 90;
const LEAD_CHARACTERS = 300;
/** Stems that fit the subject of almost any report. */
const ANYONE = new Set(["peopl", "person", "offici", "number", "total"]);
const ORDINAL = /\b(first|second|third|fourth|fifth|final)(?: (?:\p{L}+(?:al|ive|ful|ly|ic|ong|or)))? $/iu;
const MOST_WORDS = 16;
const WORDING_WORDS = 6;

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
  const keys = (entities: readonly Entity[]): string[] => distinct(entities.map(({ key }) => key));
  const textAs = (role: string): string[] => allArguments.filter((each) => each.role === role).map(({ text }) => text);
  const hasPatient = textAs("patient").length > 0;
  const isSpot = (entity: Entity): boolean => entity.type === "place" && !isCountry(entity.place?.code ?? ".");
  // "A quake struck Dover" places it as well as "a quake in Dover" does.
  const places = [...entitiesAs("place"), ...entitiesAs("patient").filter(isSpot)];
  const nearby = view.entities.filter(({ mentions }) =>
    mentions.some(({ start }) => events.some(({ sentence }) => start >= sentence.start && start < sentence.end)),
  );
  const actorMention = view.analysis.entities.findLast(
    ({ type, start, end }) =>
      (type === "person" || type === "organization") && start >= first.sentence.start && end <= first.start,
  );
  const actor = view.entityOf.get(actorMention?.id ?? "");
  const { text } = view.analysis;
  const around = text.slice(
    Math.max(first.sentence.start, first.start - CONTEXT_CHARACTERS),
    Math.min(first.sentence.end, first.end + CONTEXT_CHARACTERS),
  );
  const own = stems(first.text);
  const { earliestStart, latestStart } = toMsBounds(account.bounds);
  return {
    order: report.order,
    article: account.article,
    report: report.id,
    pins: distinctBy(
      report.mentions.flatMap(({ pins }) => pins),
      pinKey,
    ),
    lemmas: distinct([account.lemma, ...events.map(({ lemma }) => lemma)]),
    type: account.type,
    factuality: account.factuality,
    published: view.published,
    earliest: earliestStart,
    latest: latestStart,
    agents: keys(entitiesAs("agent")),
    patients: keys(entitiesAs("patient").filter((entity) => !isSpot(entity))),
    others: keys(entitiesAs("recipient", "origin", "destination", "instrument")),
    places: distinctBy(places, ({ key }) => key).map(({ key, place }) => [key, place?.code ?? null]),
    definite,
    ordinal:
      ORDINAL.exec(text.slice(Math.max(first.sentence.start, first.start - 40), first.start))?.[1]?.toLowerCase() ??
      null,
    leads: first.start < LEAD_CHARACTERS,
    nearby: distinct(nearby.map(shortName)).slice(0, MOST_WORDS),
    actor: actor && !definite ? shortName(actor) : null,
    names: setting.names,
    topic: setting.topic,
    subject: stems(textAs(hasPatient ? "patient" : "agent").join(" "))
      .filter((stem) => !ANYONE.has(stem))
      .slice(0, MOST_WORDS),
    hasPatient,
    words: stems(around)
      .filter((stem) => !own.includes(stem) && !setting.allNames.has(stem))
      .slice(0, MOST_WORDS),
    unlike: definite ? [] : unlike,
    wording: view.hasCopies ? wordingOf(report, view) : null,
  };
}

export function isDated({ earliest, latest }: Profile, withinDays: number = VAGUE_DAYS): boolean {
  return earliest !== null && latest !== null && latest - earliest <= withinDays * DAY_MS;
}

/** When it most likely starts, which for an undated report is close to its publication. Null if nothing says. */
export function likelySpan(profile: Profile): [start: number, end: number] | null {
  const { earliest, latest, published, factuality } = profile;
  if (earliest !== null && latest !== null && (published === null || isDated(profile))) return [earliest, latest];
  if (published === null) return null;
  const [from, to] = isActual(factuality) ? [profile.definite ? -KNOWN_DAYS : -RECENT_DAYS, 1] : [0, UPCOMING_DAYS];
  const start = Math.max(earliest ?? -Infinity, published + from * DAY_MS);
  const end = Math.min(latest ?? Infinity, published + to * DAY_MS);
  if (start < end) return [start, end];
  // Its bounds put it far from its publication, as when a story recalls an old event.
  return [earliest ?? end - DAY_MS, latest ?? start + DAY_MS];
}

function wordingOf({ mentions: [{ event }] }: Report, { origin, analysis: { text } }: View): string {
  // Not the whole sentence, to which an outlet may add a dateline.
  const after = foldedWords(text.slice(event.start, event.sentence.end)).slice(0, WORDING_WORDS);
  const words = [...foldedWords(text.slice(event.sentence.start, event.start)), ...after];
  return idOf(origin, String(after.length), ...words.slice(-WORDING_WORDS));
}

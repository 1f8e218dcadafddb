import { type EventType, GENERAL_ROLES, type GeneralRole } from "../../schema/event-types.js";
import type {
  Analysis,
  CausalLink,
  EventMention,
  TemporalLink,
  TextSpan,
  TimeMention,
} from "../../src/core/analysis.js";
import type { Article, Span } from "../../src/core/article.js";
import { CAUSAL_RELATIONS, STANCES, type TemporalRelation } from "../../src/core/relations.js";
import { type EntityType, type Factuality, isActual } from "../../src/core/vocabulary.js";

/** Each role is words of the text; they are tied to an entity if they are one of the article's `entities`. */
export interface EventSpec extends Partial<Record<GeneralRole, string>> {
  type?: EventType;
  /** The day, in UTC, on which it starts. */
  on?: string;
  /** The words of the text that give that day. */
  when?: string;
  factuality?: Factuality;
  /** The key of an earlier event. */
  sameAs?: string;
  /** Anything else, such as `lemma`, `label`, `salience`, `speaker` or `duration`. */
  with?: Partial<EventMention>;
}

export interface ArticleSpec extends Partial<Article> {
  id: string;
  text: string;
  /** By words of the text. A pair gives the type and the full name. */
  entities?: Record<string, EntityType | [EntityType, string]>;
  /** By trigger, which is also the event's id. `fire#2` is the second "fire". */
  triggers?: Record<string, EventSpec>;
  /** `FROM RELATION TO`, then any of a stance, a confidence and `by:SPEAKER`: `"rain causes flood denied 0.8"`. */
  links?: string[];
  model?: string | null;
}

const DAY_MS = 86_400_000;

/**
 * An article with the analysis that a perfect model would give, ready for `GraphWriter.put`:
 *
 *     analysed({ id: "a", text: "Rain flooded Dover on Monday.", entities: { Dover: "place" },
 *       triggers: { Rain: {}, flooded: { place: "Dover", on: "2024-03-04", when: "Monday" } }, links: ["Rain causes flooded"] })
 */
export function analysed(spec: ArticleSpec): { article: Article; analysis: Analysis } {
  const { entities: names = {}, triggers = {}, links = [], model = "test", ...given } = spec;
  const article = { language: "en", published: "2024-03-05T12:00:00Z", ...given };
  const { id, text, language, published } = article;
  const entities = Object.entries(names).flatMap(([words, kind]) => {
    const [type, name] = typeof kind === "string" ? [kind, words] : kind;
    return findAll(text, words).map((span) => ({ ...span, id: `n${span.start}-${span.end}`, type, name }));
  });
  const times: TimeMention[] = [];
  const temporal: TemporalLink[] = [];
  const events = Object.entries(triggers).map(([key, event]): EventMention => {
    const [words = key, nth = "1"] = key.split("#");
    const trigger = findAll(text, words)[Number(nth) - 1];
    if (!trigger) throw new Error(`"${key}" is not in "${text}"`);
    const sentence = sentenceAt(text, trigger.start);
    const factuality = event.factuality ?? "happened";
    if (event.on && event.when) {
      times.push({ ...near(text, event.when, sentence), id: `t${times.length + 1}`, type: "DATE", value: event.on });
      temporal.push({ from: `t${times.length}`, to: key, relation: "includes", confidence: 0.9 });
    }
    const parts = GENERAL_ROLES.flatMap((role) => {
      const span = event[role] === undefined ? undefined : near(text, event[role], sentence);
      return span ? [{ ...span, role, entity: entities.find(({ text }) => text === span.text)?.id }] : [];
    });
    return {
      ...trigger,
      id: key,
      confidence: 0.9,
      lemma: words.toLowerCase(),
      label: [event.agent, words, event.patient, event.place && `in ${event.place}`].filter(Boolean).join(" "),
      class: "OCCURRENCE",
      type: event.type ?? null,
      factuality,
      salience: 0.9,
      arguments: parts,
      sentence,
      sameAs: event.sameAs,
      duration: { unit: "hours", stated: false },
      time: boundsOf(event.on, isActual(factuality) ? published : undefined),
      ...event.with,
    };
  });
  const causal: CausalLink[] = [];
  for (const link of links) {
    const [from = "", relation = "", to = "", ...rest] = link.split(" ");
    const [cause, effect] = [from, to].map((key) => events.find((event) => event.id === key));
    if (!cause || !effect) throw new Error(`"${link}" names an unknown event`);
    const confidence = Number(rest.find((word) => /^[\d.]+$/.test(word)) ?? 0.9);
    const causalRelation = CAUSAL_RELATIONS.find((each) => each === relation);
    if (!causalRelation) {
      temporal.push({ from, to, relation: relation as TemporalRelation, confidence });
      continue;
    }
    causal.push({
      from,
      to,
      relation: causalRelation,
      stance: STANCES.find((stance) => rest.includes(stance)) ?? "asserted",
      confidence,
      quote: {
        start: Math.min(cause.sentence.start, effect.sentence.start),
        end: Math.max(cause.sentence.end, effect.sentence.end),
      },
      causePhrase: { start: cause.start, end: cause.end, text: cause.text },
      effectPhrase: { start: effect.start, end: effect.end, text: effect.text },
      speaker: rest.find((word) => word.startsWith("by:"))?.slice(3),
    });
  }
  events.sort((a, b) => a.start - b.start);
  const analysis = { id, language, published, text, model, times, entities, events, temporal, rejected: [], causal };
  return { article, analysis };
}

function boundsOf(day: string | undefined, reported: string | undefined): EventMention["time"] {
  const instant = (ms: number): string => new Date(ms).toISOString().replace(".000Z", "Z");
  const start = day === undefined ? null : instant(Date.parse(day));
  const lastDay = day ?? reported?.slice(0, 10);
  const latestStart = lastDay === undefined ? null : instant(Date.parse(lastDay) + DAY_MS);
  return { earliestStart: start, latestStart, earliestEnd: start, latestEnd: null };
}

function findAll(text: string, words: string): TextSpan[] {
  const pattern = new RegExp(`(?<!\\p{L})${words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}(?!\\p{L})`, "gu");
  return [...text.matchAll(pattern)].map(({ index }) => ({ start: index, end: index + words.length, text: words }));
}

function near(text: string, words: string, sentence: Span): TextSpan {
  const all = findAll(text, words);
  const span = all.find(({ start }) => start >= sentence.start && start < sentence.end) ?? all[0];
  if (!span) throw new Error(`"${words}" is not in "${text}"`);
  return span;
}

function sentenceAt(text: string, at: number): Span {
  const breaks = [...text.matchAll(/(?<=[a-z\d][.!?]"?)\s+/g)];
  const before = breaks.findLast(({ index }) => index < at);
  return {
    start: before ? before.index + before[0].length : 0,
    end: breaks.find(({ index }) => index > at)?.index ?? text.length,
  };
}

import type { Analysis } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import type { Model } from "../encoder/model.js";
import { findCausalClaims } from "./causal-claims.js";
import { toCausalLink } from "./causal-links.js";
import { scoreAllPairs } from "./causal-scores.js";
import { withThings } from "./causal-things.js";
import { type Ablation, findChronology } from "./chronology.js";
import { directLinks } from "./direct-links.js";
import { findEntities } from "./entities.js";
import { settleEvents } from "./events.js";
import { toMentions } from "./mentions.js";
import { findParticipants } from "./participants.js";
import { read } from "./reading.js";
import { findSpeakers } from "./speakers.js";
import { findWholes } from "./subevents.js";
import { consistentClaims } from "./timeline.js";
import { findTimes } from "./times.js";
import { findTriggers, givenTriggers } from "./triggers.js";

export interface AnalyzeOptions {
  /** Adds `order`, `likelyRelations` and `causalScores` to the analysis. */
  readonly allPairs?: boolean;
  readonly without?: Ablation;
}

/** With no model, as for a language that none reads, the analysis is empty. */
export async function analyze(
  article: Article,
  model: Model | undefined,
  { allPairs, without }: AnalyzeOptions = {},
): Promise<Analysis> {
  const { id, language, published, text } = article;
  const heading = { id, language, ...(published !== undefined && { published }), text };
  if (model === undefined) {
    const nothing = { times: [], entities: [], events: [], temporal: [], rejected: [], causal: [] };
    return {
      ...heading,
      model: null,
      ...nothing,
      ...(allPairs && { order: [], likelyRelations: [], causalScores: [] }),
    };
  }

  const reading = await read(article, model);
  const times = findTimes(reading, article);
  const entities = findEntities(reading, article);
  const triggers = article.events
    ? givenTriggers(reading, article.events, id)
    : withThings(reading, findTriggers(reading));
  const claims = await findCausalClaims(reading, triggers);
  const events = settleEvents(triggers, claims);
  const participants = await findParticipants(reading, events, entities);
  const context = {
    eventAt: new Map(events.map((event) => [event.word, event])),
    participants,
    speakerAt: findSpeakers(reading, events, participants),
  };
  const claimed = claims.map((claim) => toCausalLink(reading, claim, context));
  const chronology = await findChronology(reading, { published, events, times, claimed }, without);
  const { timeline, timingOf } = chronology;
  const causal = consistentClaims(claimed, timeline);
  const wholes = await findWholes(reading, events);
  const mentions = toMentions(reading, events, { ...context, causal, timingOf, wholes });

  return {
    ...heading,
    model: model.id,
    times: times.map((time) => time.mention),
    entities: entities.map((entity) => entity.mention),
    events: mentions,
    temporal: directLinks(timeline.temporal, mentions),
    rejected: timeline.rejected,
    causal,
    ...(allPairs && (await chronology.allPairs())),
    ...(allPairs && { causalScores: await scoreAllPairs(reading, events) }),
  };
}

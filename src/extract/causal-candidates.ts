import { groupBy } from "../core/group-by.js";
import type { ScoredPair } from "../encoder/encoding.js";
import { sentencesApart } from "../text/document.js";
import { bridgeTo } from "./causal-bridges.js";
import { type Evidence, logOdds } from "./causal-evidence.js";
import type { ClaimKinds } from "./causal-phrases.js";
import { familiarity, type Notion, notionAt, usuallyCauses } from "./causal-prior.js";
import { findSentenceClaims, type SentenceClaim } from "./causal-sentences.js";
import { eventiveAt, isThing } from "./causal-things.js";
import { neighbours } from "./neighbours.js";
import type { Reading } from "./reading.js";
import type { Trigger } from "./triggers.js";
import { isNoun } from "./word-forms.js";

export interface Candidate<T extends Trigger = Trigger> {
  readonly cause: T;
  readonly effect: T;
  readonly evidence: Evidence;
  readonly head: ScoredPair<T, T>["head"];
}

export interface Scope {
  readonly sentencesApart: number;
  /** A pair that the `causal` head finds less likely than this is no candidate. */
  readonly least: number;
  /** Whether a trigger may be linked with one in another sentence. */
  reachesOut(reading: Reading, trigger: Trigger): boolean;
}

export const NEARBY: Scope = {
  sentencesApart: 1,
  least: 0.02,
  reachesOut: (reading, trigger) => trigger.class !== "REPORTING" && !isThing(reading, trigger),
};
export const ANYWHERE: Scope = { sentencesApart: Number.POSITIVE_INFINITY, least: 0, reachesOut: () => true };

/** A thing may be the end of a link, so an end counts as at least this event-like. */
const THING_EVENTIVE = 0.25;

/** How likely two words with one stem are to tell of one event, at the least. */
const SAME_BY_STEM = 0.7;
const LEAST_SAME = 0.3;
const MOST_MENTIONS = 8;

interface End<T> {
  readonly word: number;
  readonly trigger: T;
  readonly notion: Notion;
  /** How many triggers its sentence holds. */
  readonly crowd: number;
  // The candidates that it is part of, with their probability.
  readonly effects: Map<End<T>, number>;
  readonly causes: Map<End<T>, number>;
  /** The mentions of its event, itself included, with the probability that they are. */
  readonly mentions: Map<End<T>, number>;
  /** The probability of a plot link with each other end. */
  readonly plots: Map<End<T>, number>;
}

/** Each pair of triggers within the scope, in both directions, with the evidence on it. */
export async function findCandidates<T extends Trigger>(
  reading: Reading,
  triggers: readonly T[],
  scope: Scope,
): Promise<Candidate<T>[]> {
  const ends = [...groupBy(triggers, ({ word }) => reading.sentenceOf[word]).values()].flatMap((mates) =>
    mates.map(
      (trigger): End<T> => ({
        word: trigger.word,
        trigger,
        notion: notionAt(reading, trigger),
        crowd: mates.length,
        effects: new Map(),
        causes: new Map(),
        mentions: new Map(),
        plots: new Map(),
      }),
    ),
  );
  const scored = await reading.encoding.pairs(
    neighbours(reading, ends, scope.sentencesApart)
      .filter(
        (pair) =>
          sentencesApart(reading, pair[0].word, pair[1].word) === 0 ||
          pair.every(({ trigger }) => scope.reachesOut(reading, trigger)),
      )
      .flatMap(([a, b]) => [[a, b] as const, [b, a] as const]),
  );
  for (const end of ends) end.mentions.set(end, 1);
  for (const pair of scored) if (pair.first.word < pair.second.word) notePlot(pair);
  const kept = scored.flatMap((pair, index) => {
    const probability = 1 - pair.head("causal").of("none");
    if (probability < scope.least) return [];
    pair.first.effects.set(pair.second, probability);
    pair.second.causes.set(pair.first, probability);
    return [{ pair, reverse: scored[index % 2 === 0 ? index + 1 : index - 1] ?? pair }];
  });
  const claims = await findSentenceClaims(reading);
  return kept.map(({ pair, reverse }) => ({
    cause: pair.first.trigger,
    effect: pair.second.trigger,
    evidence: evidenceOn(reading, pair, reverse, claims),
    head: pair.head,
  }));
}

function notePlot<T>({ first, second, head }: ScoredPair<End<T>, End<T>>): void {
  const plot = head("plot").of("linked");
  const same = Math.max(head("sameEvent").of("same"), first.notion.stem === second.notion.stem ? SAME_BY_STEM : 0);
  for (const [one, other] of [
    [first, second],
    [second, first],
  ] as const) {
    one.plots.set(other, plot);
    if (same >= LEAST_SAME && one.mentions.size < MOST_MENTIONS) one.mentions.set(other, same);
  }
}

/** The likeliest plot link between any mention of the one event and any of the other. */
function plotOfMentions<T>(one: End<T>, other: End<T>): number {
  let best = 0;
  for (const [a, isOne] of one.mentions) {
    for (const [b, isOther] of other.mentions) best = Math.max(best, isOne * isOther * (a.plots.get(b) ?? 0));
  }
  return best;
}

function evidenceOn<T>(
  reading: Reading,
  pair: ScoredPair<End<T>, End<T>>,
  reverse: ScoredPair<End<T>, End<T>>,
  claims: readonly SentenceClaim[],
): Evidence {
  const { first: cause, second: effect, head } = pair;
  const inTextOrder = cause.word < effect.word ? pair : reverse;
  const probability = cause.effects.get(effect) ?? 0;
  const causal = logOdds(probability);
  const [from, to] = [inTextOrder.first.word, inTextOrder.second.word];
  const apart = sentencesApart(reading, from, to);
  const claim = apart === 0 ? claims[reading.sentenceOf[from] as number] : undefined;
  // The phrases' own direction is no guide, as they take a purpose for a cause.
  const [forth, back] = [claim?.between(from, to), claim?.between(to, from)];
  const phrases = forth && back && (forth.none < back.none ? forth : back);
  const steps = [...cause.effects].map(([middle, first]) => first * (effect.causes.get(middle) ?? 0));
  return {
    causal,
    reversed: logOdds(1 - reverse.head("causal").of("none")),
    explicit: logOdds(head("explicit").of("causes")),
    implied: logOdds(head("implied").of("causes")),
    plot: logOdds(inTextOrder.head("plot").of("linked")),
    plotOfMentions: logOdds(plotOfMentions(cause, effect)),
    claim: claim ? logOdds(1 - claim.kinds.none) : 0,
    phrases: phrases ? 1 - phrases.none : 0,
    otherEffect: causal - logOdds(Math.max(...cause.effects.values())),
    otherCause: causal - logOdds(Math.max(...effect.causes.values())),
    indirect: Math.max(...steps),
    before: inTextOrder.head("start").of(cause.word === from ? "before" : "after"),
    purpose: probability > 0 ? Math.min(1, head("causal").of("intends") / probability) : 0,
    signal: Number(apart === 0 && reading.signalOf.slice(from + 1, to).some(Boolean)),
    bridge: Number(apart === 1 && bridgeTo(reading, to) !== undefined),
    words: Math.log(to - from),
    sentences: Math.log(1 + apart),
    crowd: Math.log((cause.crowd + effect.crowd) / 2),
    eventive: logOdds(Math.max(THING_EVENTIVE, Math.min(eventiveAt(reading, from), eventiveAt(reading, to)))),
    nouns: Number(isNoun(reading, from)) + Number(isNoun(reading, to)),
    sameStem: Number(cause.notion.stem === effect.notion.stem),
    sameEvent: logOdds(inTextOrder.head("sameEvent").of("same")),
    part: logOdds(Math.max(head("part").of("part"), reverse.head("part").of("part"))),
    usual: Number(usuallyCauses(cause.notion, effect.notion)),
    familiar: familiarity(cause.notion, effect.notion),
    familiarReversed: familiarity(effect.notion, cause.notion),
    denied: logOdds(head("stance").of("denied")),
    deniedClaim: denial(claim?.kinds),
    deniedPhrases: denial(phrases),
  };
}

function denial(kinds: ClaimKinds | undefined): number {
  return kinds ? logOdds(kinds.countercausal) - logOdds(kinds.causal) : 0;
}

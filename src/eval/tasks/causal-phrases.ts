import type { Analysis, CausalLink } from "../../core/analysis.js";
import type { Span } from "../../core/article.js";
import { WORD_HEADS } from "../../core/heads.js";
import { CAUSAL_RELATIONS, type CausalRelation } from "../../core/relations.js";
import { type ClaimKinds, claimOf, claimsBetween, phrasesOf } from "../../extract/causal-phrases.js";
import { eventiveAt } from "../../extract/causal-things.js";
import { type Reading, read } from "../../extract/reading.js";
import { spanOf, type WordRange } from "../../text/document.js";
import { indexAt } from "../../text/words.js";
import { readCausalSense } from "../corpora/causalsense.js";
import { type ClaimSentence, readClaimSentences } from "../corpora/countercausal.js";
import { flatPhrases } from "../corpora/countercausal-labels.js";
import { phraseChance } from "../phrase-chance.js";
import { coincide, overlap, percent, Tally } from "../score.js";
import { inSplit, type Task, type TaskContext } from "../task.js";

// Claims between phrases. Each task gives its corpus's own protocol, on the scores that the pipeline weighs as evidence,
// and then the figures of the default links, found from raw text.

type Kind = keyof ClaimKinds;

// Chosen on the dev split.
const CLAIM_THRESHOLD = 0.55;
const SPAN_THRESHOLD = 0.45;
const PHRASE_LINK_THRESHOLD = 0.55;

class MacroTally<L> {
  readonly #tallies: Map<L, Tally>;

  constructor(labels: readonly L[]) {
    this.#tallies = new Map(labels.map((label) => [label, new Tally()]));
  }

  add(found: L | undefined, wanted: L | undefined): void {
    for (const [label, tally] of this.#tallies)
      tally.addLabel(found === label || undefined, wanted === label || undefined);
  }

  get f1(): number {
    const sum = [...this.#tallies.values()].reduce((total, tally) => total + tally.f1, 0);
    return percent(sum, 100 * this.#tallies.size);
  }
}

export const countercausal: Task = async (context) => {
  const [detection, spans, linked, linkedPhrases] = [new Tally(), new Tally(), new Tally(), new Tally()];
  const [identification, linkedKinds] = [new MacroTally(WORD_HEADS.claim), new MacroTally(WORD_HEADS.claim)];
  for (const sentence of inSplit(readClaimSentences(context.corpora), context)) {
    const claims = sentence.kind !== "none" || undefined;
    const reading = await readWhole(context, sentence);
    const whole = { from: 0, to: reading.words.length };
    const kinds = claimOf(reading, whole);
    detection.addLabel(1 - kinds.none >= CLAIM_THRESHOLD || undefined, claims);
    const phrases = phrasesOf(reading, whole)
      .filter((range) => (1 - kinds.none) * phraseChance(reading, whole, range) >= SPAN_THRESHOLD)
      .map((range) => spanOf(reading.words, range));
    spans.addMatches(phrases, flatPhrases(sentence), coincide);
    for (const [found, wanted] of await identify(reading, sentence, kinds)) identification.add(found, wanted);

    const analysis = await context.analyze(sentence);
    const { causal } = analysis;
    linked.addLabel(causal.length > 0 || undefined, claims);
    const denies = causal.some(({ stance }) => stance === "denied");
    linkedKinds.add(causal.length === 0 ? "none" : denies ? "countercausal" : "causal", sentence.kind);
    const wording = causal.flatMap(({ causePhrase, effectPhrase }) => [causePhrase, effectPhrase]);
    const distinct = new Map(wording.map((phrase) => [`${phrase.start} ${phrase.end}`, phrase]));
    linkedPhrases.addMatches([...distinct.values()], flatPhrases(sentence), coincide);
  }
  return {
    ...detection.figures("detection"),
    "three-way macro F1, given the phrases": identification.f1,
    ...spans.figures("exact span"),
    ...linked.figures("detection by default links"),
    "three-way macro F1 of sentences by default links": linkedKinds.f1,
    "exact span F1 by default links": linkedPhrases.f1,
  };
};

/** The kind found and the kind wanted, for every ordered pair of a sentence's gold phrases. */
async function identify(reading: Reading, sentence: ClaimSentence, kinds: ClaimKinds): Promise<[Kind, Kind][]> {
  const { phrases, links, kind } = sentence;
  const pairs: { cause: Span; effect: Span; strength: number; denied: boolean }[] = [];
  for (const [index, cause] of phrases.entries()) {
    for (const effect of phrases.toSpliced(index, 1)) {
      const [a, b] = [rangeOf(reading, cause), rangeOf(reading, effect)];
      const [own] = a.to <= b.from || b.to <= a.from ? await claimsBetween(reading, [[a, b]]) : [];
      const denied = own !== undefined && own.countercausal * kinds.countercausal > own.causal * kinds.causal;
      pairs.push({ cause, effect, strength: own ? 1 - own.none : 0, denied });
    }
  }
  const strongest = (...ends: Span[]): number =>
    Math.max(
      ...pairs
        .filter((pair) => ends.every((end) => pair.cause === end || pair.effect === end))
        .map((pair) => pair.strength),
    );
  return pairs.map(({ cause, effect, strength, denied }) => {
    // Two phrases are linked in one direction at most, and each phrase keeps its likeliest link.
    const least = Math.min(PHRASE_LINK_THRESHOLD, strongest(cause), strongest(effect));
    const found = strength > 0 && strength === strongest(cause, effect) && strength >= least;
    const wanted = links.some((link) => coincide(link.cause, cause) && coincide(link.effect, effect));
    return [found ? (denied ? "countercausal" : "causal") : "none", wanted ? kind : "none"];
  });
}

export const causalsense: Task = async (context) => {
  const [given, linked] = [new MacroTally(CAUSAL_RELATIONS), new MacroTally(CAUSAL_RELATIONS)];
  let rows = 0;
  for (const document of inSplit(readCausalSense(context.corpora), context)) {
    const [reading, analysis] = [await readWhole(context, document), await context.analyze(document)];
    for (const { cause, effect, relation } of document.claims ?? []) {
      rows++;
      const wanted = CAUSAL_RELATIONS.find((name) => name === relation);
      given.add(await relationBetween(reading, cause, effect), wanted);
      linked.add(linkBetween(analysis, cause, effect)?.relation, wanted);
    }
  }
  return {
    "four-way macro F1, given the phrases": given.f1,
    "four-way macro F1 by default links": linked.f1,
    "row count": rows,
  };
};

/** The likeliest relation over all pairs of the two phrases' events. A phrase without one is read at its most event-like word. */
async function relationBetween(reading: Reading, cause: Span, effect: Span): Promise<CausalRelation | undefined> {
  const events = (phrase: Span): { word: number }[] => {
    const { from, to } = rangeOf(reading, phrase);
    return reading.words
      .slice(from, to)
      .map((_, place) => ({ word: from + place, odds: eventiveAt(reading, from + place) }))
      .sort((a, b) => b.odds - a.odds)
      .filter(({ odds }, rank) => rank === 0 || odds >= 0.5);
  };
  const pairs = await reading.encoding.pairs(events(cause).flatMap((a) => events(effect).map((b) => [a, b] as const)));
  const total = (relation: CausalRelation): number =>
    pairs.reduce((sum, { head }) => sum + head("causal").of(relation), 0);
  return CAUSAL_RELATIONS.toSorted((a, b) => total(b) - total(a))[0];
}

function linkBetween({ events, causal }: Analysis, cause: Span, effect: Span): CausalLink | undefined {
  const lies = (id: string, phrase: Span): boolean => events.some((event) => event.id === id && overlap(event, phrase));
  return causal
    .filter(({ from, to }) => lies(from, cause) && lies(to, effect))
    .sort((a, b) => b.confidence - a.confidence)[0];
}

/** A row is all claim, so nothing in it is passed over as a headline or a dateline. */
async function readWhole(context: TaskContext, { id, text }: { id: string; text: string }): Promise<Reading> {
  return read({ id, text, language: "en", events: [{ id, start: 0, end: text.length }] }, await context.modelFor());
}

function rangeOf({ words }: Reading, { start, end }: Span): WordRange {
  const from = indexAt(words, start);
  return { from, to: Math.max(from, indexAt(words, end - 1)) + 1 };
}

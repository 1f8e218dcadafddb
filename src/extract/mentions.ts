import { type CausalLink, type EventMention, SALIENT } from "../core/analysis.js";
import { fullnessOf } from "../core/label.js";
import { packVector } from "../core/vector.js";
import { sentenceAt } from "../text/document.js";
import type { ClaimContext } from "./causal-links.js";
import type { Chronology } from "./chronology.js";
import { labelOf } from "./labels.js";
import { type Participants, toArguments } from "./participants.js";
import { quantitiesOf } from "./quantities.js";
import { type Reading, rounded, textSpan } from "./reading.js";
import { salienceOf } from "./salience.js";
import type { Wholes } from "./subevents.js";
import { findSubjects } from "./subjects.js";
import type { Event } from "./triggers.js";
import { isHelper, lemmaOf } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

export interface Findings extends ClaimContext {
  readonly participants: Participants;
  readonly causal: readonly CausalLink[];
  readonly timingOf: Chronology["timingOf"];
  readonly wholes: Wholes;
}

/** Gathers all that was found about each event. */
export function toMentions(reading: Reading, events: readonly Event[], findings: Findings): EventMention[] {
  const causal = new Set(findings.causal.flatMap(({ from, to }) => [from, to]));
  const subjects = findSubjects(reading, events, findings.participants);
  return events.map((event) => {
    const { id, start, end, word, type, factuality } = event;
    const participants = findings.participants.get(event) ?? [];
    const timing = findings.timingOf(event);
    const label = labelOf(reading, event, participants, subjects.get(event));
    const standing = {
      obscure: fullnessOf(label) === "word" || wordingOf(reading).pronouns.opening.test(label),
      dated: timing.datedBy !== undefined,
      causal: causal.has(id),
      signal: reading.signalOf[word] !== undefined,
      helper: isHelper(reading, word),
    };
    const salience = salienceOf(reading, event, participants, standing);
    const sentence = sentenceAt(reading, word);
    return {
      id,
      start,
      end,
      text: reading.text.slice(start, end),
      confidence: rounded(event.confidence),
      lemma: lemmaOf(reading, word),
      label,
      class: event.class,
      type,
      factuality,
      salience,
      arguments: [
        ...toArguments(reading, event, participants),
        ...quantitiesOf(reading, event, participants).map((range) => ({
          role: "quantity" as const,
          ...textSpan(reading, range),
        })),
      ],
      sentence: { start: Math.min(start, sentence.start), end: Math.max(end, sentence.end) },
      speaker: findings.speakerAt(word),
      partOf: findings.wholes.get(event),
      vector: salience >= SALIENT || event.givenId ? packVector(reading.encoding.vector(word)) : undefined,
      ...timing,
    };
  });
}

import type { AnnotatedDocument } from "./annotated.js";
import { textAt } from "./corpus-files.js";
import { FRAME_TYPES } from "./frame-types.js";
import { type Coverage, eventDocument } from "./token-events.js";
import { typesOtherThan } from "./type-labels.js";

interface MavenSentence {
  readonly id: number;
  readonly tokens: string[];
  readonly events: { start: number; event_type: string }[];
}

const DEV_SENTENCES = 300;
const COVERAGE: Coverage = {
  labelsTriggers: true,
  otherTypes: typesOtherThan([
    "Conflict.Attack",
    "Life.Die",
    "Life.Injure",
    "Movement.Transport",
    "Artifact.Damage",
    "Artifact.Build",
    "Emergency.Rescue",
    "Justice.Arrest-Jail",
    "Justice.Release-Parole",
    "Justice.Extradite",
    "Justice.Investigate",
    "Crime.Kidnap",
    "Transaction.Transfer-Ownership",
    "Transaction.Transfer-Money",
  ]),
};

/** MAVEN's two published files are both used for training, but for the last sentences. */
export function readMaven(corpora: string): AnnotatedDocument[] {
  const sentences = ["dev.json", "test.json"].flatMap(
    (file) => JSON.parse(textAt(corpora, "maven-sentences", file)) as MavenSentence[],
  );
  return sentences.map(({ id, tokens, events: marked }, index) => {
    const events = marked.map((event) => ({ trigger: event.start, type: FRAME_TYPES[event.event_type] ?? "none" }));
    const split = index < sentences.length - DEV_SENTENCES ? "train" : "dev";
    return eventDocument(`maven-${id}`, split, [{ tokens, events }], COVERAGE);
  });
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import type { AnnotatedDocument } from "./annotated.js";
import { type Coverage, eventDocument, type TokenArgument } from "./token-events.js";
import { type TypeLabel, typesOtherThan } from "./type-labels.js";

interface M2e2Sentence {
  readonly sentence_id: string;
  readonly words: string[];
  readonly "golden-event-mentions": { event_type: string; trigger: { start: number }; arguments: TokenArgument[] }[];
}

export const M2E2_TYPES: readonly TypeLabel[] = [
  "Conflict.Attack",
  "Conflict.Demonstrate",
  "Contact.Meet",
  "Contact.Phone-Write",
  "Justice.Arrest-Jail",
  "Life.Die",
  "Movement.Transport",
  "Transaction.Transfer-Money",
];
const COVERAGE: Coverage = { otherTypes: typesOtherThan(M2E2_TYPES), listsAllArguments: true };

/** M2E2's sentences, all held out for testing. */
export function readM2e2(corpora: string): AnnotatedDocument[] {
  const files = unzipSync(readFileSync(join(corpora, "m2e2/m2e2_annotations.zip")), {
    filter: ({ name }) => name.startsWith("m2e2_annotations/text_"),
  });
  const all = Object.values(files).flatMap((bytes) => JSON.parse(strFromU8(bytes)) as M2e2Sentence[]);
  // A few sentences are in both files, each with some of their events.
  const byId = new Map<string, M2e2Sentence[]>();
  for (const sentence of all) byId.set(sentence.sentence_id, [...(byId.get(sentence.sentence_id) ?? []), sentence]);
  return [...byId].map(([id, copies]) => {
    const events = copies
      .flatMap((copy) => copy["golden-event-mentions"])
      .map((event) => ({
        trigger: event.trigger.start,
        type: M2E2_TYPES.find((type) => type === event.event_type.replace(":", ".")) ?? "none",
        arguments: event.arguments,
      }));
    return eventDocument(id, "test", [{ tokens: copies[0]?.words ?? [], events }], COVERAGE);
  });
}

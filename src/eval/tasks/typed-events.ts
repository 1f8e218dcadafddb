import { ACE_EVENT_TYPES } from "../../../schema/event-types.js";
import type { AnnotatedDocument, CorpusReader } from "../corpora/annotated.js";
import { M2E2_TYPES, readM2e2 } from "../corpora/m2e2.js";
import { readWikievents } from "../corpora/wikievents.js";
import { overlap, Tally } from "../score.js";
import { inSplit, type Task } from "../task.js";

type Label = string | readonly string[];

const allows = (label: Label, value: string | null): boolean => [label].flat().some((name) => name === value);

/** Typed triggers from raw text, among `types`; then their arguments' head words and roles, given the triggers. */
function typedTask(read: CorpusReader, types: readonly string[]): Task {
  return async (context) => {
    const [triggers, roles] = [new Tally(), new Tally()];
    for (const document of inSplit(read(context.corpora), context)) {
      const scored = types.filter((type) => !allows(document.otherWords?.type ?? [], type));
      const gold = (document.words?.type ?? []).filter(({ label }) => scored.some((type) => allows(label, type)));
      const found = (await context.analyze(document)).events.filter(({ type }) => allows(scored, type));
      triggers.addMatches(found, gold, (event, word) => overlap(event, word) && allows(word.label, event.type));
      if (gold.length === 0) continue;
      for (const event of (await context.analyze(document, gold)).events) {
        // These corpora do not mark quantities.
        roles.addMatches(
          event.arguments.filter(({ role }) => role !== "quantity"),
          goldArguments(document, event.start),
          (argument, { to, label }) => overlap(argument, to) && allows(label, argument.role),
        );
      }
    }
    return { ...triggers.figures("typed trigger"), ...roles.figures("argument role") };
  };
}

function goldArguments(
  { pairs }: AnnotatedDocument,
  trigger: number,
): NonNullable<NonNullable<AnnotatedDocument["pairs"]>["role"]> {
  return (pairs?.role ?? []).filter(({ from, label }) => from.start === trigger && label !== "none");
}

export const m2e2: Task = typedTask(readM2e2, M2E2_TYPES);
export const wikievents: Task = typedTask(readWikievents, Object.keys(ACE_EVENT_TYPES));

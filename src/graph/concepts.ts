import type { NodeKey } from "../core/changes.js";
import { isActual } from "../core/vocabulary.js";
import { compareText, tally } from "./collections.js";
import type { Inbox } from "./engine/inbox.js";
import type { Output } from "./engine/step.js";
import { contentId } from "./ids.js";
import type { Account } from "./messages.js";

export function conceptNode(lemma: string): NodeKey {
  return { label: "Concept", id: contentId("Concept", lemma) };
}

/** Makes sure of the concept. Only an independent report of something that happened is counted. */
export function noteInstance({ lemma, origin, article, factuality, duration }: Account, out: Output): void {
  const independent = origin === article && isActual(factuality);
  const stated = independent && duration.stated ? duration.unit : null;
  out.send("instance", conceptNode(lemma).id, { name: lemma, independent, stated });
}

export function publishConcept(inbox: Inbox, out: Output, id: string): void {
  const instances = inbox.counted("instance");
  const durations = tally(instances.flatMap(([{ stated }, count]) => (stated ? [[stated, count] as const] : [])));
  out.node(
    { label: "Concept", id },
    {
      name: instances[0]?.[0].name ?? null,
      reports: instances.reduce((total, [{ independent }, count]) => total + (independent ? count : 0), 0),
      durations: JSON.stringify(Object.fromEntries(durations.sort((a, b) => compareText(a[0], b[0])))),
    },
  );
}

export function publishTendency(inbox: Inbox, out: Output): void {
  for (const [{ from, relation, to }, reports] of inbox.counted("tendency")) {
    out.edge(conceptNode(from), "TENDS_TO", conceptNode(to), { reports }, { relation });
  }
}

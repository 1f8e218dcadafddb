import type { NodeKey } from "../core/changes.js";
import { isActual } from "../core/vocabulary.js";
import { compareText, tally } from "./collections.js";
import type { Inbox } from "./engine/inbox.js";
import type { Output } from "./engine/step.js";
import { contentId } from "./ids.js";
import type { Account } from "./messages.js";

/** One spelling may be two words in two languages, as "sale" is. */
export function conceptNode({ lemma, language }: Pick<Account, "lemma" | "language">): NodeKey {
  return { label: "Concept", id: contentId("Concept", lemma, ...(language === "en" ? [] : [language])) };
}

/** Makes sure of the concept. Only an independent report of something that happened is counted. */
export function noteInstance(account: Account, out: Output): void {
  const { lemma, language, origin, article, factuality, duration } = account;
  const independent = origin === article && isActual(factuality);
  const stated = independent && duration.stated ? duration.unit : null;
  out.send("instance", conceptNode(account).id, { name: lemma, language, independent, stated });
}

export function publishConcept(inbox: Inbox, out: Output, id: string): void {
  const instances = inbox.counted("instance");
  const durations = tally(instances.flatMap(([{ stated }, count]) => (stated ? [[stated, count] as const] : [])));
  out.node(
    { label: "Concept", id },
    {
      name: instances[0]?.[0].name ?? null,
      language: instances[0]?.[0].language ?? null,
      reports: instances.reduce((total, [{ independent }, count]) => total + (independent ? count : 0), 0),
      durations: JSON.stringify(Object.fromEntries(durations.sort((a, b) => compareText(a[0], b[0])))),
    },
  );
}

export function publishTendency(inbox: Inbox, out: Output): void {
  for (const [{ from, relation, to }, reports] of inbox.counted("tendency")) {
    out.edge({ label: "Concept", id: from }, "TENDS_TO", { label: "Concept", id: to }, { reports }, { relation });
  }
}

import { type EventMention, SALIENT } from "../core/analysis.js";
import type { Mention, Reading } from "./reading.js";

export interface EventChange {
  /** `reported` is a further report of an event that was known. `withdrawn` means that an edit dropped the mention. */
  readonly change: "added" | "reported" | "corrected" | "withdrawn";
  readonly event: string;
  readonly mention: string;
  readonly label: string;
  readonly article: string;
  readonly quote: string;
  readonly date: Date;
  /** What was corrected. */
  readonly detail?: string;
}

export interface Comparison {
  readonly changes: Omit<EventChange, "event">[];
  readonly newMentions: string[];
}

/** How the salient mentions of an article differ between two of its versions. */
export function compareVersions(before: Reading | undefined, after: Reading, date: Date): Comparison {
  const byId = (reading?: Reading): Map<string, Mention> =>
    new Map([...(reading?.mentions.values() ?? [])].map((mention) => [mention.id, mention]));
  const [old, current] = [byId(before), byId(after)];
  const changes: Comparison["changes"] = [];
  const note = (change: EventChange["change"], { id, event }: Mention, { article }: Reading, detail?: string): void => {
    const quote = article.text.slice(event.sentence.start, event.sentence.end);
    if (event.salience < SALIENT) return;
    changes.push({
      change,
      mention: id,
      label: event.label,
      article: article.id,
      quote,
      date,
      ...(detail && { detail }),
    });
  };
  for (const mention of current.values()) {
    const earlier = old.get(mention.id);
    const detail = earlier && describeCorrection(earlier.event, mention.event);
    if (!earlier || detail) note(earlier ? "corrected" : "added", mention, after, detail);
  }
  for (const mention of old.values()) if (before && !current.has(mention.id)) note("withdrawn", mention, before);
  return { changes, newMentions: [...current.keys()].filter((id) => !old.has(id)) };
}

function describeCorrection(before: EventMention, after: EventMention): string {
  const [old, current] = [factsOf(before), factsOf(after)];
  return [...new Set([...old.keys(), ...current.keys()])]
    .filter((name) => old.get(name) !== current.get(name))
    .map((name) => `${name}: ${old.get(name) ?? "none"} → ${current.get(name) ?? "none"}`)
    .join("; ");
}

function factsOf({ factuality, time, arguments: parts }: EventMention): Map<string, string> {
  return new Map([
    ["status", factuality],
    ["start", `${time.earliestStart ?? "?"} to ${time.latestStart ?? "?"}`],
    ...parts.map(({ role, text }): [string, string] => [role, text]),
  ]);
}

import { firstMentionOf } from "../../graph/ids.js";
import type { Store } from "../../store/store.js";
import { nodesById } from "./tables.js";

export interface ResolvedId {
  readonly label: string;
  readonly id: string;
}

const LABELS = ["Event", "Entity", "Story", "Concept", "Article", "Mention", "Claim"];

/** The node that an id names today, after any merges and splits; `undefined` if nothing is left of it. */
export async function resolveId(store: Store, id: string): Promise<ResolvedId | undefined> {
  const trail = new Set([id]);
  for (const current of trail) {
    for (const label of LABELS)
      if ((await nodesById(store, label, [current], [])).size > 0) return { label, id: current };
    const event = (await eventsOf(store, [firstMentionOf(current)])).values().next().value;
    if (event) return { label: "Event", id: event };
    const redirect = (await nodesById<{ id: string; successor: string }>(store, "Redirect", [current])).get(current);
    if (redirect) trail.add(redirect.successor);
  }
  return undefined;
}

/** The event of each mention that is in the graph. */
export async function eventsOf(store: Store, mentions: readonly string[]): Promise<Map<string, string>> {
  const rows = await store.readEach<{ mention: string; event: string }>(
    "MATCH (m:Mention {id: $id})-[:REFERS_TO]->(e:Event) RETURN m.id AS mention, e.id AS event",
    mentions,
  );
  return new Map(rows.map(({ mention, event }) => [mention, event]));
}

import { distinct } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { checkedCount, DEFAULT_LIMIT, pageOf } from "../limits.js";
import { allDenials, type Edge, edgeKey, edgesOf } from "../links.js";
import { topicRoutes } from "../timeline/filters.js";
import { byId, NEWEST, pick } from "../timeline/selection.js";
import type { ConflictOptions, ConflictsResult } from "../types.js";
import { cite } from "./cite.js";
import { DEFAULT_DEPTH, type Denial, walk } from "./walk.js";

/** Links that one source asserts and another denies, and chains that a denial defeats. The newest come first. */
export async function conflicts(store: Store, options: ConflictOptions = {}): Promise<ConflictsResult> {
  const limit = checkedCount(options.limit ?? DEFAULT_LIMIT.list);
  const denied = await onTopic(store, await allDenials(store), options.topic);
  const found: Denial[] = [];
  for (const effect of await effectsToLookAt(store, denied, options.all ?? false)) {
    if (found.length > limit) break;
    const wanted = denied.filter(({ to }) => to === effect).map(edgeKey);
    const { denials } = await walk(store, effect, "incoming", DEFAULT_DEPTH);
    const opposed = denials.filter(({ asserted, paths }) => options.all || asserted || paths.length > 0);
    found.push(...opposed.filter(({ edge }) => wanted.includes(edgeKey(edge))));
  }
  const { items, more } = pageOf(found, limit);
  const cited = await cite(store, [], items);
  return { conflicts: cited.conflicts, events: cited.events, more };
}

async function onTopic(store: Store, denials: Edge[], topic: string | undefined): Promise<Edge[]> {
  if (!topic) return denials;
  const ends = distinct(denials.flatMap(({ from, to }) => [from, to]));
  const filters = [[byId(ends)], await topicRoutes(store, topic, true)];
  const kept = new Set(await pick(store, { filters, conditions: [] }, NEWEST, ends.length));
  return denials.filter(({ from, to }) => kept.has(from) || kept.has(to));
}

/** Most denials oppose nothing, which shows at once where no edge leaves the cause. */
async function effectsToLookAt(store: Store, denials: readonly Edge[], all: boolean): Promise<string[]> {
  const leaving = all ? [] : await edgesOf(store, distinct(denials.map(({ from }) => from)), ["causal"], "outgoing");
  const causes = new Set(leaving.map(({ from }) => from));
  const effects = distinct(denials.filter(({ from }) => all || causes.has(from)).map(({ to }) => to));
  return pick(store, { filters: [[byId(effects)]], conditions: [] }, NEWEST, effects.length || 1);
}

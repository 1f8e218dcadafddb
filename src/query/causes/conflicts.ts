import { groupBy } from "../../core/group-by.js";
import { distinct } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { checkedCount, DEFAULT_LIMIT, pageOf } from "../limits.js";
import { allDenials, type Edge, edgeKey } from "../links.js";
import { topicRoutes } from "../timeline/filters.js";
import { byId, NEWEST, pick } from "../timeline/selection.js";
import type { ConflictOptions, ConflictsResult } from "../types.js";
import { cite } from "./cite.js";
import { Twins } from "./twins.js";
import { DEFAULT_DEPTH, type Denial, walk } from "./walk.js";

/** Most denials oppose nothing. This many are looked into for each conflict that is asked for. */
const DENIALS_A_CONFLICT = 10;

/** Links that one source asserts and another denies, and chains that a denial defeats. The newest come first. */
export async function conflicts(store: Store, options: ConflictOptions = {}): Promise<ConflictsResult> {
  const limit = checkedCount(options.limit ?? DEFAULT_LIMIT.list);
  const byEffect = groupBy(await onTopic(store, await allDenials(store), options.topic), ({ to }) => to);
  const most = limit * DENIALS_A_CONFLICT;
  const effects = pageOf(
    await pick(store, { filters: [[byId([...byEffect.keys()])]], conditions: [] }, NEWEST, most + 1),
    most,
  );
  const twins = await Twins.load(store);
  const found: Denial[] = [];
  const seen = new Set<string>();
  for (const effect of effects.items) {
    if (found.length > limit) break;
    const wanted = (byEffect.get(effect) ?? []).map(edgeKey).filter((key) => !seen.has(key));
    if (wanted.length === 0) continue;
    const { denials } = await walk(
      store,
      { starts: [effect, ...(await twins.of(effect))], twins },
      "incoming",
      DEFAULT_DEPTH,
    );
    for (const denial of denials.filter(({ edges }) => edges.some((edge) => wanted.includes(edgeKey(edge))))) {
      for (const edge of denial.edges) seen.add(edgeKey(edge));
      if (options.all || denial.paths.length > 0) found.push(denial);
    }
  }
  const { items, more } = pageOf(found, limit);
  const cited = await cite(store, [], items);
  return { conflicts: cited.conflicts, events: cited.events, more: more || effects.more };
}

async function onTopic(store: Store, denials: Edge[], topic: string | undefined): Promise<Edge[]> {
  if (!topic) return denials;
  const ends = distinct(denials.flatMap(({ from, to }) => [from, to]));
  const filters = [[byId(ends)], await topicRoutes(store, topic, true)];
  const kept = new Set(await pick(store, { filters, conditions: [] }, NEWEST, ends.length));
  return denials.filter(({ from, to }) => kept.has(from) || kept.has(to));
}

import type { Store } from "../../store/store.js";
import { nameEvent } from "../find/naming.js";
import { checkedCount, DEFAULT_LIMIT, pageOf } from "../limits.js";
import { edgesOf } from "../links.js";
import type { Naming, WhyOptions, WhyResult } from "../types.js";
import { cite } from "./cite.js";
import { DEFAULT_DEPTH, type Walk, walk } from "./walk.js";

/** What led to an event, and what it was done for; or, with `effects`, what it led to. */
export async function why(store: Store, event: string, options: WhyOptions = {}): Promise<WhyResult> {
  const naming = await nameEvent(store, event, async (events) => {
    const ids = events.map(({ id }) => id);
    const edges = await edgesOf(store, ids, ["causal", "denied"], options.effects ? "outgoing" : "incoming");
    return edges.map(({ from, to }) => (options.effects ? from : to));
  });
  return explain(store, naming, options);
}

/** With `other`, only the chains and denials that have that event at their far end. */
export async function explain(store: Store, naming: Naming, options: WhyOptions, other?: string): Promise<WhyResult> {
  const limit = checkedCount(options.limit ?? DEFAULT_LIMIT.list);
  const depth = checkedCount(options.depth ?? DEFAULT_DEPTH, "depth");
  const direction = options.effects ? "effects" : "causes";
  if (!naming.event) return { ...naming, direction, chains: [], conflicts: [], events: {}, more: false };
  const { id } = naming.event;
  const found = options.effects ? await walk(store, id, "outgoing", depth) : await causesAndAims(store, id, depth);
  const isWanted = ({ from, to }: { from: string; to: string }): boolean => !other || from === other || to === other;
  const paths = pageOf(found.paths.filter(isWanted), limit);
  const denials = found.denials.filter(({ edge }) => isWanted(edge));
  return { ...naming, direction, ...(await cite(store, paths.items, denials)), more: paths.more || found.cut };
}

/** An action's goal is a reason for it, although that edge points away from it. */
async function causesAndAims(store: Store, event: string, depth: number): Promise<Walk> {
  const [causes, effects] = await Promise.all([
    walk(store, event, "incoming", depth),
    walk(store, event, "outgoing", 1),
  ]);
  const aims = effects.paths.filter(({ relation }) => relation === "intends");
  const stated = causes.paths.filter(({ edges }) => edges.length === 1);
  return {
    paths: [...stated, ...aims, ...causes.paths.slice(stated.length)],
    denials: [...causes.denials, ...effects.denials.filter(({ edge }) => edge.relation === "intends")],
    cut: causes.cut,
  };
}

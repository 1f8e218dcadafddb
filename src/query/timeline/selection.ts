import { compareText, distinctBy } from "../../graph/collections.js";
import type { Parameters, Store } from "../../store/store.js";

/** Cypher about the event `e`. Parameters share one namespace. */
export interface Condition {
  readonly where: string;
  readonly parameters?: Parameters;
}

/** A way to reach events `e` from known nodes, each bound to `$id`, at a cost that does not grow with the graph. */
export interface Route {
  readonly pattern: string;
  readonly ids: readonly string[];
  readonly condition?: Condition;
  /** The nodes are articles in that order, so the newest events can be had without reading them all. */
  readonly newestFirst?: boolean;
}

/** The events that meet every condition and that, in each filter, some route reaches. */
export interface Selection {
  readonly filters: readonly (readonly Route[])[];
  readonly conditions: readonly Condition[];
}

/** A property of the event by which to keep the first few. Events that lack it come last. */
export interface Ranking {
  readonly property: "firstReported" | "latestStart" | "sources";
  readonly descending: boolean;
}

interface Hit {
  readonly id: string;
  readonly rank: Date | number | null;
}

/** Sorting in the store pays only for a few nodes that may each lead to very many events. */
const FEW_NODES = 10;
const FIRST_BATCH = 30;

export const NEWEST: Ranking = { property: "firstReported", descending: true };

export const BEST_SOURCED: Ranking = { property: "sources", descending: true };

export function byId(ids: readonly string[]): Route {
  return { pattern: "(e:Event {id: $id})", ids };
}

export function narrowed({ filters, conditions }: Selection, ...more: readonly Condition[]): Selection {
  return { filters, conditions: [...conditions, ...more] };
}

/** The ids of the first `count` events of a selection. */
export async function pick(store: Store, selection: Selection, ranking: Ranking, count: number): Promise<string[]> {
  const { filters, conditions } = selection;
  // An intersection needs the whole of each side.
  const kept = filters.length > 1 ? undefined : count;
  const reached = async (routes: readonly Route[]): Promise<Hit[]> =>
    (await Promise.all(routes.map((route) => follow(store, route, conditions, ranking, kept)))).flat();
  const [first = [], ...others] =
    filters.length === 0 ? [await scan(store, conditions, ranking, count)] : await Promise.all(filters.map(reached));
  const required = others.map((hits) => new Set(hits.map(({ id }) => id)));
  const order = (a: Hit, b: Hit): number =>
    a.rank && b.rank ? (+a.rank - +b.rank) * (ranking.descending ? -1 : 1) : Number(!a.rank) - Number(!b.rank);
  return distinctBy(first, ({ id }) => id)
    .filter(({ id }) => required.every((ids) => ids.has(id)))
    .sort((a, b) => order(a, b) || compareText(a.id, b.id))
    .slice(0, count)
    .map(({ id }) => id);
}

/** Events that have the ranking's property are asked for apart, which lets Neo4j walk its index. */
async function scan(store: Store, conditions: readonly Condition[], ranking: Ranking, count: number): Promise<Hit[]> {
  const read = (test: string): Promise<Hit[]> => {
    const { where, parameters } = allOf([{ where: `e.${ranking.property} ${test}` }, ...conditions]);
    return store.read<Hit>(
      `MATCH (e:Event) WHERE ${where} RETURN e.id AS id, e.${ranking.property} AS rank
       ORDER BY rank ${ranking.descending ? "DESC" : "ASC"}, id LIMIT ${count}`,
      parameters,
    );
  };
  const ranked = await read("IS NOT NULL");
  return ranked.length === count ? ranked : [...ranked, ...(await read("IS NULL"))];
}

/** The events that a route reaches: all of them, or with `count`, at least the first so many. */
async function follow(
  store: Store,
  route: Route,
  conditions: readonly Condition[],
  ranking: Ranking,
  count?: number,
): Promise<Hit[]> {
  const { pattern, ids, condition, newestFirst } = route;
  const { where, parameters } = allOf(condition ? [condition, ...conditions] : conditions);
  const rank = `e.${ranking.property}`;
  const columns =
    count !== undefined && ids.length <= FEW_NODES
      ? `DISTINCT e.id AS id, ${rank} AS rank, ${rank} IS NULL AS unranked
         ORDER BY unranked, rank ${ranking.descending ? "DESC" : "ASC"}, id LIMIT ${count}`
      : `e.id AS id, ${rank} AS rank`;
  // Without the WITH, the embedded store tests every event before it follows the edges.
  const read = (some: readonly string[]): Promise<Hit[]> =>
    store.readEach<Hit>(`MATCH ${pattern} WITH e WHERE ${where} RETURN ${columns}`, some, parameters);
  if (count === undefined || !newestFirst || ranking !== NEWEST) return read(ids);
  let hits: Hit[] = [];
  for (let [from, to] = [0, FIRST_BATCH]; from < ids.length && hits.length < count; [from, to] = [to, 3 * to]) {
    hits = distinctBy([...hits, ...(await read(ids.slice(from, to)))], ({ id }) => id);
  }
  return hits;
}

function allOf(conditions: readonly Condition[]): Required<Condition> {
  return {
    where: conditions.map(({ where }) => `(${where})`).join(" AND ") || "true",
    parameters: Object.fromEntries(conditions.flatMap(({ parameters = {} }) => Object.entries(parameters))),
  };
}

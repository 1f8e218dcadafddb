import { graphAsOf } from "../pipeline/graph/index.js";
import { StoreUnavailableError } from "../store/errors.js";
import type { Store } from "../store/store.js";

interface PastGraph {
  readonly store: Promise<Store>;
  /** The version of today's graph that it was derived from. */
  readonly version: number;
  /** Until then it is good even if the graph has changed, or else an ingest would have it derived for each request. */
  freshUntil: number;
  users: number;
}

const KEPT = 3;
const FRESH_MS = 60_000;

/** The graph as it stood on some dates. Each is a full derivation, so they are made one at a time and a few are kept. */
export class PastGraphs {
  /** By date, the least recently used first. */
  private readonly graphs = new Map<number, PastGraph>();
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly today: Store) {}

  async use<T>(date: Date, work: (store: Store) => Promise<T>): Promise<T> {
    const graph = this.take(date, await this.today.version());
    try {
      return await work(await graph.store);
    } finally {
      graph.users--;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const key of this.graphs.keys()) this.drop(key);
    await this.queue;
  }

  private take(date: Date, version: number): PastGraph {
    const key = date.getTime();
    const kept = this.graphs.get(key);
    if (kept?.users === 0 && kept.version !== version && Date.now() > kept.freshUntil) this.drop(key);
    const graph = this.graphs.get(key) ?? this.derive(date, version);
    this.graphs.delete(key);
    this.graphs.set(key, graph);
    graph.users++;
    return graph;
  }

  private derive(date: Date, version: number): PastGraph {
    if (this.graphs.size >= KEPT) {
      const [idle] = [...this.graphs].find(([, { users }]) => users === 0) ?? [];
      if (idle === undefined) throw new StoreUnavailableError(`${KEPT} other dates are in use. Try again shortly.`);
      this.drop(idle);
    }
    const store = this.queue.then(() => graphAsOf(this.untilClosed(), date));
    const graph: PastGraph = { store, version, freshUntil: Number.POSITIVE_INFINITY, users: 0 };
    this.queue = store.then(
      () => {
        graph.freshUntil = Date.now() + FRESH_MS;
      },
      () => this.graphs.delete(date.getTime()),
    );
    return graph;
  }

  private drop(key: number): void {
    const store = this.graphs.get(key)?.store;
    this.graphs.delete(key);
    this.queue = Promise.allSettled([this.queue, store?.then((each) => each.close())]);
  }

  /** A derivation reads page by page, so this ends it soon after `close`. */
  private untilClosed(): Store {
    const read: Store["read"] = (cypher, parameters) =>
      this.closed
        ? Promise.reject(new StoreUnavailableError("The server is stopping."))
        : this.today.read(cypher, parameters);
    return Object.assign(Object.create(this.today), { read });
  }
}

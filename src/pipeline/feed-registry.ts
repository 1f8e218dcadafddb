import { idOf } from "../core/article-id.js";
import type { GraphNode } from "../core/changes.js";
import { InputError } from "../core/errors.js";
import { redact } from "../core/redact.js";
import type { FeedState } from "../feeds/index.js";
import type { Store } from "../store/store.js";

export interface Feed {
  readonly id: string;
  readonly url: string;
  /** Absent until it is first polled. */
  readonly state?: FeedState;
}

interface FeedRow {
  readonly id: string;
  readonly url: string;
  readonly state: string | null;
}

const COLUMNS = "RETURN f.id AS id, f.url AS url, f.state AS state";

function fromRow({ id, url, state }: FeedRow): Feed {
  return state === null ? { id, url } : { id, url, state: JSON.parse(state) };
}

function toNode({ id, url, state }: Feed): GraphNode {
  return { label: "Feed", id, properties: { url, state: state === undefined ? null : JSON.stringify(state) } };
}

/** A feed that has never been polled. Throws an `InputError` for anything but an HTTP(S) URL. */
export function feedAt(address: string): Feed {
  const url = URL.parse(address);
  if (url === null || !/^https?:$/.test(url.protocol)) {
    throw new InputError(redact(address), "a feed's address must be an http or https URL.");
  }
  url.hash = "";
  return { id: idOf("feed", url.href), url: url.href };
}

export function isDue({ state }: Feed): boolean {
  return state === undefined || Date.parse(state.nextDue) <= Date.now();
}

/** The feeds that are polled. They are kept in the store, so that they outlast Redis and work without it. */
export class FeedRegistry {
  constructor(private readonly store: Store) {}

  /** Returns `false`, and keeps the feed's state, if it was there already. */
  async add(url: string): Promise<boolean> {
    const feed = feedAt(url);
    if ((await this.get(feed.id)) !== undefined) return false;
    await this.store.write({ putNodes: [toNode(feed)] });
    return true;
  }

  async list(): Promise<Feed[]> {
    return (await this.store.read<FeedRow>(`MATCH (f:Feed) ${COLUMNS} ORDER BY url`)).map(fromRow);
  }

  async get(id: string): Promise<Feed | undefined> {
    return (await this.store.read<FeedRow>(`MATCH (f:Feed {id: $id}) ${COLUMNS}`, { id })).map(fromRow)[0];
  }

  /** Returns `false` if there is no such feed. Its articles stay in the graph. */
  async remove(idOrUrl: string): Promise<boolean> {
    const id = URL.canParse(idOrUrl) ? feedAt(idOrUrl).id : idOrUrl;
    if ((await this.get(id)) === undefined) return false;
    await this.store.write({ deleteNodes: [{ label: "Feed", id }] });
    return true;
  }

  /** Does nothing if the feed was removed while it was being polled. */
  async saveState(id: string, state: FeedState): Promise<void> {
    const feed = await this.get(id);
    if (feed !== undefined) await this.store.write({ putNodes: [toNode({ ...feed, state })] });
  }
}

import { InputError } from "../../core/errors.js";
import type { Origin } from "../document.js";
import type { FetchOptions } from "../options.js";
import type { Reading } from "../reading.js";
import { identify } from "./identity.js";
import { needsPage, readItem } from "./item-article.js";
import { itemsOf } from "./items.js";
import type { SeenItem } from "./state.js";

const MOST_PAGES_A_POLL = 100;
const MOST_PAGE_ATTEMPTS = 4;
const MOST_DEPARTED_ITEMS = 500;

export interface FeedChanges {
  readonly title: string | undefined;
  readonly readings: readonly Reading[];
  readonly seen: readonly SeenItem[];
  /** Some pages are still to be fetched, even if the feed does not change. */
  readonly unfinished: boolean;
}

/** The articles of a feed's new and changed items. */
export async function readChanges(
  text: string,
  origin: Origin,
  seen: readonly SeenItem[],
  options: FetchOptions,
): Promise<FeedChanges> {
  const { title, items } = itemsOf(text, origin);
  const earlier = new Map(seen.map((record) => [record.id, record]));
  const present = new Map<string, SeenItem>();
  const readings: Reading[] = [];
  let pages = 0;
  let unfinished = false;
  for (const item of identify(items, seen)) {
    if (item instanceof InputError) {
      readings.push(item);
      continue;
    }
    const { record } = item;
    const before = earlier.get(record.id);
    const isUnchanged = before?.version === record.version;
    if (isUnchanged && before.pageFailures === undefined) {
      present.set(record.id, record);
    } else if (needsPage(item, origin, options) && ++pages > MOST_PAGES_A_POLL) {
      if (before !== undefined) present.set(record.id, before);
      unfinished = true;
    } else {
      const { reading, pageMayRecover } = await readItem(item, origin, options);
      const pageFailures = (isUnchanged ? (before.pageFailures ?? 0) : 0) + 1;
      const willRetry = pageMayRecover && pageFailures < MOST_PAGE_ATTEMPTS;
      present.set(record.id, willRetry ? { ...record, pageFailures } : record);
      unfinished ||= willRetry;
      // Another try at a page has nothing new to give unless it succeeds.
      if (!isUnchanged || !(reading instanceof InputError || reading.partial)) readings.push(reading);
    }
  }
  const departed = seen.filter(({ id }) => !present.has(id)).slice(0, MOST_DEPARTED_ITEMS);
  return { title, readings, seen: [...present.values(), ...departed], unfinished };
}

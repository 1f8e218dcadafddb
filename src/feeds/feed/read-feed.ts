import { InputError } from "../../core/errors.js";
import type { Origin } from "../document.js";
import type { FetchOptions } from "../options.js";
import { attempt, type Reading } from "../reading.js";
import { identify } from "./identity.js";
import { readItem } from "./item-article.js";
import { itemsOf } from "./items.js";

/** Every article of a feed that is read once, with no memory of it. */
export async function* readFeed(text: string, origin: Origin, options: FetchOptions): AsyncGenerator<Reading> {
  const feed = attempt(origin.where, () => itemsOf(text, origin));
  if (feed instanceof InputError) return yield feed;
  if (feed.items.length === 0) options.onWarning?.(`${origin.where}: the feed has no items.`);
  for (const item of identify(feed.items, [])) {
    yield item instanceof InputError ? item : (await readItem(item, origin, options)).reading;
  }
}

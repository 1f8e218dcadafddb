import { distinct } from "../graph/collections.js";
import type { Store } from "../store/store.js";
import { newestArticles } from "./citations.js";
import { summaries } from "./events.js";
import { matchEvents } from "./find/matches.js";
import { currentId, entitiesById, entitiesCalled, findHeadlines, withAllWords } from "./find/named.js";
import { checkedText, wordsOf } from "./find/words.js";
import { checkedCount, DEFAULT_LIMIT, pageOf } from "./limits.js";
import type { LimitOptions, SearchResult } from "./types.js";

/** The events, entities and headlines that have all the words of `text`. Each list has up to `limit` items. */
export async function search(store: Store, text: string, options: LimitOptions = {}): Promise<SearchResult> {
  const limit = checkedCount(options.limit ?? DEFAULT_LIMIT.list);
  const id = await currentId(store, "Event", checkedText(text));
  const matches = (await matchEvents(store, text, limit + 1)).filter(({ complete }) => complete);
  const events = pageOf(id ? [id] : matches.map((match) => match.id), limit);

  const called = await entitiesCalled(store, text);
  const named = await entitiesById(
    store,
    distinct([...called, ...(await withAllWords(store, "Entity", await wordsOf(store, text)))]),
  );
  const entities = pageOf(
    named.sort((a, b) => Number(called.includes(b.id)) - Number(called.includes(a.id))),
    limit,
  );
  const articles = await newestArticles(store, await findHeadlines(store, text), limit);
  return {
    events: await summaries(store, events.items),
    entities: entities.items,
    articles: articles.items,
    more: events.more || entities.more || articles.more,
  };
}

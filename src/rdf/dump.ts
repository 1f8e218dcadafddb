import { firstMentionOf } from "../graph/ids.js";
import { eventsOf, resolveId } from "../pipeline/graph/resolve.js";
import type { Store } from "../store/store.js";
import type { Iris, Kind } from "./iris.js";
import { readConcepts, readEntities, readStories } from "./read/derived.js";
import { readArticles, readClaims, readContents, readMentions } from "./read/evidence.js";
import { articlePages, inSteps, nodePages, readEventsFirstNamedBy } from "./read/walk.js";
import { Statistics, taxonomyResources } from "./resources/dataset.js";
import { conceptResources, entityResource, redirectResource, storyResource } from "./resources/entities.js";
import { eventResources } from "./resources/events.js";
import { articleResource, claimResource, mentionResource } from "./resources/evidence.js";
import type { Resource } from "./terms.js";

export interface DumpOptions {
  /** What the IRIs of events, articles and the rest start with. */
  readonly base?: string;
  /** Adds each article's whole text, which is otherwise only quoted. */
  readonly fullText?: boolean;
  /** Adds the former ids that only this store's past explains. Equal graphs may then give different dumps. */
  readonly history?: boolean;
  readonly onWarning?: (message: string) => void;
}

export type Pages = AsyncIterable<readonly Resource[]>;

/** The whole graph, a page at a time, in an order that depends on nothing but the graph. */
export async function* dump(store: Store, iris: Iris, options: DumpOptions): Pages {
  const version = await store.version();
  const statistics = new Statistics();
  for await (const page of graphPages(store, iris, options)) yield statistics.count(page);
  const changed = version !== (await store.version());
  if (changed) options.onWarning?.("the graph changed while it was being read, so some links may lead nowhere.");
  yield statistics.describe(iris, changed);
}

async function* graphPages(store: Store, iris: Iris, { fullText, history }: DumpOptions): Pages {
  for await (const articles of articlePages(store)) {
    yield (await readArticles(store, articles, fullText)).map((article) => articleResource(article, iris));
    for (const mentions of inSteps(await readContents(store, "Mention", articles))) {
      yield (await readEventsFirstNamedBy(store, mentions)).flatMap((event) => eventResources(event, iris));
      yield (await readMentions(store, mentions)).map((mention) => mentionResource(mention, iris));
    }
    for (const claims of inSteps(await readContents(store, "Claim", articles))) {
      yield (await readClaims(store, claims)).map((claim) => claimResource(claim, iris));
    }
  }
  for await (const ids of nodePages(store, "Entity")) {
    yield (await readEntities(store, ids)).map((entity) => entityResource(entity, iris));
  }
  for await (const ids of nodePages(store, "Story")) {
    yield (await readStories(store, ids)).map((story) => storyResource(story, iris));
  }
  for await (const ids of nodePages(store, "Concept")) {
    yield (await readConcepts(store, ids)).flatMap((concept) => conceptResources(concept, iris));
  }
  if (history) for await (const ids of nodePages(store, "Redirect")) yield await historicRedirects(store, ids, iris);
  yield taxonomyResources();
}

async function historicRedirects(store: Store, ids: readonly string[], iris: Iris): Promise<Resource[]> {
  // While its mention stands, an event's former id is written with the event.
  const standing = await eventsOf(store, ids.map(firstMentionOf));
  const redirects: Resource[] = [];
  for (const id of ids.filter((each) => !standing.has(firstMentionOf(each)))) {
    const now = await resolveId(store, id);
    if (now && now.id !== id) redirects.push(redirectResource(now.label.toLowerCase() as Kind, id, now.id, iris));
  }
  return redirects;
}

import type { Article } from "../core/article.js";
import { InputError } from "../core/errors.js";
import type { GraphWriter } from "./graph/index.js";
import type { Tally } from "./report.js";
import type { Input } from "./sources.js";
import { batches } from "./streams.js";

export interface Screening {
  /** Without it, every article passes. */
  readonly graph: GraphWriter | undefined;
  /** The user asked for these articles, so removed ones come back. */
  readonly explicit: boolean;
  /** For each id, whether a version of that article is on its way to the store. */
  readonly underWay: (ids: readonly string[]) => boolean[] | Promise<boolean[]>;
}

function lengthOf(input: Input): number {
  return input instanceof InputError ? 0 : input.text.length;
}

const SCREEN_BATCH = { size: 200, characters: 2_000_000, lingerMs: 20 };

/**
 * Passes on the articles that need an analysis, and counts the rest. The caller must mark a batch as under way before
 * it asks for the next.
 */
export async function* screen(
  inputs: AsyncIterable<Input>,
  { graph, explicit, underWay }: Screening,
  tally: Tally,
): AsyncGenerator<Article[]> {
  for await (const batch of batches(inputs, SCREEN_BATCH, lengthOf)) {
    const articles: Article[] = [];
    for (const input of batch) {
      if (input instanceof InputError) tally.count(input);
      else articles.push(input);
    }
    if (articles.length === 0) continue;
    // What is stored says nothing while another version is under way: this one may be taking that edit back.
    // The store is asked second, so that a version which lands in between is seen by one or the other.
    const overtaken = await underWay(articles.map(({ id }) => id));
    const statuses = await graph?.classify(articles, { explicit });
    const passed = new Set<string>();
    const fresh = articles.filter(({ id }, index) => {
      const status = statuses?.[index];
      const settled = (status === "unchanged" || status === "removed") && !overtaken[index] && !passed.has(id);
      if (settled) tally.count({ status });
      else passed.add(id);
      return !settled;
    });
    if (fresh.length > 0) yield fresh;
  }
}

import { GraphWriter } from "../../src/pipeline/graph/index.js";
import type { Row, Store } from "../../src/store/index.js";
import { type ArticleSpec, analysed } from "./analyses.js";
import { freshStore, type STORE_KINDS } from "./stores.js";

/** A store with a writer, and short ways to look into it. */
export class TestGraph {
  readonly writer: GraphWriter;

  constructor(readonly store: Store) {
    this.writer = new GraphWriter(store);
  }

  put(...articles: ArticleSpec[]): Promise<string[]> {
    return this.writer.put(articles.map(analysed), { explicit: true });
  }

  /** The first column of each row. */
  async values(cypher: string): Promise<unknown[]> {
    return (await this.store.read(cypher)).map((row) => Object.values(row)[0]);
  }

  /** The event that an article's trigger refers to, with `mentions`, their number. */
  async event(article: string, trigger: string): Promise<Row & { id: string }> {
    const [row] = await this.store.read<{ e: Row & { id: string }; mentions: number }>(
      `MATCH (:Article {id: $article})<-[:IN_ARTICLE]-(m:Mention {localId: $trigger})-[:REFERS_TO]->(e:Event)
       WITH e MATCH (e)<-[:REFERS_TO]-(other:Mention) RETURN e, count(other) AS mentions`,
      { article, trigger },
    );
    if (!row) throw new Error(`${article} has no event "${trigger}"`);
    return { ...row.e, mentions: row.mentions };
  }

  /** What `check` finds. */
  async problems(): Promise<string[]> {
    return (await this.writer.check()).problems;
  }
}

export async function graphOf(articles: ArticleSpec[], kind?: (typeof STORE_KINDS)[number]): Promise<TestGraph> {
  const graph = new TestGraph(await freshStore(kind));
  await graph.put(...articles);
  return graph;
}

import type { Store } from "../store/store.js";

export interface GraphSize {
  readonly articles: number;
  readonly events: number;
  readonly entities: number;
}

export async function graphSize(store: Store): Promise<GraphSize> {
  async function count(label: string): Promise<number> {
    const [row] = await store.read<{ total: number }>(`MATCH (n:${label}) RETURN count(n) AS total`);
    return row?.total ?? 0;
  }
  return { articles: await count("Article"), events: await count("Event"), entities: await count("Entity") };
}

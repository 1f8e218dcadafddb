import { onTestFinished } from "vitest";
import type { ServeOptions } from "../../src/http/serve.js";
import { Eventloom } from "../../src/library/eventloom.js";
import { type ArticleSpec, analysed } from "./analyses.js";
import { temporaryFolder } from "./stores.js";

export interface Served {
  readonly loom: Eventloom;
  readonly url: string;
  readonly close: () => Promise<void>;
}

/** A graph of `articles`, served on a free loopback port. */
export async function serveGraph(
  db: string,
  articles: readonly ArticleSpec[],
  options: ServeOptions = {},
): Promise<Served> {
  const loom = await Eventloom.open({ db, analysers: 1 });
  if (articles.length > 0) await loom.graph.put(articles.map(analysed), { explicit: true });
  const server = await loom.serve({ ...options, port: 0 });
  return { loom, url: server.url, close: () => server.close().then(() => loom.close()) };
}

/** The same, until the running test ends. */
export async function servedForTest(articles: readonly ArticleSpec[], options?: ServeOptions): Promise<Served> {
  const served = await serveGraph(temporaryFolder(), articles, options);
  onTestFinished(served.close);
  return served;
}

export const MARKUP = '<img src="x" onerror="document.title=1"><b id="injected">';

/** An article whose every field looks like markup, a script's address or a formula. */
export const AWKWARD: ArticleSpec = {
  id: "odd/../id?#%",
  url: "javascript:document.title=1",
  source: MARKUP,
  title: `=1+1 ${MARKUP}`,
  published: "2024-03-06T09:00:00Z",
  text: `A warehouse burned on Wednesday ${MARKUP} and so smoke spread.`,
  triggers: { burned: { on: "2024-03-06", when: "Wednesday", with: { label: `Warehouse ${MARKUP}` } }, spread: {} },
  links: ["burned causes spread"],
};

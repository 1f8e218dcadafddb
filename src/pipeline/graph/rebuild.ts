import { DERIVED_TABLES, EVIDENCE_TABLES, NODE_TABLES } from "../../../schema/graph.js";
import type { Changes, GraphNode } from "../../core/changes.js";
import { EventloomError } from "../../core/errors.js";
import { groupBy } from "../../core/group-by.js";
import { REDIRECTED, redirectsFor } from "../../graph/redirects.js";
import type { ArticleVersion } from "../../graph/versions.js";
import type { Store } from "../../store/store.js";
import { differences } from "./differences.js";
import { isEmpty } from "./draft.js";
import { writeFenced } from "./fence.js";
import { readMarks, UNFINISHED } from "./marks.js";
import { deriveAfresh, type Progress } from "./scratch.js";
import { nodesById } from "./tables.js";
import { hasRecords, loadCurrent, recordPages } from "./truth.js";

export interface RebuildReport {
  readonly articles: number;
  /** How many nodes and edges had to be put or deleted. */
  readonly repaired: number;
}

export const REBUILT_TABLES = [...EVIDENCE_TABLES, ...DERIVED_TABLES];
const COPY = "copy";
const MOST_COPY_PASSES = 3;

export async function* currentVersions(store: Store): AsyncGenerator<ArticleVersion[]> {
  for await (const records of recordPages(store)) yield await loadCurrent(store, records);
}

/**
 * Derives the graph afresh beside the store, and writes only what differs, so queries see a whole graph throughout.
 * If it is cut short, its mark makes the next writer do it again. Two at once write the same, and the first to end stops the other.
 */
export async function rebuildGraph(store: Store, onProgress?: Progress): Promise<RebuildReport> {
  const mark = await writeFenced(store, async () => {
    const state = (await readMarks(store)).unfinished ?? `rebuild ${await store.version()}`;
    return [{ putNodes: [{ ...UNFINISHED, properties: { state } }] }, state];
  });
  const writeWhileMarked = (changes: Changes): Promise<boolean> =>
    writeFenced(store, async () => ((await readMarks(store)).unfinished === mark ? [changes, true] : [{}, false]));

  const { store: fresh, articles } = await deriveAfresh(store, currentVersions(store), onProgress);
  let repaired = 0;
  try {
    for await (const changes of differences(store, fresh, REBUILT_TABLES)) {
      if (isEmpty(changes)) continue;
      const putNodes = [...changes.putNodes, ...(await redirectsTo(fresh, changes))];
      if (!(await writeWhileMarked({ ...changes, putNodes }))) break;
      repaired += Object.values(changes).flat().length;
    }
    await writeWhileMarked({ deleteNodes: [UNFINISHED] });
  } finally {
    await fresh.close();
  }
  return { articles, repaired };
}

/** Copies the whole graph, with its history, corrections and feeds, into an empty store. Run again, it resumes. */
export async function copyGraph(from: Store, to: Store, onProgress?: Progress): Promise<{ articles: number }> {
  if ((await readMarks(from)).unfinished) {
    throw new EventloomError(
      "The graph to copy has an unfinished rebuild or copy. Run `eventloom rebuild` on it first.",
    );
  }
  await writeFenced(to, async () => {
    if ((await readMarks(to)).unfinished !== COPY && (await hasRecords(to))) {
      throw new EventloomError("The store to copy into already holds articles, and a copy would replace them.");
    }
    return [{ putNodes: [{ ...UNFINISHED, properties: { state: COPY } }] }, undefined];
  });
  let articles = 0;
  for (let pass = 1; pass <= MOST_COPY_PASSES; pass++) {
    const version = await from.version();
    for await (const changes of differences(to, from, NODE_TABLES)) {
      // Feeds that the target already polls are its own.
      const deleteNodes = changes.deleteNodes.filter(({ label }) => label !== "Feed");
      if (!isEmpty(changes)) await writeFenced(to, async () => [{ ...changes, deleteNodes }, undefined]);
      articles += changes.putNodes.filter(({ label }) => label === "Article").length;
      onProgress?.(articles);
    }
    if ((await from.version()) !== version) continue;
    await writeFenced(to, async () => [{ deleteNodes: [UNFINISHED] }, undefined]);
    const [total] = await to.read<{ articles: number }>("MATCH (a:Article) RETURN count(a) AS articles");
    return { articles: total?.articles ?? 0 };
  }
  throw new EventloomError("The graph kept changing while it was copied. Stop its writer, and copy again to finish.");
}

async function redirectsTo(fresh: Store, changes: Required<Changes>): Promise<GraphNode[]> {
  const heads = changes.deleteEdges.map(({ to }) => to).filter(({ label }) => REDIRECTED.includes(label));
  const deleteNodes = [];
  for (const [label, nodes] of groupBy(heads, ({ label }) => label)) {
    const ids = nodes.map(({ id }) => id);
    const kept = await nodesById(fresh, label, ids, []);
    deleteNodes.push(...nodes.filter(({ id }) => !kept.has(id)));
  }
  return redirectsFor({ ...changes, deleteNodes });
}

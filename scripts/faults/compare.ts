import { DERIVED_TABLES, EVIDENCE_TABLES } from "../../schema/graph.js";
import { differences } from "../../src/pipeline/graph/differences.js";
import type { Store } from "../../src/store/index.js";

/** How many nodes and edges two graphs differ by. When each article was learned is not part of the graph. */
export async function countDifferences(actual: Store, wanted: Store): Promise<number> {
  let count = 0;
  for await (const changes of differences(actual, wanted, [...EVIDENCE_TABLES, ...DERIVED_TABLES])) {
    count += Object.values(changes).flat().length;
  }
  return count;
}

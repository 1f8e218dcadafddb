// A look-up costs the engine about 80 µs before it reads a row. One statement for many nodes costs a tenth of that for each.
import { groupBy } from "../../core/group-by.js";
import type { Row } from "../store.js";
import type { Session, Statement } from "./session.js";

/** The one statement takes longer to plan, and its masks grow a little with the tables. */
const LEAST_IDS = 100;
const COLUMN = String.raw`(?:\w+\.\x60\w+\x60|label\(\w+\)) AS \x60\w+\x60`;
/** One step from the node, with no filter, sort or aggregate, whose rows are the same whatever is looked up beside it. */
const ONE_STEP = new RegExp(
  String.raw`^MATCH \((\w+):(\w+) \{id: \$id\}\)(<?-)\[(\w*)(:[\w|\x60]+)\](->?)\((\w+):(\w+)\)\s+RETURN (${COLUMN}(?:, ${COLUMN})*)$`,
);

/** The rows of a statement for each of `ids` as `$id`, in that order. */
export async function lookUpEach(session: Session, statement: Statement, ids: readonly string[]): Promise<Row[]> {
  const text = ids.length < LEAST_IDS ? undefined : forAllIds(statement.text);
  if (text === undefined) {
    const lookUp = session.repeated(statement.text);
    return ids.flatMap((id) => lookUp({ ...statement.bindings, id }));
  }
  const rows = groupBy(await session.all({ text, bindings: { ids: [...new Set(ids)] } }), ({ eachId }) => eachId);
  return ids.flatMap((id) => rows.get(id)?.map(({ eachId, ...row }) => row) ?? []);
}

/** A plain `MATCH` would scan the edges' table. An optional one is masked by the nodes, and a filter masks their neighbours too. */
function forAllIds(text: string): string | undefined {
  const [, node, label, tail, name, types, head, other, otherLabel, columns] = ONE_STEP.exec(text) ?? [];
  if (node === undefined) return undefined;
  const edge = name || "eachEdge";
  return `UNWIND $ids AS eachId MATCH (${node}:${label} {id: eachId}) WITH *
    OPTIONAL MATCH (${node})${tail}[${edge}${types}]${head}(${other}:${otherLabel}) WHERE id(${edge}) IS NOT NULL
    WITH * WHERE ${other}.id IS NOT NULL RETURN eachId, ${columns}`;
}

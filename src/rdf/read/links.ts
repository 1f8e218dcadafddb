import { EDGE_TABLES } from "../../../schema/graph.js";
import { compareText } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import type { LinkRecord } from "./records.js";

interface EdgeRow extends Pick<LinkRecord, "disputed" | "reason" | "confidence" | "sources" | "claims"> {
  readonly tail: string;
  readonly head: string;
  readonly edgeType: string;
  readonly relation: string | null;
  readonly hedged: boolean | null;
}

const COLUMNS = ["relation", "hedged", "disputed", "reason", "confidence", "sources", "claims"];
const STATUS_OF_TYPE: Readonly<Record<string, LinkRecord["status"]>> = {
  DENIED_LINK: "denied",
  REJECTED_LINK: "rejected",
};

/** The edges that rest on claims and lead from these nodes. No end counts as actual yet. */
export async function readLinks(
  store: Store,
  between: LinkRecord["between"],
  ids: readonly string[],
): Promise<LinkRecord[]> {
  const types = EDGE_TABLES.filter(
    ({ ends, properties }) => "claims" in properties && ends.some(([from]) => from === between),
  ).map(({ type }) => `\`${type}\``);
  const rows = await store.readEach<EdgeRow>(
    `MATCH (a:${between} {id: $id})-[r:${types.join("|")}]->(b:${between})
     RETURN a.id AS tail, b.id AS head, type(r) AS edgeType, ${COLUMNS.map((name) => `r.${name} AS ${name}`).join(", ")}`,
    ids,
  );
  const links = rows.map(
    ({ tail, head, edgeType, relation, hedged, ...support }): LinkRecord => ({
      between,
      from: tail,
      to: head,
      relation: (relation ?? edgeType.toLowerCase()) as LinkRecord["relation"],
      status: STATUS_OF_TYPE[edgeType] ?? (hedged ? "hedged" : "asserted"),
      actual: { from: false, to: false },
      ...support,
    }),
  );
  return links.sort((a, b) => compareText(a.from, b.from) || compareText(linkId(a), linkId(b)));
}

/** A link keeps its id when a hedge becomes an assertion, as its edge does. */
export function linkId({ from, to, relation, status }: LinkRecord): string {
  return status === "denied" || status === "rejected"
    ? `${from}-${status}-${relation}-${to}`
    : `${from}-${relation}-${to}`;
}

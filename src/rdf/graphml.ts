import type { Readable } from "node:stream";
import type { Store } from "../store/store.js";
import { element, escapeText } from "../timeml/xml.js";
import { readNodes } from "./read/neighbours.js";
import type { EntityRecord, EventRecord, LinkRecord } from "./read/records.js";
import { allEvents, nodePages } from "./read/walk.js";
import { isoText } from "./terms.js";
import { toStream } from "./write/serialise.js";

// Gephi gives "label", "type" and "weight" its own meanings, and wants one key a name.
const NODE_KEYS = {
  label: "string",
  kind: "string",
  category: "string",
  factuality: "string",
  salience: "double",
  reports: "int",
  story: "string",
  earliestStart: "string",
  latestStart: "string",
  earliestEnd: "string",
  latestEnd: "string",
  latitude: "double",
  longitude: "double",
} as const;
const EDGE_KEYS = {
  edgelabel: "string",
  relation: "string",
  stance: "string",
  disputed: "boolean",
  confidence: "double",
  weight: "double",
} as const;

type Data<Keys> = Partial<Record<keyof Keys, string | number | boolean | Date | null>>;

/** The events, the entities and the edges between them, as GraphML for Gephi, yEd or NetworkX. */
export function exportGraphml(store: Store): Readable {
  return toStream(parts(store));
}

async function* parts(store: Store): AsyncGenerator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  yield `${keys("node", NODE_KEYS)}${keys("edge", EDGE_KEYS)}<graph id="events" edgedefault="directed">\n`;
  for await (const ids of nodePages(store, "Entity")) {
    yield (await readNodes<EntityRecord>(store, "Entity", ids)).map(entityNode).join("");
  }
  // GraphML lets an edge come before its nodes, which saves a second walk.
  for await (const events of allEvents(store)) yield events.map((event) => eventNode(event) + edgesOf(event)).join("");
  yield "</graph>\n</graphml>\n";
}

function keys(owner: "node" | "edge", types: Readonly<Record<string, string>>): string {
  return Object.entries(types)
    .map(([id, type]) => `${element("key", { id, for: owner, "attr.name": id, "attr.type": type })}\n`)
    .join("");
}

function toData(values: Data<typeof NODE_KEYS & typeof EDGE_KEYS>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => element("data", { key }, escapeText(value instanceof Date ? isoText(value) : String(value))))
    .join("");
}

function node(id: string, values: Data<typeof NODE_KEYS>): string {
  return `${element("node", { id }, toData(values))}\n`;
}

function edge(source: string, target: string, values: Data<typeof EDGE_KEYS>): string {
  return `${element("edge", { source, target }, toData(values))}\n`;
}

function entityNode({ id, name, type, articles, latitude, longitude }: EntityRecord): string {
  return node(id, { label: name, kind: "entity", category: type, reports: articles, latitude, longitude });
}

function eventNode(event: EventRecord): string {
  const { id, label, type, factuality, salience, sources, story } = event;
  const { earliestStart, latestStart, earliestEnd, latestEnd } = event;
  const bounds = { earliestStart, latestStart, earliestEnd, latestEnd };
  return node(id, { label, kind: "event", category: type, factuality, salience, reports: sources, story, ...bounds });
}

function edgesOf({ id, participants, links }: EventRecord): string {
  return [
    ...participants.map(({ entity, role }) => edge(id, entity, { edgelabel: role, relation: "involves" })),
    ...links.filter(({ status }) => status !== "rejected").map(linkEdge),
  ].join("");
}

function linkEdge({ from, to, relation, status, disputed, confidence, sources }: LinkRecord): string {
  return edge(from, to, {
    edgelabel: status === "asserted" ? relation : `${relation} (${status})`,
    relation: status === "denied" ? `denied_${relation}` : relation,
    stance: status,
    disputed,
    confidence,
    weight: sources,
  });
}

import type { EdgeKey, GraphEdge, GraphNode, NodeKey, Properties } from "../../core/changes.js";
import { groupBy } from "../../core/group-by.js";
import { type Kind, type Messages, type Ordered, SENT_BY_REFERENCE } from "../messages.js";
import { Outbox } from "./outboxes.js";
import { areSame } from "./rows.js";
import type { Output } from "./step.js";

interface Message {
  readonly kind: Kind;
  readonly to: string;
  readonly json: string;
}

const NO_PROPERTIES = {};

/** What one step gives for one cell. */
export class Products implements Output {
  nodes: GraphNode[] = [];
  edges: GraphEdge[] = [];
  messages: Message[] = [];
  outbox: Outbox | undefined;

  constructor(private readonly sender: string) {}

  send<K extends Kind>(kind: K, to: string, body: Messages[K]): void {
    if (SENT_BY_REFERENCE.has(kind)) {
      this.outbox ??= new Outbox(this.sender);
      this.messages.push({ kind, to, json: this.outbox.add(body as Ordered) });
    } else this.messages.push({ kind, to, json: JSON.stringify(body) });
  }

  node({ label, id }: NodeKey, properties: Properties): void {
    this.nodes.push({ label, id, properties, isNew: true });
  }

  edge(from: NodeKey, type: string, to: NodeKey, own: Properties = NO_PROPERTIES, key?: EdgeKey["key"]): void {
    this.edges.push({ type, from, to, key, properties: key ? Object.assign({}, key, own) : own, isNew: true });
  }
}

/** Takes from both what they have in common. */
export function cancelOut(a: Products, b: Products): void {
  if (a.nodes.length + a.edges.length + a.messages.length === 0) return;
  [a.nodes, b.nodes] = unmatched(
    a.nodes,
    b.nodes,
    ({ id }) => id,
    (one, other) => one.label === other.label && areSame(one.properties, other.properties),
  );
  [a.edges, b.edges] = unmatched(
    a.edges,
    b.edges,
    ({ from }) => from.id,
    (one, other) => one.to.id === other.to.id && one.type === other.type && areSame(one.properties, other.properties),
  );
  [a.messages, b.messages] = unmatched(
    a.messages,
    b.messages,
    ({ to }) => to,
    (one, other) => one.kind === other.kind && one.json === other.json,
  );
}

/** Keeps or drops a whole group, so that a row which is given twice is never half dropped. */
function unmatched<T>(a: T[], b: T[], groupOf: (item: T) => string, isSame: (a: T, b: T) => boolean): [T[], T[]] {
  if (a.length === 0 || b.length === 0) return [a, b];
  const [old, current] = [groupBy(a, groupOf), groupBy(b, groupOf)];
  for (const [key, items] of old) {
    const others = current.get(key);
    if (others?.length !== items.length || !items.every((item, index) => isSame(item, others[index] as T))) continue;
    old.delete(key);
    current.delete(key);
  }
  return [[...old.values()].flat(), [...current.values()].flat()];
}

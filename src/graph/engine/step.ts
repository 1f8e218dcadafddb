import type { GraphNode, NodeKey, Properties } from "../../core/changes.js";
import { type Family, type Kind, type Messages, TALLIED } from "../messages.js";
import type { Reading } from "../reading.js";
import type { Inbox } from "./inbox.js";

/** Where a step puts what it derives. Each node and edge comes from one cell only, and once unless it has a key. */
export interface Output {
  send<K extends Kind>(kind: K, to: string, body: Messages[K]): void;
  node(node: NodeKey, properties: Properties): void;
  edge(from: NodeKey, type: string, to: NodeKey, properties?: Properties, key?: Readonly<Record<string, string>>): void;
}

/** A pure function of one cell. It may read only the kinds of message that earlier steps send. */
export type Step =
  | { readonly family: "article"; readonly run: (reading: Reading, inbox: Inbox, out: Output) => void }
  | { readonly family: Exclude<Family, "article">; readonly run: (inbox: Inbox, out: Output, key: string) => void };

/** Gives the stored state of those ids that have one. */
export type LoadStates = (ids: readonly string[]) => Promise<ReadonlyMap<string, string>>;

export const STATE_LABELS: readonly string[] = ["Derivation", "Tally"];

/** A state's id starts with its family. */
export function stateLabel(id: string): string {
  return TALLIED.has(id.slice(0, id.indexOf(" "))) ? "Tally" : "Derivation";
}

export function stateNode(id: string, state: string, isNew: boolean): GraphNode {
  return { label: stateLabel(id), id, properties: { state }, isNew };
}

import type { GraphEdge, GraphNode, Properties } from "../../src/core/changes.js";

export function node(label: string, id: string, properties: Properties = {}): GraphNode {
  return { label, id, properties };
}

export function event(id: string, properties: Properties = {}): GraphNode {
  return node("Event", id, properties);
}

export function link(from: string, type: string, to: string, properties: Properties = {}): GraphEdge {
  return { type, from: event(from), to: event(to), properties };
}

export function involves(eventId: string, entityId: string, role: string, properties: Properties = {}): GraphEdge {
  return { type: "INVOLVES", from: event(eventId), to: node("Entity", entityId), key: { role }, properties };
}

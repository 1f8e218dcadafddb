export type PropertyType = "string" | "integer" | "float" | "boolean" | "datetime" | "string[]";

export interface PropertyDefinition {
  readonly type: PropertyType;
  readonly description: string;
}

/** Every node also has a string `id`, unique within its label. */
export interface NodeTable {
  readonly label: string;
  readonly description: string;
  readonly properties: Readonly<Record<string, PropertyDefinition>>;
  /** Properties to index, in stores that can. */
  readonly indexes?: readonly string[];
}

export interface EdgeTable {
  readonly type: string;
  readonly description: string;
  /** The pairs of labels that it may join. */
  readonly ends: readonly (readonly [from: string, to: string])[];
  readonly properties: Readonly<Record<string, PropertyDefinition>>;
  /** String properties that tell apart parallel edges between the same two nodes. */
  readonly key?: readonly string[];
}

import { DataFactory, type Literal, type NamedNode } from "n3";

/** Our own terms are the same in every dump, whatever its base, so one query serves them all. */
export const NAMESPACES = {
  el: "https://eventloom.example/ns#",
  type: "https://eventloom.example/type#",
  role: "https://eventloom.example/role#",
  time: "http://www.w3.org/2006/time#",
  sem: "http://semanticweb.cs.vu.nl/2009/11/sem/",
  prov: "http://www.w3.org/ns/prov#",
  void: "http://rdfs.org/ns/void#",
  dcterms: "http://purl.org/dc/terms/",
  skos: "http://www.w3.org/2004/02/skos/core#",
  geo: "http://www.w3.org/2003/01/geo/wgs84_pos#",
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  xsd: "http://www.w3.org/2001/XMLSchema#",
} as const;

type Prefix = keyof typeof NAMESPACES;
export type Name = `${Prefix}:${string}`;
export type Prefixes = Readonly<Record<string, string>>;

/** A string is text, a number an integer; `null` and `undefined` say nothing. */
export type Value = NamedNode | Literal | string | number | boolean | Date | null | undefined;
export type Properties = { readonly [name: Name]: Value | readonly Value[] };

/** One subject with its triples, in the order that they are written. */
export interface Resource {
  readonly iri: NamedNode;
  readonly types: readonly Name[];
  readonly properties: Properties;
}

const terms = new Map<Name, NamedNode>();

export function term(name: Name): NamedNode {
  let known = terms.get(name);
  if (!known) {
    const colon = name.indexOf(":");
    known = DataFactory.namedNode(NAMESPACES[name.slice(0, colon) as Prefix] + name.slice(colon + 1));
    terms.set(name, known);
  }
  return known;
}

export function camelCase(words: string): string {
  return words.toLowerCase().replace(/[_ -](.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Our term for one of a closed list of values: `el:IAction` for `I_ACTION`. */
export function constant(value: string): NamedNode {
  return term(`el:${camelCase(`_${value}`)}`);
}

export function typed(text: string, datatype: Name): Literal {
  return DataFactory.literal(text, term(datatype));
}

/** Text with the tag of its language. English has none, so that a plain string in a query matches it. */
export function worded(text: string | null | undefined, language: string | null): Value {
  return text && language && /^(?!en$|und$)[a-z]{2,3}$/.test(language) ? DataFactory.literal(text, language) : text;
}

export function decimal(value: number | null): Literal | null {
  return value === null ? null : typed(value.toFixed(6).replace(/0{1,5}$/, ""), "xsd:decimal");
}

export function isoText(date: Date): string {
  return date.toISOString().replace(".000Z", "Z");
}

function toTerm(value: NonNullable<Value>): NamedNode | Literal {
  if (typeof value === "string") return DataFactory.literal(value);
  if (typeof value === "number") return typed(String(value), "xsd:integer");
  if (typeof value === "boolean") return typed(String(value), "xsd:boolean");
  return value instanceof Date ? typed(isoText(value), "xsd:dateTime") : value;
}

/** Calls `visit` for each of the resource's triples. */
export function forEachTriple(
  { types, properties }: Resource,
  visit: (predicate: Name, object: NamedNode | Literal) => void,
): void {
  for (const type of types) visit("rdf:type", term(type));
  for (const name in properties) {
    const held = properties[name as Name];
    if (held === null || held === undefined) continue;
    for (const value of (Array.isArray(held) ? held : [held]) as readonly Value[]) {
      if (value !== null && value !== undefined) visit(name as Name, toTerm(value));
    }
  }
}

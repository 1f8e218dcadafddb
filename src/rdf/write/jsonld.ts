import type { Literal, NamedNode } from "n3";
import { forEachTriple, type Prefixes, type Resource } from "../terms.js";
import type { Serialiser } from "./n3.js";

/** Flattened JSON-LD with one node a line. The context is inline and comes first, so a parser can stream it offline. */
export function jsonLdSerialiser(prefixes: Prefixes): Serialiser {
  const prefixOf = new Map(Object.entries(prefixes).map(([prefix, namespace]) => [namespace, prefix]));
  const head = `{"@context":${JSON.stringify(prefixes)},\n"@graph":[\n`;
  let started = false;

  function compact(iri: string): string {
    const cut = Math.max(iri.lastIndexOf("/"), iri.lastIndexOf("#")) + 1;
    const prefix = prefixOf.get(iri.slice(0, cut));
    return prefix === undefined ? iri : `${prefix}:${iri.slice(cut)}`;
  }

  function toValue(object: NamedNode | Literal): unknown {
    if (object.termType === "NamedNode") return { "@id": compact(object.value) };
    if (object.language) return { "@language": object.language, "@value": object.value };
    const type = compact(object.datatypeString);
    if (type === "xsd:string") return object.value;
    // JSON's numbers stand for integers and doubles, so a decimal keeps its type.
    if (type === "xsd:integer" || type === "xsd:boolean") return JSON.parse(object.value);
    return { "@type": type, "@value": object.value };
  }

  function toLine(resource: Resource): string {
    const node: Record<string, unknown> = { "@id": compact(resource.iri.value) };
    if (resource.types.length > 0) node["@type"] = resource.types;
    forEachTriple({ ...resource, types: [] }, (predicate, object) => {
      const held = node[predicate];
      if (Array.isArray(held)) held.push(toValue(object));
      else node[predicate] = held === undefined ? toValue(object) : [held, toValue(object)];
    });
    const lead = started ? ",\n" : head;
    started = true;
    return lead + JSON.stringify(node);
  }

  return {
    write: (resources) => resources.map(toLine).join(""),
    end: () => `${started ? "" : head}\n]}\n`,
  };
}

import { DataFactory, type NamedNode, Writer } from "n3";
import { MEDIA_TYPES, type RdfFormat } from "../formats.js";
import type { Iris } from "../iris.js";
import { forEachTriple, type Resource, term } from "../terms.js";

/** Turns pages of resources into the consecutive parts of one document. */
export interface Serialiser {
  write(resources: readonly Resource[]): string;
  end(): string;
}

/** The formats that have named graphs get one, named as the dataset, so that a triple store can replace it whole. */
export function graphOf(format: RdfFormat, iris: Iris): NamedNode | undefined {
  return format === "nquads" || format === "trig" ? iris.dataset : undefined;
}

export function n3Serialiser(format: Exclude<RdfFormat, "jsonld">, iris: Iris): Serialiser {
  let text = "";
  const sink = {
    write(part: string, _encoding: string, done?: () => void): void {
      text += part;
      done?.();
    },
  };
  const writer = new Writer(sink, { format: MEDIA_TYPES[format], prefixes: { ...iris.prefixes }, end: false });
  const graph = graphOf(format, iris) ?? DataFactory.defaultGraph();
  function take(): string {
    const taken = text;
    text = "";
    return taken;
  }
  return {
    write(resources) {
      for (const resource of resources) {
        forEachTriple(resource, (predicate, object) => writer.addQuad(resource.iri, term(predicate), object, graph));
      }
      return take();
    },
    end() {
      writer.end();
      return take();
    },
  };
}

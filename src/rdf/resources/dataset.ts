import { DataFactory } from "n3";
import { EVENT_TYPES, type EventTypeDefinition, GENERAL_ROLES } from "../../../schema/event-types.js";
import { compareText } from "../../graph/collections.js";
import type { Iris } from "../iris.js";
import { camelCase, forEachTriple, NAMESPACES, type Name, type Resource, term } from "../terms.js";

const VOCABULARIES = ["el", "time", "sem", "prov", "dcterms", "skos", "geo"] as const;

/** The event types and roles, which `schema/event-types.ts` defines. */
export function taxonomyResources(): Resource[] {
  const definitions: [string, EventTypeDefinition][] = Object.entries(EVENT_TYPES);
  const roles = new Set([...GENERAL_ROLES, ...definitions.flatMap(([, { roles }]) => Object.values(roles))]);
  return [
    ...definitions.map(
      ([name, { description }]): Resource => ({
        iri: term(`type:${name}`),
        types: ["sem:EventType"],
        properties: { "rdfs:label": name, "rdfs:comment": description },
      }),
    ),
    ...[...roles].map(
      (role): Resource => ({
        iri: term(`role:${camelCase(role)}`),
        types: ["rdf:Property"],
        properties: { "rdfs:label": role, "rdfs:subPropertyOf": term("el:participant") },
      }),
    ),
  ];
}

export function datasetResource(iris: Iris): Resource {
  return {
    iri: iris.dataset,
    types: ["void:Dataset"],
    properties: {
      "dcterms:title": "Events in the news",
      "dcterms:description": "What articles report, as read by a model. Each event and link leads to its quotes.",
      "void:uriSpace": iris.base,
      "void:vocabulary": VOCABULARIES.map((prefix) => DataFactory.namedNode(NAMESPACES[prefix].replace(/#$/, ""))),
    },
  };
}

/** Counts what a dump holds, for the VoID description that ends it. */
export class Statistics {
  #triples = 0;
  readonly #instances = new Map<Name, number>();

  count(resources: readonly Resource[]): readonly Resource[] {
    for (const resource of resources) {
      forEachTriple(resource, () => this.#triples++);
      for (const type of resource.types) this.#instances.set(type, (this.#instances.get(type) ?? 0) + 1);
    }
    return resources;
  }

  /** It has no date, so that equal graphs give equal dumps. The count of triples includes its own. */
  describe(iris: Iris, changedMeanwhile: boolean): Resource[] {
    const partitions = [...this.#instances]
      .filter(([type]) => type.startsWith("el:"))
      .sort(([a], [b]) => compareText(a, b))
      .map(
        ([type, count]): Resource => ({
          iri: DataFactory.namedNode(`${iris.dataset.value}-${type.slice("el:".length)}`),
          types: [],
          properties: { "void:class": term(type), "void:entities": count },
        }),
      );
    const dataset = datasetResource(iris);
    const properties = {
      ...dataset.properties,
      "el:changedDuringExport": changedMeanwhile || null,
      "void:classPartition": partitions.map(({ iri }) => iri),
    };
    this.count([{ ...dataset, properties }, ...partitions]);
    return [{ ...dataset, properties: { ...properties, "void:triples": this.#triples + 1 } }, ...partitions];
  }
}

import type { EntityType } from "../../core/vocabulary.js";
import { distinct } from "../../graph/collections.js";
import { type Iris, type Kind, webIri } from "../iris.js";
import type { ConceptRecord, EntityRecord, StoryRecord } from "../read/records.js";
import { decimal, type Name, type Resource, worded } from "../terms.js";
import { linkResource } from "./links.js";

interface SemRole {
  readonly predicate: Name;
  readonly range: Name;
}

const ACTOR: SemRole = { predicate: "sem:hasActor", range: "sem:Actor" };
const SEM_ROLES: Readonly<Record<string, SemRole>> = {
  agent: ACTOR,
  patient: ACTOR,
  recipient: ACTOR,
  instrument: ACTOR,
  place: { predicate: "sem:hasPlace", range: "sem:Place" },
};

const CLASSES: Readonly<Record<EntityType, readonly Name[]>> = {
  person: ["el:Person", "sem:Actor"],
  organization: ["el:Organization", "sem:Actor"],
  place: ["el:Place", "sem:Place"],
  other: [],
};

export function semRoleOf(role: string): SemRole | undefined {
  return SEM_ROLES[role];
}

export function entityResource(entity: EntityRecord, iris: Iris): Resource {
  // A country that acts is an actor as well as a place.
  const byRole = entity.roles.flatMap((role) => semRoleOf(role)?.range ?? []);
  return {
    iri: iris.of("entity", entity.id),
    types: distinct<Name>(["el:Entity", ...CLASSES[entity.type], ...byRole]),
    properties: {
      "rdfs:label": entity.name,
      "skos:altLabel": distinct(entity.aliases ?? []).filter((alias) => alias !== entity.name),
      "el:articles": entity.articles,
      "geo:lat": decimal(entity.latitude),
      "geo:long": decimal(entity.longitude),
      "el:region": entity.region,
      "el:country": entity.country,
      "el:countryCode": entity.countryCode,
      // A match by name can be wrong, and `owl:sameAs` would spread the mistake.
      "rdfs:seeAlso": webIri(entity.link),
    },
  };
}

export function storyResource(story: StoryRecord, iris: Iris): Resource {
  return {
    iri: iris.of("story", story.id),
    types: ["el:Story"],
    properties: {
      "rdfs:label": worded(story.label, story.language),
      "el:articles": story.articles,
      "el:sources": story.sources,
      "el:firstReported": story.firstReported,
      "el:lastReported": story.lastReported,
    },
  };
}

export function conceptResources(concept: ConceptRecord, iris: Iris): Resource[] {
  const properties = { "rdfs:label": worded(concept.name, concept.language), "el:reports": concept.reports };
  return [
    { iri: iris.of("concept", concept.id), types: ["el:Concept"], properties },
    ...concept.links.map((link) => linkResource(link, iris)),
  ];
}

export function redirectResource(kind: Kind, id: string, successor: string, iris: Iris): Resource {
  return { iri: iris.of(kind, id), types: [], properties: { "dcterms:isReplacedBy": iris.of(kind, successor) } };
}

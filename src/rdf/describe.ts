import { resolveId } from "../pipeline/graph/resolve.js";
import type { Store } from "../store/store.js";
import type { ExportOptions } from "./export.js";
import { Iris, type Kind } from "./iris.js";
import { readConcepts, readEntities, readEvents, readStories } from "./read/derived.js";
import { readArticleOf, readArticles, readClaims, readMentions } from "./read/evidence.js";
import { datasetResource } from "./resources/dataset.js";
import { conceptResources, entityResource, redirectResource, storyResource } from "./resources/entities.js";
import { eventResources } from "./resources/events.js";
import { articleResource, claimResource, mentionResource } from "./resources/evidence.js";
import type { Resource } from "./terms.js";
import { serialiserFor } from "./write/serialise.js";

export type DescribeOptions = Pick<ExportOptions, "format" | "base" | "fullText">;

export interface Description {
  /** The IRI that the thing has today. */
  readonly iri: string;
  /** It was asked for by a former id. */
  readonly moved: boolean;
  readonly kind: Kind | "dataset";
  /** The id of its node; for a link or a part of an event's time, of the node that it hangs from. */
  readonly id: string;
  /** The RDF document. */
  readonly body: string;
}

const TIME_PART = /-(?:time|start|end)$/;

/**
 * The triples that a dump has about one thing, named by its IRI, by that without the base (`event/e12`) or by its bare id.
 * An event comes with its time and the links that lead from it. `undefined` if the graph has no such thing.
 */
export async function describe(
  store: Store,
  name: string,
  options: DescribeOptions = {},
): Promise<Description | undefined> {
  const iris = new Iris(options.base);
  const serialiser = serialiserFor(options.format ?? "turtle", iris);
  const toBody = (resources: readonly Resource[]): string => serialiser.write(resources) + serialiser.end();
  if (name === "dataset" || name === iris.dataset.value) {
    return { iri: iris.dataset.value, moved: false, kind: "dataset", id: "", body: toBody([datasetResource(iris)]) };
  }

  const asked = iris.parse(name) ?? { kind: undefined, id: name };
  const found = await locate(store, asked.kind, asked.id);
  if (!found) return undefined;
  const { kind, id, owner } = found;
  const iri = iris.of(kind, id);
  const all = await resourcesOf(store, owner.kind, owner.id, iris, options.fullText);
  const own = all.filter((resource) => resource.iri.equals(iri));
  if (own.length === 0) return undefined;
  const moved = id !== asked.id;
  const shown = id === owner.id ? all.filter(({ types }) => types.length > 0) : own;
  const body = toBody([...(moved ? [redirectResource(kind, asked.id, id, iris)] : []), ...shown]);
  return { iri: iri.value, moved, kind, id: owner.id, body };
}

interface Named {
  readonly kind: Kind;
  readonly id: string;
}

/** What an id names today, and the node that it is written with. */
async function locate(
  store: Store,
  kind: Kind | undefined,
  id: string,
): Promise<(Named & { owner: Named }) | undefined> {
  if (kind === "article") return { kind, id, owner: { kind, id } };
  if (kind === "link") {
    const words = id.split("-");
    const [from, to] = await Promise.all([words[0], words.at(-1)].map((end) => resolve(store, end ?? "")));
    return from && to && { kind, id: [from.id, ...words.slice(1, -1), to.id].join("-"), owner: from };
  }
  const [part = ""] = (kind === "event" && TIME_PART.exec(id)) || [];
  const owner = await resolve(store, id.slice(0, id.length - part.length));
  return owner && (kind ?? owner.kind) === owner.kind ? { kind: owner.kind, id: owner.id + part, owner } : undefined;
}

async function resolve(store: Store, id: string): Promise<Named | undefined> {
  const node = await resolveId(store, id);
  return node && { kind: node.label.toLowerCase() as Kind, id: node.id };
}

async function resourcesOf(store: Store, kind: Kind, id: string, iris: Iris, fullText?: boolean): Promise<Resource[]> {
  switch (kind) {
    case "event":
      return (await readEvents(store, [id])).flatMap((event) => eventResources(event, iris));
    case "concept":
      return (await readConcepts(store, [id])).flatMap((concept) => conceptResources(concept, iris));
    case "entity":
      return (await readEntities(store, [id])).map((entity) => entityResource(entity, iris));
    case "story":
      return (await readStories(store, [id])).map((story) => storyResource(story, iris));
    case "article":
      return (await readArticles(store, [id], fullText)).map((article) => articleResource(article, iris));
    case "mention": {
      const mentions = await readMentions(store, await readArticleOf(store, "Mention", [id]));
      return mentions.map((mention) => mentionResource(mention, iris));
    }
    case "claim": {
      const claims = await readClaims(store, await readArticleOf(store, "Claim", [id]));
      return claims.map((claim) => claimResource(claim, iris));
    }
    default:
      return [];
  }
}

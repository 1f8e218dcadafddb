import { sharedOrigin } from "./copies.js";
import type { Inbox } from "./engine/inbox.js";
import { type Entity, resolveEntities } from "./entities/resolve.js";
import type { Reading } from "./reading.js";

/** An article once its source and its entities are known. */
export interface View extends Reading {
  /** The article that it reprints, or else itself. */
  readonly origin: string;
  readonly hasCopies: boolean;
  /** Most mentioned first. */
  readonly entities: readonly Entity[];
  /** By the id of an entity mention in the analysis. */
  readonly entityOf: ReadonlyMap<string, Entity>;
}

const views = new WeakMap<Inbox, View>();

/** For the steps that come after copies and short names are settled, which all share one result. */
export function viewOf(reading: Reading, inbox: Inbox): View {
  const known = views.get(inbox);
  if (known) return known;
  const origin = sharedOrigin(inbox);
  const entities = resolveEntities(reading, inbox.all("expansion"));
  const entityOf = new Map(entities.flatMap((entity) => entity.mentions.map(({ id }) => [id, entity])));
  const view = {
    ...reading,
    origin: origin ?? reading.article.id,
    hasCopies: origin !== undefined,
    entities,
    entityOf,
  };
  views.set(inbox, view);
  return view;
}

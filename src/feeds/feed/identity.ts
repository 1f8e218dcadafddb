import { articleId, idOf, idOfUrl } from "../../core/article-id.js";
import { InputError } from "../../core/errors.js";
import type { Item } from "./items.js";
import type { SeenItem } from "./state.js";

// GUIDs both change and repeat, so an item is known by its link. One with no link of its own is known by its text, and
// only then does a GUID or a headline serve, to recognise it after a correction.

export interface IdentifiedItem extends Item {
  readonly record: SeenItem;
  /** Whether its link leads to it alone. */
  readonly hasOwnPage: boolean;
}

type Clues = Omit<SeenItem, "id">;
const CLUES = ["text", "guid", "heading"] as const;

function hash(...parts: readonly (string | undefined)[]): string {
  return idOf(...parts.map((part) => part ?? "")).slice(0, 12);
}

function cluesOf(item: Item): Clues {
  const link = idOfUrl(item.url ?? "");
  const date = item.published.find(Boolean);
  return {
    version: hash(item.title, item.text, date, item.updated),
    text: hash(item.text),
    ...(link && { link }),
    ...(item.guid && { guid: hash(item.guid, date) }),
    ...(item.title && date && { heading: hash(item.title, date) }),
  };
}

function keyOf(clues: Clues, clue: (typeof CLUES)[number]): string {
  return `${clues.link} ${clue} ${clues[clue]}`;
}

/** The records by each of their clues; `undefined` for a clue that several have. */
function byUniqueClue<T extends Clues>(records: readonly T[]): Map<string, T | undefined> {
  const index = new Map<string, T | undefined>();
  for (const record of records) {
    for (const clue of CLUES) {
      const key = keyOf(record, clue);
      if (record[clue] !== undefined) index.set(key, index.has(key) ? undefined : record);
    }
  }
  return index;
}

/** The links that several different items have, or once had. */
function sharedLinks(present: readonly Clues[], seen: readonly SeenItem[]): Set<string | undefined> {
  const shared = new Set(seen.filter(({ id, link }) => id !== link).map(({ link }) => link));
  const met = new Set<string | undefined>();
  for (const { link } of present) (met.has(link) ? shared : met).add(link);
  return shared;
}

/** The earlier id of each item that one of its clues, the surest first, ties to exactly one earlier item. */
function earlierIds(present: readonly Clues[], seen: readonly SeenItem[]): Map<Clues, string> {
  const [now, before] = [byUniqueClue(present), byUniqueClue(seen)];
  const ids = new Map<Clues, string>();
  const taken = new Set<string>();
  for (const clue of CLUES) {
    for (const clues of present) {
      const key = keyOf(clues, clue);
      const id = now.get(key) && before.get(key)?.id;
      if (id === undefined || ids.has(clues) || taken.has(id)) continue;
      ids.set(clues, id);
      taken.add(id);
    }
  }
  return ids;
}

/** Gives each item its article's id, and drops those that the feed lists twice. */
export function identify(
  items: readonly (Item | InputError)[],
  seen: readonly SeenItem[],
): (IdentifiedItem | InputError)[] {
  const distinct = new Map<string, Clues>();
  const cluesByItem = new Map<Item, Clues>();
  for (const item of items) {
    if (item instanceof InputError) continue;
    const clues = cluesOf(item);
    if (distinct.has(keyOf(clues, "text"))) continue;
    distinct.set(keyOf(clues, "text"), clues);
    cluesByItem.set(item, clues);
  }
  const present = [...distinct.values()];
  const shared = sharedLinks(present, seen);
  const earlier = earlierIds(present, seen);

  return items.flatMap((item): (IdentifiedItem | InputError)[] => {
    if (item instanceof InputError) return [item];
    const clues = cluesByItem.get(item);
    if (clues === undefined) return [];
    const { link } = clues;
    const hasOwnPage = link !== undefined && !item.linksHome && !shared.has(link);
    const fromText = link === undefined ? articleId({ text: item.text }) : idOf(link, item.text);
    const id = hasOwnPage ? link : (earlier.get(clues) ?? fromText);
    return [{ ...item, hasOwnPage, record: { id, ...clues } }];
  });
}

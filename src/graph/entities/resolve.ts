import type { EntityMention } from "../../core/analysis.js";
import { groupBy } from "../../core/group-by.js";
import type { EntityType } from "../../core/vocabulary.js";
import { distinct, tally } from "../collections.js";
import { contentId } from "../ids.js";
import type { Messages } from "../messages.js";
import type { Reading } from "../reading.js";
import { findCountry, isCountry, type Place } from "./gazetteer.js";
import { abbreviates, acronymIn, nameKey, nameStems, plainName } from "./names.js";
import { type PlaceName, resolvePlaces } from "./places.js";

/** One of an article's entities, known by the name that the article gives it. */
export interface Named {
  readonly name: string;
  readonly type: EntityType;
  readonly mentions: readonly EntityMention[];
}

export interface Entity extends Named {
  readonly id: string;
  /** The stems by which a shorter name may mean it. A country has none, nor has an entity that was corrected. */
  readonly words: readonly string[];
  readonly place: Place | null;
}

/** An article's entities, most mentioned first, with an acronym under the name that the article spells out. */
export function namedIn({ analysis }: Reading): Named[] {
  const plain = analysis.entities.map((mention) => ({
    mention,
    name: plainName(mention.name, mention.type, analysis.language),
  }));
  const spelt = distinct(plain.filter(({ mention }) => mention.type !== "person").map(({ name }) => name));
  const expansions = new Map<string, string>();
  for (const name of spelt) {
    const acronym = findCountry(name, analysis.language) ? undefined : acronymIn(name);
    const [full, other] = acronym ? spelt.filter((each) => abbreviates(acronym, each)) : [];
    if (full && !other) expansions.set(name, full);
  }
  const expanded = plain.map(({ mention, name }) => ({ mention, name: expansions.get(name) ?? name }));
  return [...groupBy(expanded, ({ name, mention }) => `${mention.type === "person"} ${nameKey(name)}`).values()]
    .map((group) => ({
      name: group[0].name,
      type: tally(group.map(({ mention }) => [mention.type, 1]))[0]?.[0] ?? group[0].mention.type,
      mentions: group.map(({ mention }) => mention),
    }))
    .sort((a, b) => b.mentions.length - a.mentions.length);
}

/**
 * Gives each entity its id in the graph. That rests on the name and not on the type, which a model often gets wrong,
 * except that only a place is looked up as a town or region, and a person is never a country.
 */
export function resolveEntities(reading: Reading, expansions: readonly Messages["expansion"][]): Entity[] {
  const { language } = reading.analysis;
  const named = namedIn(reading).map((entity) => {
    const [only, other] = expansions.filter(({ short }) => short === entity.name);
    return only && !other ? { ...entity, name: only.name, type: only.type } : entity;
  });
  const places = resolvePlaces(
    named.filter(({ type }) => type === "place").map((each) => placeName(each, reading)),
    language,
  );
  return named.map((entity) => {
    const name = entity.type === "place" ? placeName(entity, reading).name : entity.name;
    const country = entity.type === "person" || entity.type === "place" ? undefined : findCountry(name, language);
    const place = (entity.type === "place" ? places.get(name) : country) ?? null;
    const derived = place ? contentId("Entity", "place", place.code) : contentId("Entity", nameKey(entity.name));
    const id = reading.rulings.entityId(derived, reading.article.id);
    const words =
      id !== derived || (place && isCountry(place.code)) ? [] : nameStems(nameKey(place?.name ?? entity.name));
    return { ...entity, id, words, place };
  });
}

function placeName({ name, mentions }: Named, { analysis }: Reading): PlaceName {
  const [own = name, qualifier] = name.split(", ");
  if (qualifier !== undefined) return { name: own, qualifier };
  const next = mentions
    .filter(({ end }) => analysis.text.startsWith(", ", end))
    .flatMap(({ end }) => analysis.entities.find((other) => other.start === end + 2 && other.type === "place") ?? []);
  return { name, qualifier: next[0]?.name };
}

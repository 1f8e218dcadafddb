import { forEachLanguage } from "../wording/languages.js";
import { type Candidate, contains, countryOf, findCountry, findPlaces, isCountry, type Place } from "./gazetteer.js";
import { nameKey } from "./names.js";

/** A place name, with the name that follows it after a comma, as in "Paris, Texas". */
export interface PlaceName {
  readonly name: string;
  readonly qualifier?: string;
}

/** A name means its largest place when that is this many times the size of the next. */
const DOMINANCE = 5;
/** With no help from the article, a name is resolved only to a place this large. */
const WELL_KNOWN_POPULATION = 100_000;

const doubtfulIn = forEachLanguage(({ doubtfulCountries }) => doubtfulCountries);

/** Resolves one article's place names, each with the help of the others. An ambiguous name is left out. */
export function resolvePlaces(names: readonly PlaceName[], language: string): Map<string, Place> {
  const resolved = new Map<string, Place>();
  for (const name of names) {
    const place = resolveAlone(name, language);
    if (place) resolved.set(name.name, place);
  }
  const codes = [...new Set([...resolved.values()].map(({ code }) => code))];
  const regions = codes.filter((code) => !isCountry(code)).map((code) => code.split(".", 2).join("."));
  const countries = codes.map(countryOf);
  for (const { name, qualifier } of names) {
    if (resolved.has(name)) continue;
    const candidates = candidatesFor(name, language);
    const qualified = qualifier === undefined ? [] : candidatesFor(qualifier, language).map(({ place }) => place.code);
    const place = [qualified, regions, countries].map((areas) => within(candidates, areas)).find((some) => some[0]);
    const chosen = place ? dominant(place) : candidates.find(({ famous }) => famous);
    if (chosen) resolved.set(name, chosen.place);
  }
  return resolved;
}

function resolveAlone({ name, qualifier }: PlaceName, language: string): Place | undefined {
  const areas = qualifier === undefined ? [] : candidatesFor(qualifier, language).map(({ place }) => place.code);
  const country = findCountry(name, language);
  // "Lebanon, Ohio" is a town, but "Lebanon, Syria and Jordan" is a list.
  const inRegions = areas.filter((code) => !country || !isCountry(code));
  const qualified = inRegions.length > 0 ? dominant(within(findPlaces(name, language), inRegions)) : undefined;
  if (qualified) return qualified.place;
  if (country) return isDoubtful(name, language) ? undefined : country;
  const largest = dominant(findPlaces(name, language));
  return largest && largest.weight >= WELL_KNOWN_POPULATION ? largest.place : undefined;
}

function candidatesFor(name: string, language: string): Candidate[] {
  const country = findCountry(name, language);
  if (country && !isDoubtful(name, language)) return [{ place: country, weight: 0 }];
  const places = findPlaces(name, language);
  return country ? [{ place: country, weight: places[0]?.weight ?? 0 }, ...places] : places;
}

function isDoubtful(name: string, language: string): boolean {
  return doubtfulIn(language).includes(nameKey(name));
}

function within(candidates: readonly Candidate[], areas: readonly string[]): Candidate[] {
  return candidates.filter(({ place }) => areas.some((area) => contains(area, place.code)));
}

function dominant([first, second]: readonly Candidate[]): Candidate | undefined {
  return first && (!second || first.weight >= DOMINANCE * second.weight) ? first : undefined;
}

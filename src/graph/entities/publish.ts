import { groupBy } from "../../core/group-by.js";
import { distinct, tally } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import type { Reading } from "../reading.js";
import { areaTerm, index, nameTerm, termsOf } from "../terms.js";
import { viewOf } from "../view.js";
import { countryOf, isCountry, locate } from "./gazetteer.js";
import { plainName } from "./names.js";

export function nameEntities(reading: Reading, inbox: Inbox, out: Output): void {
  const article = { label: "Article", id: reading.article.id };
  const { language } = reading.analysis;
  for (const [id, same] of groupBy(viewOf(reading, inbox).entities, (entity) => entity.id)) {
    const [{ name, type, place }] = same;
    // The gazetteer's name is the one that all languages have in common.
    const common = place && (isCountry(place.code) || language !== "en") ? place.name : undefined;
    out.send("naming", id, { name: common ?? name, type: place ? "place" : type, place });
    const mentions = same.flatMap((entity) => entity.mentions);
    const spellings = mentions.flatMap(({ text, name, type }) => [text, plainName(name, type, language)]);
    for (const alias of distinct([...same.map((entity) => entity.name), ...spellings])) out.send("alias", id, alias);
    for (const entity of same) {
      out.edge(article, "NAMES", { label: "Entity", id }, {}, { name: entity.mentions[0]?.name ?? name });
    }
  }
}

/** Its inbox counts spellings and not articles, so a name in every second article costs no more than any other. */
export function publishEntity(inbox: Inbox, out: Output, id: string): void {
  const namings = inbox.counted("naming");
  const names = tally(namings.map(([{ name }, count]) => [name, count]));
  const name = names.toSorted((a, b) => b[1] - a[1] || b[0].length - a[0].length)[0]?.[0] ?? "";
  const place = namings.toSorted((a, b) => b[1] - a[1]).find(([naming]) => naming.place)?.[0].place;
  const node = { label: "Entity", id };
  const aliases = distinct([name, ...inbox.all("alias")]);
  const areas = [place?.region, place?.country].flatMap((area) => area ?? []);
  index(node, [...aliases.flatMap(termsOf), ...aliases.map(nameTerm), ...areas.map(areaTerm)], out);
  out.node(node, {
    name,
    type: tally(namings.map(([{ type }, count]) => [type, count]))[0]?.[0] ?? null,
    aliases,
    articles: namings.reduce((total, [, count]) => total + count, 0),
    ...(place ? locate(place.code) : { latitude: null, longitude: null, link: null }),
    region: place?.region ?? null,
    country: place?.country ?? null,
    countryCode: place ? countryOf(place.code) : null,
  });
}

import { groupBy } from "../../core/group-by.js";
import { distinct, tally } from "../collections.js";
import { isCountry } from "../entities/gazetteer.js";
import type { Entity } from "../entities/resolve.js";
import type { Report } from "../reading.js";
import type { View } from "../view.js";
import { allStems, stems } from "../words.js";

/** What an article is about, as stems. */
export interface Setting {
  /** Of the names that it uses most. Countries come last, as they tell least. */
  readonly names: readonly string[];
  /** Of its other words: those that it repeats, and then those that it opens with. */
  readonly topic: readonly string[];
  /** The reports that name an event as the one that readers know: "the flood". */
  readonly definite: ReadonlySet<string>;
  /** Of every name that it has. */
  readonly allNames: ReadonlySet<string>;
}

const MOST_NAMES = 12;
const MOST_TOPIC_WORDS = 20;
/** A headline and a lead both introduce one event. */
const MOST_INTRODUCTIONS = 2;
const OPENING_CHARACTERS = 1200;

export function settingOf(view: View): Setting {
  const { entities, article } = view;
  const names = entities.toSorted((a, b) => Number(isNation(a)) - Number(isNation(b))).map(shortName);
  const allNames = new Set(
    entities.flatMap(({ name, mentions }) => stems([name, ...mentions.map(({ text }) => text)].join(" "))),
  );
  const words = allStems(`${article.title ?? ""} ${article.text.slice(0, OPENING_CHARACTERS)}`);
  const topic = tally(words.filter((stem) => !allNames.has(stem)).map((stem) => [stem, 1])).map(([stem]) => stem);
  return {
    names: distinct(names).slice(0, MOST_NAMES),
    topic: topic.slice(0, MOST_TOPIC_WORDS),
    allNames,
    definite: findDefinite(view),
  };
}

/** The last word of a name, which outlasts most ways of shortening or mistyping it. */
export function shortName(entity: Entity): string {
  return (isNation(entity) ? undefined : stems(entity.name).at(-1)) ?? entity.key;
}

/** "The attack on the embassy" is singled out; and in an article that tells of several attacks, "the attack" is unclear. */
function findDefinite({ reports, analysis: { text } }: View): Set<string> {
  const isBare = ({ mentions: [{ event }] }: Report): boolean =>
    /\bthe $/i.test(text.slice(Math.max(0, event.start - 5), event.start)) &&
    !/^ (?:of|on|by|against|between|for|to) /.test(text.slice(event.end, event.end + 9));
  const kinds = [...groupBy(reports, ({ mentions: [{ event }] }) => event.type ?? event.lemma).values()];
  const clear = kinds.filter((same) => same.filter((report) => !isBare(report)).length <= MOST_INTRODUCTIONS);
  return new Set(clear.flatMap((same) => same.filter(isBare).map(({ id }) => id)));
}

function isNation({ place }: Entity): boolean {
  return place !== null && isCountry(place.code);
}

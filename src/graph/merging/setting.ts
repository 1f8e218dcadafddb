import type { EventMention } from "../../core/analysis.js";
import { groupBy } from "../../core/group-by.js";
import { tally } from "../collections.js";
import type { Entity } from "../entities/resolve.js";
import type { Report } from "../reading.js";
import type { View } from "../view.js";
import { readerOf } from "../wording/reader.js";
import { byUse, type Gist, gistOf, isNation, openingStems, shortName, withoutDates } from "./gist.js";
import { type Sketch, sketchOf } from "./sketch.js";

/** What the profiles of one article's reports have in common. */
export interface Setting {
  readonly gist: Gist;
  /** The short names of its main entities. Countries come last, as they tell least. */
  readonly mainNames: Sketch;
  /** The reports that name an event as the one that readers know: "the flood". */
  readonly definite: ReadonlySet<string>;
  /** How many reports have each lemma. */
  readonly lemmas: ReadonlyMap<string, number>;
  /** The events in an event's sentence, with itself. */
  beside(event: EventMention): readonly EventMention[];
  /** Its text, with spaces for dates. */
  readonly undatedText: string;
}

/** A headline and a lead both introduce one event. */
const MOST_INTRODUCTIONS = 2;
const MAIN_NAMES = 3;
const BESIDE_CHARACTERS = 10;

export function settingOf(view: View): Setting {
  const undatedText = withoutDates(view);
  const uses = openingStems(view, undatedText);
  const ranks = new Map(byUse(uses).map((stem, rank) => [stem, rank]));
  const rankOf = (entity: Entity): number =>
    (isNation(entity) ? undefined : ranks.get(shortName(entity))) ?? ranks.size;
  const sentences = groupBy(
    [...view.mentions.values()].map(({ event }) => event),
    ({ sentence }) => sentence.start,
  );
  return {
    gist: gistOf(view, uses),
    mainNames: sketchOf(view.entities.toSorted((a, b) => rankOf(a) - rankOf(b)).map(shortName), MAIN_NAMES),
    definite: findDefinite(view),
    lemmas: new Map(tally(view.reports.map(({ mentions: [{ event }] }) => [event.lemma, 1]))),
    beside: ({ sentence }) => sentences.get(sentence.start) ?? [],
    undatedText,
  };
}

/** "The attack on the embassy" is singled out; and in an article that tells of several attacks, "the attack" is unclear. */
function findDefinite({ reports, analysis: { text, language } }: View): Set<string> {
  const isBare = ({ mentions: [{ event }] }: Report): boolean =>
    readerOf(language).isBare(
      text.slice(Math.max(0, event.start - BESIDE_CHARACTERS), event.start),
      text.slice(event.end, event.end + BESIDE_CHARACTERS),
    );
  const kinds = [...groupBy(reports, ({ mentions: [{ event }] }) => event.type ?? event.lemma).values()];
  const clear = kinds.filter((same) => same.filter((report) => !isBare(report)).length <= MOST_INTRODUCTIONS);
  return new Set(clear.flatMap((same) => same.filter(isBare).map(({ id }) => id)));
}

import { withoutNote } from "../../core/label.js";
import { isActual } from "../../core/vocabulary.js";
import { foldedWords } from "../../graph/words.js";
import { eventsOf } from "../../pipeline/graph/resolve.js";
import { loadCorrections } from "../../pipeline/graph/truth.js";
import type { Store } from "../../store/store.js";
import { type EventRow, eventRows } from "../events.js";
import { counted, formsOf, shares, wordTests } from "../find/words.js";
import { articlesOfStories } from "../timeline/filters.js";
import { indexedUnder, reportedIn } from "../timeline/routes.js";
import { NEWEST, pick } from "../timeline/selection.js";

const MOST_TRIED = 40;

/**
 * Merging is cautious, so "the attack" that one article blames and "an attack" that another denies may stay two events.
 * Causal questions read such twins together, and say that they did.
 */
export class Twins {
  private constructor(
    private readonly store: Store,
    /** The events that an analyst has split. */
    private readonly apart: ReadonlySet<string>,
  ) {}

  static async load(store: Store): Promise<Twins> {
    const split = (await loadCorrections(store)).flatMap(({ decision }) =>
      decision.kind === "split-event" ? decision.sides.flat() : [],
    );
    const events = await eventsOf(
      store,
      split.map(({ mention }) => mention),
    );
    return new Twins(store, new Set(events.values()));
  }

  /** Their triggers are of one family, their dates agree, and one's label only adds to the other's. */
  are(a: EventRow, b: EventRow): boolean {
    if (!shares(formsOf(a.lemma), formsOf(b.lemma)) || startsLater(a, b) || startsLater(b, a)) return false;
    if (this.apart.has(a.id) || this.apart.has(b.id)) return false;
    return (a.factuality === "generic") === (b.factuality === "generic") && (saysAllOf(a, b) || saysAllOf(b, a));
  }

  /** An event's twins in its story. One that is only planned, or never happened, is no twin of a fact. */
  async of(event: string): Promise<string[]> {
    const own = (await eventRows(this.store, [event])).get(event);
    if (!own?.story) return [];
    const others = await eventRows(
      this.store,
      (await this.ofOneKind(own)).filter((id) => id !== event),
    );
    const alike = [...others.values()].filter(
      (other) => isActual(other.factuality) === isActual(own.factuality) && this.are(own, other),
    );
    // A bare "flood" that fits two floods which differ from each other might be either.
    return alike
      .filter((one) => alike.every((other) => !startsLater(one, other) && !startsLater(other, one)))
      .map(({ id }) => id)
      .sort();
  }

  /** The newest events whose words are of its trigger's family. A general claim belongs to no one story. */
  private async ofOneKind({ lemma, factuality, story }: EventRow): Promise<string[]> {
    const words = await counted(this.store, [formsOf(lemma)]);
    if (words[0]?.uses === 0) return [];
    if (factuality === "generic") {
      const conditions = [{ where: "e.factuality = 'generic'" }];
      return pick(this.store, { filters: [[indexedUnder(words)]], conditions }, NEWEST, MOST_TRIED);
    }
    const { tests, parameters } = wordTests(words);
    const chapters = await reportedIn(this.store, await articlesOfStories(this.store, [story ?? ""]));
    const conditions = [{ where: `e.story = $story AND ${tests.join(" AND ")}`, parameters: { ...parameters, story } }];
    return pick(this.store, { filters: [[chapters]], conditions }, NEWEST, MOST_TRIED);
  }
}

function saysAllOf(fuller: EventRow, other: EventRow): boolean {
  const said = foldedWords(fuller.label).flatMap(formsOf);
  const words = foldedWords(withoutNote(other.label)).map(formsOf);
  return words.every((forms) => forms.length === 0 || shares(forms, said));
}

export function startsLater(a: EventRow, b: EventRow): boolean {
  return a.earliestStart !== null && b.latestStart !== null && a.earliestStart >= b.latestStart;
}

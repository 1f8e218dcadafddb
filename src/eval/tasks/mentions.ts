import type { Analysis } from "../../core/analysis.js";
import type { TimemlDocument } from "../../core/timeml-document.js";
import { calibrationError, coincide, type Figures, type Guess, overlap, percent, Tally } from "../score.js";

/** The events and times that are found in raw text, against those of a TimeML document. */
export class Mentions {
  readonly #events = new Tally();
  readonly #classes = new Tally();
  readonly #relaxed = new Tally();
  readonly #strict = new Tally();
  readonly #values = new Tally();
  readonly #guesses: Guess[] = [];

  add({ events, times }: Analysis, document: TimemlDocument): void {
    this.#events.addMatches(events, document.events, overlap);
    this.#classes.addMatches(
      events,
      document.events.filter(({ attributes }) => attributes.class),
      (found, gold) => overlap(found, gold) && found.class === gold.attributes.class,
    );
    this.#relaxed.addMatches(times, document.times, overlap);
    this.#strict.addMatches(times, document.times, coincide);
    this.#values.addMatches(
      times,
      document.times,
      (found, gold) => overlap(found, gold) && found.value === gold.attributes.value,
    );
    for (const event of events) {
      this.#guesses.push({ confidence: event.confidence, right: document.events.some((gold) => overlap(event, gold)) });
    }
  }

  figures(): Figures {
    return {
      ...this.#events.figures("event"),
      ...(this.#classes.wanted > 0 && { "event class F1": this.#classes.f1 }),
      "event calibration error": calibrationError(this.#guesses),
      ...this.#relaxed.figures("time relaxed"),
      "time strict F1": this.#strict.f1,
      // TempEval-2 scores the values of the times that were found; TempEval-3 also counts those that were not.
      "time value accuracy": percent(this.#values.right, this.#relaxed.right),
      "time value F1": this.#values.f1,
    };
  }
}

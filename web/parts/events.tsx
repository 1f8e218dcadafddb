import type { JSX } from "preact";
import type { Factuality } from "../../src/core/vocabulary.js";
import type { EventSummary, TimelineEvent, TimelineResult } from "../../src/query/types.js";
import { here, pageOf, param } from "../lib/location.js";
import { count, period } from "../lib/words.js";
import { Section } from "./layout.js";

export const FACTUALITY_NAMES: Readonly<Record<Factuality, string>> = {
  happened: "happened",
  ongoing: "ongoing",
  planned: "planned",
  possible: "possible",
  // A label may be negative already, so "did not happen" beside it would deny it twice.
  negated: "negated",
  generic: "in general",
};

/** Most events happened, so only the others are tagged. */
export function FactualityTag({ of }: { of: Factuality }): JSX.Element | null {
  return of === "happened" ? null : <span class={`tag ${of}`}>{FACTUALITY_NAMES[of]}</span>;
}

export function EventName({ event }: { event: EventSummary | undefined }): JSX.Element {
  return event ? (
    <a href={pageOf("event", event.id)} lang={event.language}>
      {event.label}
    </a>
  ) : (
    <i>an event that has just been removed</i>
  );
}

interface EventListProps {
  readonly title: string;
  readonly events: readonly TimelineEvent[];
  /** A click shows the event beside the list, in place of going to its page. */
  readonly selects?: boolean;
}

export function EventList({ title, events, selects }: EventListProps): JSX.Element | null {
  if (events.length === 0) return null;
  const [selected, dates] = [param("selected"), events.map(period)];
  return (
    <Section title={title}>
      <ol class="events">
        {events.map((event, index) => (
          <li key={event.id} class={dates[index] === dates[index - 1] ? "same-date" : undefined}>
            <a
              href={selects ? here({ selected: event.id }) : pageOf("event", event.id)}
              aria-current={event.id === selected}
            >
              <span class="date">{dates[index]}</span>
              <span class={`dot ${event.factuality}`} />
              <span class="label">
                <bdi lang={event.language}>{event.label}</bdi> <FactualityTag of={event.factuality} />{" "}
                {event.when.disputed && <span class="tag disputed">date disputed</span>}{" "}
                {event.partOf && (
                  <small>
                    part of <bdi>{event.partOf.label}</bdi>
                  </small>
                )}{" "}
                {event.roles?.map((role) => (
                  <span key={role} class="tag">
                    {role}
                  </span>
                ))}
              </span>
              <small>{event.sources > 1 ? <b>{count(event.sources, "source")}</b> : event.report.article.source}</small>
            </a>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function TimelineLists({ result, selects }: { result: TimelineResult; selects?: boolean }): JSX.Element {
  return (
    <>
      <EventList title="In order" events={result.events} selects={selects} />
      <EventList title="May fall in this range" events={result.possible} selects={selects} />
      <EventList title="Undated" events={result.undated} selects={selects} />
      {result.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}

import type { JSX } from "preact";
import type { EventDetails, EventLink } from "../../src/query/types.js";
import { CausalFigure } from "../charts/causal-figure.js";
import { useApi } from "../lib/api.js";
import { go, pageOf, to } from "../lib/location.js";
import { LinkItem, Reasons } from "../parts/claims.js";
import { EventFacts, Evidence, isCausal, isPart, Participants, Parts } from "../parts/event-facts.js";
import { Columns, Heading, Listing, Section } from "../parts/layout.js";
import { Loaded } from "../parts/states.js";

function Causes({ event }: { event: string }): JSX.Element {
  return (
    <>
      <Loaded from={useApi("causes", { event })}>
        {(map) =>
          map.links.length === 0 ? (
            <p class="note">No article gives a cause or an effect of it.</p>
          ) : (
            <Section title="Causes and effects">
              <CausalFigure map={map} onSelect={(other) => go(pageOf("event", other))} />
              {map.more && (
                <p class="note">
                  These are the nearest links. <a href={to("/causes", { event, limit: 120 })}>Show more</a>
                </p>
              )}
            </Section>
          )
        }
      </Loaded>
      <Loaded from={useApi("why", { event })}>{(why) => <Reasons why={why} />}</Loaded>
      <Loaded from={useApi("why", { event, effects: "true" })}>{(why) => <Reasons why={why} />}</Loaded>
    </>
  );
}

function EventPage({ details }: { details: EventDetails }): JSX.Element {
  const { event, links, events } = details;
  const rejected = links.filter(({ status }) => status === "rejected");
  const order = links
    .filter((link) => !isCausal(link) && !isPart(link) && !rejected.includes(link))
    .sort((a, b) => b.confidence - a.confidence);
  const item = (link: EventLink): JSX.Element => <LinkItem link={link} events={events} own={event.id} />;
  return (
    <>
      <Heading kind="Event" title={event.label} language={event.language}>
        {event.story && <a href={pageOf("story", event.story)}>See its story</a>}
      </Heading>
      <Columns
        aside={
          <>
            <Section title="In brief">
              <EventFacts event={event} />
            </Section>
            <Participants details={details} />
            <Parts details={details} />
            <Listing title="Order in time" items={order}>
              {item}
            </Listing>
            <Listing title="Rejected links" items={rejected}>
              {item}
            </Listing>
          </>
        }
      >
        <Evidence details={details} shown={5} />
        <Causes event={event.id} />
      </Columns>
    </>
  );
}

export function EventView({ id }: { id: string }): JSX.Element {
  return <Loaded from={useApi("event", { name: id })}>{(details) => <EventPage details={details} />}</Loaded>;
}

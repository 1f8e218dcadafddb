import type { JSX } from "preact";
import { CausalFigure } from "../charts/causal-figure.js";
import { useApi } from "../lib/api.js";
import { go, here, param } from "../lib/location.js";
import { LinkItem } from "../parts/claims.js";
import { SelectedOr } from "../parts/event-facts.js";
import { Field, Form } from "../parts/form.js";
import { Columns, Heading, Listing } from "../parts/layout.js";
import { Empty, Loaded, limitOr, More } from "../parts/states.js";

export function CausesView(): JSX.Element {
  const limit = limitOr(40);
  const filters = { topic: param("topic"), event: param("event"), entity: param("entity"), story: param("story") };
  const narrowed = filters.entity ? "entity" : filters.story && "story";
  return (
    <>
      <Heading title="Causes">What the articles say led to what, and what they deny.</Heading>
      <Form>
        <Field name="topic" label="Topic" placeholder="Words or a name" />
        <Field name="event" label="Or around one event" placeholder="In words or by id" />
        <button type="submit" class="primary">
          Show
        </button>
      </Form>
      {narrowed && (
        <p class="note">
          These are the links of one {narrowed}. <a href={here({ [narrowed]: undefined })}>Show all</a>
        </p>
      )}
      <Loaded from={useApi("causes", { ...filters, limit })}>
        {(map) =>
          map.links.length === 0 ? (
            <Empty title={filters.event && !map.focus ? "No event has those words" : "No causal links found"}>
              <p>A link is drawn only where an article states or denies one. Try other words, or none.</p>
            </Empty>
          ) : (
            <Columns
              aside={
                <SelectedOr>
                  <Listing title="The links, with their quotes" items={map.links}>
                    {(link) => <LinkItem link={link} events={map.events} />}
                  </Listing>
                </SelectedOr>
              }
            >
              <CausalFigure map={map} onSelect={(event) => go(here({ selected: event }))} />
              {map.more && (
                <More shown={limit}>There may be more links than these. Give a topic to reach the others.</More>
              )}
            </Columns>
          )
        }
      </Loaded>
    </>
  );
}

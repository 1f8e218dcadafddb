import type { JSX } from "preact";
import { EVENT_TYPES } from "../../schema/event-types.js";
import { FACTUALITIES } from "../../src/core/vocabulary.js";
import { type Answers, useApi } from "../lib/api.js";
import { param } from "../lib/location.js";
import { count } from "../lib/words.js";
import { Check, Field, Form, Menu } from "../parts/form.js";
import { Heading, Listing } from "../parts/layout.js";
import { EntityItem, StoryItem } from "../parts/sources.js";
import { Empty } from "../parts/states.js";
import { TimelineBrowser } from "../parts/timeline-browser.js";

const FILTERS = ["topic", "place", "type", "factuality"];
const FAMILIES = [...new Set(Object.keys(EVENT_TYPES).map((type) => type.replace(/\..*/, "")))].sort();

function NoArticles({ onRetry }: { onRetry: () => void }): JSX.Element {
  if (param("asOf")) return <Empty title="Nothing had been published by then" />;
  return (
    <Empty title="The graph is empty">
      <p>Give it files, folders or feeds, with the same store as this server. There is no need to stop it.</p>
      <pre>{"eventloom ingest examples/news\neventloom ingest https://example.org/feed.xml"}</pre>
      <button type="button" onClick={onRetry}>
        Look again
      </button>
    </Empty>
  );
}

function sizeText({ events, entities, articles }: Answers["overview"]["size"]): string {
  return `${count(events, "event")} and ${count(entities, "entity", "entities")} from ${count(articles, "article")}`;
}

export function TimelineView(): JSX.Element {
  const { data: overview, reload } = useApi("overview", { limit: 8 });
  const type = param("type");
  if (overview?.size.articles === 0) {
    return (
      <>
        <Heading title="Timeline" />
        <NoArticles onRetry={reload} />
      </>
    );
  }
  return (
    <>
      <Heading title="Timeline">{overview ? sizeText(overview.size) : "\u00a0"}</Heading>
      <Form>
        <Field name="topic" label="Topic" placeholder="Words or a name" />
        <Field name="place" label="Place" placeholder="Town or country" />
        <Menu name="type" label="Type" options={[...new Set([...FAMILIES, ...(type ? [type] : [])])]} />
        <Menu name="factuality" label="Status" options={FACTUALITIES} />
        <Field name="from" label="From" type="date" />
        <Field name="to" label="To" type="date" />
        <Check name="all" label="Minor events" />
        <button type="submit" class="primary">
          Show
        </button>
      </Form>
      <TimelineBrowser filters={Object.fromEntries(FILTERS.map((name) => [name, param(name)]))}>
        <Listing title="Best-sourced stories" items={overview?.stories.items ?? []}>
          {(story) => <StoryItem story={story} />}
        </Listing>
        <Listing title="Most named" items={overview?.entities.items ?? []}>
          {(entity) => <EntityItem entity={entity} />}
        </Listing>
      </TimelineBrowser>
    </>
  );
}

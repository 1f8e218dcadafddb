import type { JSX } from "preact";
import { useApi } from "../lib/api.js";
import { param, to } from "../lib/location.js";
import { EventList } from "../parts/events.js";
import { Columns, Heading, Listing } from "../parts/layout.js";
import { ArticleItem, EntityItem } from "../parts/sources.js";
import { Empty, Loaded, limitOr, More } from "../parts/states.js";

export function SearchView(): JSX.Element {
  const [text, limit] = [param("text"), limitOr(20)];
  return (
    <>
      <Heading kind="Search" title={text ?? "Type some words above"}>
        {text && (
          <>
            See it as a <a href={to("/", { topic: text })}>timeline</a> or a{" "}
            <a href={to("/causes", { topic: text })}>causal graph</a>.
          </>
        )}
      </Heading>
      <Loaded from={useApi("search", text ? { text, limit } : undefined)}>
        {({ events, entities, articles, more }) => (
          <Columns
            aside={
              <>
                <Listing title="Entities" items={entities}>
                  {(entity) => <EntityItem entity={entity} />}
                </Listing>
                <Listing title="Headlines" items={articles}>
                  {(article) => <ArticleItem article={article} />}
                </Listing>
              </>
            }
          >
            <EventList title="Events, best first" events={events} />
            {events.length === 0 && (
              <Empty title="No event has all these words">
                <p>Try fewer words, or a name.</p>
              </Empty>
            )}
            {more && <More shown={limit}>These are the best matches.</More>}
          </Columns>
        )}
      </Loaded>
    </>
  );
}

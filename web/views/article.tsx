import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SALIENT } from "../../src/core/analysis.js";
import type { ArticleDetails } from "../../src/query/types.js";
import { useApi } from "../lib/api.js";
import { here, pageOf, param, to } from "../lib/location.js";
import { period } from "../lib/words.js";
import { AnnotatedText, type Annotation } from "../parts/annotated-text.js";
import { SelectedOr } from "../parts/event-facts.js";
import { FactualityTag } from "../parts/events.js";
import { Columns, Heading, Listing } from "../parts/layout.js";
import { Byline, StoryItem, WebLink } from "../parts/sources.js";
import { Loaded } from "../parts/states.js";

function annotationsOf({ names, times, mentions, events }: ArticleDetails): Annotation[] {
  const selected = param("selected");
  return [
    ...names.map(
      (name): Annotation => ({
        ...name,
        kind: "name",
        title: name.type,
        href: name.entity ? pageOf("entity", name.entity) : undefined,
      }),
    ),
    ...times.map((time): Annotation => ({ ...time, kind: "time", title: time.value })),
    ...mentions.flatMap((mention): Annotation[] => {
      const event = events[mention.event];
      if (!event) return [];
      const style = `${event.factuality} ${event.salience < SALIENT ? "minor" : ""}`;
      const title = `${event.label}\n${period(event)}`;
      return [
        {
          ...mention,
          kind: "event",
          style,
          title,
          href: here({ selected: event.id }),
          selected: event.id === selected,
        },
      ];
    }),
  ];
}

function ArticlePage({ details }: { details: ArticleDetails }): JSX.Element {
  const { article, text, story, events } = details;
  useEffect(
    () => document.querySelector(".prose [aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [details],
  );
  return (
    <>
      <Heading kind="Article" title={article.title ?? "Untitled"}>
        <Byline article={article} />{" "}
        {article.reprintOf && <a href={to("/article", { id: article.reprintOf })}>of this one</a>}{" "}
        <WebLink url={article.url}>Open the original</WebLink>
      </Heading>
      <Columns
        aside={
          <SelectedOr>
            <Listing title="Story" items={story ? [story] : []}>
              {(each) => <StoryItem story={each} />}
            </Listing>
            <Listing title="Main events" items={Object.values(events).filter(({ salience }) => salience >= SALIENT)}>
              {(event) => (
                <>
                  <a href={here({ selected: event.id })} lang={event.language}>
                    {event.label}
                  </a>{" "}
                  <FactualityTag of={event.factuality} />
                  <small>{period(event)}</small>
                </>
              )}
            </Listing>
          </SelectedOr>
        }
      >
        <AnnotatedText text={text} language={details.article.language} annotations={annotationsOf(details)} />
      </Columns>
    </>
  );
}

export function ArticleView(): JSX.Element {
  return (
    <Loaded from={useApi("article", { id: param("id") })}>{(details) => <ArticlePage details={details} />}</Loaded>
  );
}

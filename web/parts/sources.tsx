import type { ComponentChildren, JSX } from "preact";
import type { ArticleRef, Citation, EntitySummary, StorySummary } from "../../src/query/types.js";
import { pageOf, to } from "../lib/location.js";
import { count, day } from "../lib/words.js";

/** Only a web address becomes a link: an article's URL may be any text. */
export function WebLink({ url, children }: { url: string | null; children?: ComponentChildren }): JSX.Element | null {
  if (url === null || !/^https?:\/\//i.test(url)) return null;
  return (
    <a class="outside" href={url} target="_blank" rel="noopener noreferrer">
      {children ?? url}
    </a>
  );
}

export function Byline({ article }: { article: ArticleRef }): JSX.Element {
  return (
    <>
      {article.source && `${article.source} · `}
      {day(article.published)} {article.reprintOf !== null && <span class="tag">reprint</span>}
    </>
  );
}

export function ArticleItem({ article }: { article: ArticleRef }): JSX.Element {
  return (
    <>
      <a href={to("/article", { id: article.id })} lang={article.language}>
        {article.title ?? article.id}
      </a>
      <small>
        <Byline article={article} />
      </small>
    </>
  );
}

export function StoryItem({ story }: { story: StorySummary }): JSX.Element {
  return (
    <>
      <a href={pageOf("story", story.id)}>{story.label}</a>
      <small>
        {count(story.articles, "article")} · {count(story.sources, "source")} · {day(story.lastReported)}
      </small>
    </>
  );
}

export function EntityItem({ entity, note }: { entity: EntitySummary; note?: string }): JSX.Element {
  return (
    <span class="spread">
      <a href={pageOf("entity", entity.id)}>{entity.name}</a>
      <small>{note ?? `${entity.type} · ${count(entity.articles, "article")}`}</small>
    </span>
  );
}

interface QuoteProps {
  readonly citation: Citation;
  /** Words of the quote to mark. */
  readonly words?: string | null;
  /** The event to pick out when the article is opened. */
  readonly event?: string;
  readonly children?: ComponentChildren;
}

export function Quote({ citation: { quote, speaker, article }, words, event, children }: QuoteProps): JSX.Element {
  const parts = words ? quote.split(words) : [];
  return (
    <figure class="quote">
      <blockquote dir="auto" lang={article.language}>
        {/* Where the words occur twice, only the article's own page can tell which are meant. */}
        {parts.length === 2 ? (
          <>
            {parts[0]}
            <mark>{words}</mark>
            {parts[1]}
          </>
        ) : (
          quote
        )}
      </blockquote>
      <figcaption>
        {speaker && <b>{speaker}, in </b>}
        <a href={to("/article", { id: article.id, selected: event })} title={article.title ?? undefined}>
          {article.source ?? article.title ?? "the article"}, {day(article.published)}
        </a>{" "}
        {article.reprintOf !== null && <span class="tag">reprint</span>} {children}
      </figcaption>
    </figure>
  );
}

/** The first few, and the rest folded away. */
export function Quotes({ shown, children }: { shown: number; children: readonly JSX.Element[] }): JSX.Element {
  return (
    <>
      {children.slice(0, shown)}
      {children.length > shown && (
        <details>
          <summary>{count(children.length - shown, "more quote")}</summary>
          {children.slice(shown)}
        </details>
      )}
    </>
  );
}

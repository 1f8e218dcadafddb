import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { go, here, param, to, useLocation } from "./lib/location.js";
import { day } from "./lib/words.js";
import { Field, Form } from "./parts/form.js";
import { Heading } from "./parts/layout.js";
import { AnalyzeView } from "./views/analyze.js";
import { ArticleView } from "./views/article.js";
import { AskView } from "./views/ask.js";
import { CausesView } from "./views/causes.js";
import { ConflictsView } from "./views/conflicts.js";
import { CypherView } from "./views/cypher.js";
import { EventView } from "./views/event.js";
import { FeedsView } from "./views/feeds.js";
import { SearchView } from "./views/search.js";
import { EntityView, StoryView } from "./views/subjects.js";
import { TimelineView } from "./views/timeline.js";

/** By the first part of the path. Those with a `tab` are in the navigation. */
const VIEWS = new Map<string, { View: (props: { id: string }) => JSX.Element; tab?: string }>([
  ["", { View: TimelineView, tab: "Timeline" }],
  ["causes", { View: CausesView, tab: "Causes" }],
  ["conflicts", { View: ConflictsView, tab: "Conflicts" }],
  ["ask", { View: AskView, tab: "Ask" }],
  ["analyze", { View: AnalyzeView, tab: "Analyse" }],
  ["cypher", { View: CypherView, tab: "Cypher" }],
  ["feeds", { View: FeedsView, tab: "Feeds" }],
  ["search", { View: SearchView }],
  ["event", { View: EventView }],
  ["entity", { View: EntityView }],
  ["story", { View: StoryView }],
  ["article", { View: ArticleView }],
]);

function NoView(): JSX.Element {
  return (
    <Heading title="There is no such page">
      Start from the <a href={to("/")}>timeline</a>, or search above.
    </Heading>
  );
}

function focusSearch(event: KeyboardEvent): void {
  if (event.key !== "/" || (event.target instanceof Element && event.target.matches("input, textarea"))) return;
  event.preventDefault();
  document.querySelector<HTMLInputElement>(".masthead [name=text]")?.select();
}

function Masthead({ current }: { current: string }): JSX.Element {
  return (
    <header class="masthead">
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <a class="brand" href={to("/")}>
        <img src="/icon.svg" alt="" width={24} height={24} /> eventloom
      </a>
      <nav aria-label="Views">
        {[...VIEWS].map(
          ([path, { tab }]) =>
            tab && (
              <a key={path} href={to(`/${path}`)} aria-current={path === current ? "page" : undefined}>
                {tab}
              </a>
            ),
        )}
      </nav>
      <Form class="finder" onValues={(values) => go(to("/search", values))}>
        <Field name="text" label="Search" placeholder="Search  ( / )" />
      </Form>
      <Form class="as-of">
        <Field name="asOf" label="As of" type="date" />
        <button type="submit">Go</button>
      </Form>
    </header>
  );
}

export function App(): JSX.Element {
  useLocation();
  const [, name = "", id = ""] = location.pathname.split("/");
  const { View = NoView } = VIEWS.get(name) ?? {};
  const [asOf, page] = [param("asOf"), `${location.pathname} ${param("id")}`];
  const main = useRef<HTMLElement>(null);
  const shown = useRef(page);
  useEffect(() => addEventListener("keydown", focusSearch), []);
  // As after a page load, reading starts again from the top.
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [page]);
  return (
    <>
      <Masthead current={name} />
      {asOf && (
        <p class="past" role="status">
          This is the graph as of <b>{day(asOf)}</b>: it has only what had been published by then.{" "}
          <a href={here({ asOf: undefined })}>Back to today</a>
        </p>
      )}
      <main id="main" tabIndex={-1} ref={main}>
        <View key={`${page} ${asOf}`} id={id} />
      </main>
      <footer>
        Found by a model, which makes mistakes: check the quotes.
        <a href="/api/openapi.json" target="_blank" rel="noopener">
          API
        </a>
        <a href="/licences.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </footer>
    </>
  );
}

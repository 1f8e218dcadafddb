import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Answers, useApi } from "../lib/api.js";
import { count } from "../lib/words.js";
import { Heading, Table } from "../parts/layout.js";
import { Empty, Loaded } from "../parts/states.js";

type Feed = Answers["feeds"][number];

const REFRESH_MS = 15_000;
const OVERDUE_MS = 600_000;
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function moment(time: Date | string | null): string | null {
  return time && MOMENT.format(new Date(time));
}

function stateOf({ failures, lastSuccess, nextDue }: Feed): [style: string, state: string] {
  if (failures > 0) return ["disputed", count(failures, "failure")];
  if (!lastSuccess || !nextDue) return ["", "not polled yet"];
  const overdue = Date.now() - new Date(nextDue).getTime() > OVERDUE_MS;
  return overdue ? ["planned", "overdue: is a poller running?"] : ["ongoing", "healthy"];
}

function cellsOf(feed: Feed): ComponentChildren[] {
  const { title, url, lastSuccess, nextDue, lastError, lastErrorAt } = feed;
  const [style, state] = stateOf(feed);
  return [
    <>
      <b>{title}</b>
      <small>{url}</small>
    </>,
    <span key="state" class={`tag ${style}`}>
      {state}
    </span>,
    moment(lastSuccess) ?? "never",
    moment(nextDue) ?? "now",
    <>
      {lastError}
      <small>{moment(lastErrorAt)}</small>
    </>,
  ];
}

export function FeedsView(): JSX.Element {
  const request = useApi("feeds", {});
  useEffect(() => {
    const timer = setInterval(request.reload, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <Heading title="Feeds">How polling is going. A feed that fails is tried less often, and never dropped.</Heading>
      <Loaded from={request}>
        {(feeds) =>
          feeds.length > 0 ? (
            <Table columns={["Feed", "State", "Last success", "Next poll", "Last error"]} rows={feeds.map(cellsOf)} />
          ) : (
            <Empty title="No feeds yet">
              <p>Add one, and keep the graph up to date with it:</p>
              <pre>{"eventloom feeds add https://example.org/feed.xml\neventloom ingest --watch"}</pre>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

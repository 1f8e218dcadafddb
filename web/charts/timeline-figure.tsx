import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Interval } from "../../src/core/interval.js";
import type { TimelineResult } from "../../src/query/types.js";
import { go, here, param } from "../lib/location.js";
import { count } from "../lib/words.js";
import { barsOf, DAY_MS, legible, overlapping, windowAround } from "./bars.js";
import { Frame } from "./frame.js";
import type { TimelineData } from "./timeline-chart.js";

const LEGEND = {
  "happened within": "started in this span",
  "happened lasting": "under way",
  "happened by": "by then",
  "ongoing within": "ongoing",
  "planned within": "planned",
  "possible within": "possible",
  "negated within": "did not happen",
};

function dayOf(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

function rangeOf({ start, end }: Interval): { from: string; to: string } {
  return { from: dayOf(start), to: dayOf(end - 1) };
}

/** An end that is not given as a day is that of `fitted`. */
function windowOf(from: string | undefined, to: string | undefined, fitted: Interval): Interval {
  const [first, last] = [from, to].map((text = "") => (/^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : undefined));
  const start = first ?? Math.min(fitted.start, last ?? fitted.start);
  return { start, end: last === undefined ? Math.max(fitted.end, start + DAY_MS) : last + DAY_MS };
}

/** The window is the URL's range of days, so moving it fetches the events of the new range. */
export function TimelineFigure({ result }: { result: TimelineResult }): JSX.Element {
  const [from, to, selected] = [param("from"), param("to"), param("selected")];
  const bars = useMemo(() => barsOf([...result.events, ...result.possible]), [result]);
  // The URL has whole days, and the chart should not jump to them after each move.
  const [dragged, setDragged] = useState<Interval>();
  const exact = dragged && rangeOf(dragged).from === from && rangeOf(dragged).to === to ? dragged : undefined;
  const window = useMemo(() => exact ?? windowOf(from, to, windowAround(bars)), [bars, from, to, exact]);

  const data = useMemo(
    (): TimelineData => ({
      bars: legible(bars, window, selected),
      window,
      selected,
      onSelect: (event) => go(here({ selected: event })),
      onWindow(moved) {
        setDragged(moved);
        go(here(rangeOf(moved)), { replace: param("from") !== undefined });
      },
    }),
    [bars, window, selected],
  );
  const total = overlapping(bars, window).length;
  const shown =
    data.bars.length < total
      ? `The ${data.bars.length} best-sourced of ${total}${result.more ? "+" : ""} events here`
      : `${count(total, "event")} here`;
  return (
    <Frame
      label="Timeline"
      load={async () => (await import("./timeline-chart.js")).TimelineChart}
      data={data}
      caption={
        <>
          <b>{shown}.</b> Drag to move; Ctrl + scroll to zoom.{" "}
          {(from || to) && <a href={here({ from: undefined, to: undefined })}>Clear the range</a>}
        </>
      }
    >
      {Object.entries(LEGEND).map(([style, meaning]) => (
        <li key={style}>
          <span class={`bar swatch ${style}`} /> {meaning}
        </li>
      ))}
    </Frame>
  );
}

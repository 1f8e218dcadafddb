import type { ComponentChildren, JSX } from "preact";
import { type Chart, type ChartClass, useChart } from "./use-chart.js";

interface FrameProps<Data> {
  readonly label: string;
  readonly load: () => Promise<ChartClass<Data>>;
  readonly data: Data;
  readonly caption: ComponentChildren;
  /** The items of the legend. */
  readonly children: ComponentChildren;
}

const STEP = 0.2;
const ZOOM = 1.6;
const KEYS: Readonly<Record<string, (chart: Omit<Chart<never>, "show">) => void>> = {
  ArrowLeft: (chart) => chart.pan(-STEP, 0),
  ArrowRight: (chart) => chart.pan(STEP, 0),
  ArrowUp: (chart) => chart.pan(0, -STEP),
  ArrowDown: (chart) => chart.pan(0, STEP),
  "+": (chart) => chart.zoom(ZOOM),
  "=": (chart) => chart.zoom(ZOOM),
  "-": (chart) => chart.zoom(1 / ZOOM),
};

/** A chart with its controls and legend. */
export function Frame<Data>({ label, load, data, caption, children }: FrameProps<Data>): JSX.Element {
  const { container, chart, failed } = useChart(load, data);
  function onKeyDown(event: KeyboardEvent): void {
    const act = KEYS[event.key];
    if (!act || !chart || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(chart);
  }
  return (
    <figure class="card chart">
      <figcaption>
        <span>{failed ? <b>The chart could not be loaded. Reload the page.</b> : caption}</span>
        <button type="button" aria-label="Zoom out" onClick={() => chart?.zoom(1 / ZOOM)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => chart?.zoom(ZOOM)}>
          +
        </button>
      </figcaption>
      <div
        class="canvas"
        role="application"
        aria-label={`${label}. Arrow keys move it; plus and minus zoom. The list after it has the same content.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys move and zoom it
        tabIndex={0}
        onKeyDown={onKeyDown}
        ref={container}
      />
      <ul class="legend" aria-label="Legend">
        {children}
      </ul>
    </figure>
  );
}

import moment, { type MomentInput } from "moment";
import { type DataItem, Timeline } from "vis-timeline/esnext";
import type { Interval } from "../../src/core/interval.js";
import { period } from "../lib/words.js";
import { type Bar, DAY_MS } from "./bars.js";
import type { Chart } from "./use-chart.js";

export interface TimelineData {
  readonly bars: readonly Bar[];
  readonly window: Interval;
  readonly selected?: string;
  readonly onSelect: (event: string | undefined) => void;
  /** The user has moved or zoomed it. */
  readonly onWindow: (window: Interval) => void;
}

/** The library would parse a string as HTML, so it is given an element. */
function labelOf({ event }: Bar): HTMLElement {
  return Object.assign(document.createElement("span"), {
    textContent: event.label,
    title: `${event.label}\n${period(event)} · ${event.factuality}`,
  });
}

function itemOf(bar: Bar): DataItem {
  const { event, start, started, end } = bar;
  const vague = end === start ? 0 : (100 * (started - start)) / (end - start);
  return {
    id: event.id,
    type: "range",
    start,
    end,
    // The library takes an element here, although its types do not say so.
    content: labelOf(bar) as unknown as string,
    className: `bar ${event.factuality} ${event.when.kind} ${event.sources > 1 ? "confirmed" : ""}`,
    style: `--vague: ${vague}%`,
  };
}

export class TimelineChart implements Chart<TimelineData> {
  private readonly timeline: Timeline;
  private data?: TimelineData;

  constructor(container: HTMLElement) {
    this.timeline = new Timeline(container, [], {
      min: "0100-01-01",
      max: "9000-01-01",
      zoomMin: DAY_MS / 2,
      zoomKey: "ctrlKey",
      minHeight: 340,
      orientation: { axis: "top", item: "top" },
      margin: { axis: 12, item: { horizontal: 24, vertical: 7 } },
      showCurrentTime: false,
      moment: (date: MomentInput) => moment(date).utc(),
    });
    this.timeline.on("select", ({ items }: { items: string[] }) => this.data?.onSelect(items[0]));
    this.timeline.on("rangechanged", ({ byUser }: { byUser: boolean }) => byUser && this.data?.onWindow(this.window));
  }

  show(data: TimelineData): void {
    const { bars, window, selected } = data;
    if (window !== this.data?.window) this.timeline.setWindow(window.start, window.end, { animation: false });
    this.data = data;
    this.timeline.setItems(bars.map(itemOf));
    this.timeline.setSelection(selected ?? []);
  }

  zoom(factor: number): void {
    const { start, end } = this.window;
    const margin = ((end - start) * (1 - 1 / factor)) / 2;
    this.moveTo(start + margin, end - margin);
  }

  /** Time has only one direction, so up and down zoom. */
  pan(right: number, down: number): void {
    const { start, end } = this.window;
    if (down === 0) this.moveTo(start + right * (end - start), end + right * (end - start));
    else this.zoom(1 - down);
  }

  destroy(): void {
    this.timeline.destroy();
  }

  private get window(): Interval {
    const { start, end } = this.timeline.getWindow();
    return { start: start.getTime(), end: end.getTime() };
  }

  private moveTo(start: number, end: number): void {
    this.timeline.setWindow(start, end, { animation: false });
    this.data?.onWindow(this.window);
  }
}

import cytoscape, { type Core, type ElementDefinition } from "cytoscape";
import type { Answers } from "../lib/api.js";
import { verb } from "../lib/words.js";
import { causalStyle } from "./causal-style.js";
import { positionsOf } from "./layered-layout.js";
import type { Chart } from "./use-chart.js";

export interface CausalData {
  readonly map: Answers["causes"];
  readonly selected?: string;
  readonly onSelect: (event: string) => void;
}

const PADDING = 20;
const TALLEST = 1400;
const SMALLEST_LEGIBLE = 0.6;
const LABEL_CHARACTERS = 62;
const DARK = matchMedia("(prefers-color-scheme: dark)");

function elementsOf({ events, links }: Answers["causes"]): ElementDefinition[] {
  const nodes = Object.values(events).map(({ id, label, factuality }) => ({
    data: { id, label: label.length > LABEL_CHARACTERS ? `${label.slice(0, LABEL_CHARACTERS - 1).trimEnd()}…` : label },
    classes: factuality,
  }));
  const edges = links
    .filter(({ from, to }) => events[from] && events[to])
    .map(({ from, to, relation, status, sources }) => ({
      data: {
        source: from,
        target: to,
        sources,
        label: verb(relation, status) + (status === "disputed" ? "\n(disputed)" : ""),
      },
      classes: `${relation} ${status}`,
    }));
  return [...nodes, ...edges];
}

export class CausalChart implements Chart<CausalData> {
  private readonly graph: Core;
  private data?: CausalData;
  private readonly restyle = (): void => void this.graph.style(causalStyle());

  constructor(private readonly container: HTMLElement) {
    // The wheel is left to scroll the page.
    container.addEventListener("wheel", (event) => event.ctrlKey || event.stopImmediatePropagation(), true);
    this.graph = cytoscape({ container, style: causalStyle(), minZoom: 0.1, maxZoom: 3, autounselectify: true });
    this.graph.on("tap", "node", ({ target }) => this.data?.onSelect(target.id()));
    this.graph.on("tap", "edge", ({ target }) => this.data?.onSelect(target.target().id()));
    DARK.addEventListener("change", this.restyle);
  }

  show(data: CausalData): void {
    if (data.map !== this.data?.map) this.draw(data.map);
    this.data = data;
    this.graph.nodes().removeClass("current");
    this.graph.getElementById(data.selected ?? data.map.focus ?? "").addClass("current");
  }

  zoom(factor: number): void {
    const renderedPosition = { x: this.graph.width() / 2, y: this.graph.height() / 2 };
    this.graph.zoom({ level: this.graph.zoom() * factor, renderedPosition });
  }

  pan(right: number, down: number): void {
    this.graph.panBy({ x: -right * this.graph.width(), y: -down * this.graph.height() });
  }

  destroy(): void {
    DARK.removeEventListener("change", this.restyle);
    this.graph.destroy();
  }

  /** The canvas grows to hold the graph at a size that can be read. */
  private draw(map: Answers["causes"]): void {
    const { graph, container } = this;
    const room = container.clientWidth - 2 * PADDING;
    graph.elements().remove();
    graph.add(elementsOf(map));
    graph.layout({ name: "preset", fit: false, positions: positionsOf(graph.elements().components(), room) }).run();
    const { x1, y1, w, h } = graph.elements().boundingBox();
    const zoom = Math.max(Math.min(room / w, TALLEST / h, 1), SMALLEST_LEGIBLE);
    container.style.height = `${Math.min(h * zoom, TALLEST) + 2 * PADDING}px`;
    const left = PADDING + Math.max(room - w * zoom, 0) / 2;
    graph.resize().viewport({ zoom, pan: { x: left - x1 * zoom, y: PADDING - y1 * zoom } });
  }
}

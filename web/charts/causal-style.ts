import type { Css, StylesheetJson } from "cytoscape";
import type { CausalRelation } from "../../src/core/relations.js";
import { NODE } from "./layered-layout.js";

/** Each relation has its own arrowhead, so that colour is never the only sign. */
const ARROWS: Readonly<Record<CausalRelation, Css.ArrowShape>> = {
  causes: "triangle",
  enables: "circle",
  prevents: "tee",
  intends: "diamond",
};

/** A canvas cannot use CSS variables, so the theme's colours are read from the page. */
export function causalStyle(): StylesheetJson {
  const theme = getComputedStyle(document.documentElement);
  const colour = (name: string): string => theme.getPropertyValue(`--${name}`).trim();
  const drawnIn = (name: string): Css.Edge => ({
    "line-color": colour(name),
    "target-arrow-color": colour(name),
    color: colour(name),
  });
  const text = { label: "data(label)", "font-family": "Inter, sans-serif" };
  return [
    {
      selector: "node",
      style: {
        ...NODE,
        ...text,
        shape: "round-rectangle",
        "background-color": colour("paper"),
        "border-color": colour("rule-strong"),
        "border-width": 1,
        color: colour("ink"),
        "font-size": 12,
        "line-height": 1.2,
        "text-wrap": "wrap",
        "text-max-width": `${NODE.width - 16}px`,
        "text-valign": "center",
      },
    },
    ...["planned", "possible", "negated"].map((factuality) => ({
      selector: `node.${factuality}`,
      style: { "border-style": "dashed" as const, "border-width": 1.5, "border-color": colour(factuality) },
    })),
    {
      selector: "node.current",
      style: { "background-color": colour("wash"), "border-color": colour("accent"), "border-width": 2 },
    },
    {
      selector: "edge",
      style: {
        ...text,
        width: "mapData(sources, 1, 5, 1.5, 4)",
        "curve-style": "bezier",
        "control-point-step-size": 44,
        "font-size": 10.5,
        "font-weight": 500,
        "text-wrap": "wrap",
        "text-background-color": colour("card"),
        "text-background-opacity": 1,
        "text-background-padding": "2px",
      },
    },
    ...Object.entries(ARROWS).map(([relation, shape]) => ({
      selector: `edge.${relation}`,
      style: { ...drawnIn(relation), "target-arrow-shape": shape },
    })),
    { selector: "edge.hedged", style: { "line-style": "dashed" } },
    { selector: "edge.denied", style: { ...drawnIn("denied"), "line-style": "dotted", width: 2 } },
    {
      selector: "edge.disputed",
      style: { "underlay-color": colour("denied"), "underlay-opacity": 0.22, "underlay-padding": 5 },
    },
  ];
}

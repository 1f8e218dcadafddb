import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CAUSAL_RELATIONS } from "../../src/core/relations.js";
import type { Answers } from "../lib/api.js";
import { param } from "../lib/location.js";
import { count, verb } from "../lib/words.js";
import type { CausalData } from "./causal-chart.js";
import { Frame } from "./frame.js";

const LEGEND = {
  ...Object.fromEntries(CAUSAL_RELATIONS.map((relation) => [relation, verb(relation, "asserted")])),
  "causes hedged": "hedged",
  denied: "denied",
  "causes disputed": "disputed",
  unreal: "has not happened",
};

export function CausalFigure({
  map,
  onSelect,
}: {
  map: Answers["causes"];
  onSelect: (event: string) => void;
}): JSX.Element {
  const selected = param("selected");
  const data = useMemo((): CausalData => ({ map, selected, onSelect }), [map, selected]);
  async function load(): Promise<typeof import("./causal-chart.js").CausalChart> {
    // A canvas is not drawn again when its font arrives.
    await document.fonts.load("12px Inter");
    return (await import("./causal-chart.js")).CausalChart;
  }
  return (
    <Frame
      label="Causal graph"
      load={load}
      data={data}
      caption={
        <>
          <b>{count(map.links.length, "stated link")}.</b> A thicker line has more sources. Drag to move; Ctrl + scroll
          to zoom.
        </>
      }
    >
      {Object.entries(LEGEND).map(([style, meaning]) => (
        <li key={style}>
          <span class={`arrow ${style}`} /> {meaning}
        </li>
      ))}
    </Frame>
  );
}

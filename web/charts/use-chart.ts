import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export interface Chart<Data> {
  show(data: Data): void;
  /** Above 1 zooms in. */
  zoom(factor: number): void;
  /** By shares of its width and height. */
  pan(right: number, down: number): void;
  destroy(): void;
}

export type ChartClass<Data> = new (container: HTMLElement) => Chart<Data>;

/** Keeps a chart in step with `data`. Its library is large, so it is fetched only by the views that draw one. */
export function useChart<Data>(
  load: () => Promise<ChartClass<Data>>,
  data: Data,
): { container: RefObject<HTMLDivElement>; chart?: Chart<Data>; failed: boolean } {
  const container = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<Chart<Data>>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const made = load().then((Class) => (container.current ? new Class(container.current) : undefined));
    made.then(setChart, () => setFailed(true));
    return () => void made.then((each) => each?.destroy());
  }, []);
  useEffect(() => chart?.show(data), [chart, data]);
  return { container, chart, failed };
}

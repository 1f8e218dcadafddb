// All that a view shows follows from the URL.
import { useEffect, useReducer } from "preact/hooks";

export type Params = Readonly<Record<string, string | number | undefined>>;

const CHANGED = "popstate";

export function param(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) || undefined;
}

export function withQuery(path: string, params: Params): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Another view, as of the same date. */
export function to(path: string, params: Params = {}): string {
  return withQuery(path, { ...params, asOf: param("asOf") });
}

export function pageOf(kind: "event" | "entity" | "story", id: string): string {
  return to(`/${kind}/${encodeURIComponent(id)}`);
}

/** This view, with some of its parameters changed. */
export function here(changes: Params): string {
  return withQuery(location.pathname, { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });
}

export function go(url: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  dispatchEvent(new Event(CHANGED));
}

/** Draws the component again whenever the URL changes. */
export function useLocation(): void {
  const [, redraw] = useReducer((count: number, _event: Event) => count + 1, 0);
  useEffect(() => {
    addEventListener(CHANGED, redraw);
    return () => removeEventListener(CHANGED, redraw);
  }, []);
}

/** Makes plain clicks on links to other views change the view without loading the page again. */
export function followLinks(): void {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || link.origin !== location.origin || link.target || link.hash) return;
    event.preventDefault();
    go(link.href);
  });
}

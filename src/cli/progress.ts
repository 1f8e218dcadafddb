import { plural, say, showStatus } from "./output.js";

const TERMINAL_EVERY_MS = 200;
const LOG_EVERY_MS = 5000;

/**
 * Makes a callback that shows how many articles are done: in place on a terminal, and otherwise as a line every few
 * seconds. Work that ends quickly shows nothing.
 */
export function articleProgress(verb: string): (articles: number) => void {
  const started = performance.now();
  const [show, everyMs] = process.stderr.isTTY ? [showStatus, TERMINAL_EVERY_MS] : [say, LOG_EVERY_MS];
  let shown = started;
  return (articles) => {
    const now = performance.now();
    if (now - shown < everyMs) return;
    shown = now;
    show(`${verb} ${plural(articles, "article")} (${((articles * 1000) / (now - started)).toFixed(1)} a second)`);
  };
}

import { is, render, type Token, tokenize } from "../cypher/tokens.js";
import { isOutOfMemory } from "./session.js";

const FALLBACK_HOPS = 30;

/**
 * The engine follows an unbounded path round a cycle until its memory ends. Such a query is run again with a bound, but
 * only if the graph has no longer path of that kind, so that the answer is never cut short.
 */
export async function withWholePaths<T extends { readonly rows: readonly unknown[] }>(
  tokens: readonly Token[],
  run: (tokens: readonly Token[]) => Promise<T>,
): Promise<T> {
  try {
    return await run(tokens);
  } catch (error) {
    const longerPaths: string[] = [];
    const bounded = withBounds(tokens, longerPaths);
    if (!isOutOfMemory(error) || longerPaths.length === 0) throw error;
    for (const pattern of longerPaths) {
      if ((await run(tokenize(`MATCH ${pattern} RETURN 1 LIMIT 1`))).rows.length > 0) throw error;
    }
    return run(bounded);
  }
}

/** Bounds each unbounded edge, and adds to `longerPaths` a pattern for the paths that this leaves out. */
function withBounds(tokens: readonly Token[], longerPaths: string[]): Token[] {
  return tokens.map((token, at) => {
    const { children } = token;
    const star = is(token, "[") && is(tokens[at - 1], "-") ? children.findIndex((child) => is(child, "*")) : -1;
    const range = star < 0 ? null : /^(?:(\d+)?\.\.)?$/.exec(render(children.slice(star + 1)).replaceAll(" ", ""));
    if (range === null) return { ...token, children: withBounds(children, longerPaths) };
    const types = render(children.slice(is(children[0], ":", "*") ? 0 : 1, star));
    const arrow = is(tokens[at - 2], "<") || is(tokens[at + 2], ">") ? ">" : "";
    longerPaths.push(`()-[${types}*${FALLBACK_HOPS + 1}]-${arrow}()`);
    return { ...token, children: [...children.slice(0, star + 1), ...tokenize(`${range[1] ?? 1}..${FALLBACK_HOPS}`)] };
  });
}
